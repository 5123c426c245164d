import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { type ControlHint, hintsFor } from '../../input/hints.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { localPlayers } from '../state/couch.ts';
import { Badge } from './badge.tsx';

/** A game's controls on the device in use. A couch has a list for each kind of device, with its players' badges. */
export function ControlHints({ game }: { game: GamePresentation }): VNode {
  const players = localPlayers.value;
  if (players.length <= 1) return <HintList hints={hintsFor(game, players[0]?.devices)} colours={[]} />;
  const lists = new Map<string, HintListProps>();
  for (const { member, devices } of players) {
    // Several lists must fit where one did, so each control has only its first input.
    const hints = hintsFor(game, devices).map(({ label, inputs }) => ({ label, inputs: inputs.slice(0, 1) }));
    const key = JSON.stringify(hints);
    const colours = member.role === 'player' ? [member.colour] : [];
    lists.set(key, { hints, colours: [...(lists.get(key)?.colours ?? []), ...colours] });
  }
  return (
    <>
      {Array.from(lists, ([key, list]) => (
        <HintList key={key} {...list} />
      ))}
    </>
  );
}

interface HintListProps {
  hints: readonly ControlHint[];
  colours: readonly number[];
}

function HintList({ hints, colours }: HintListProps): VNode {
  return (
    <ul class="hints" aria-label={t('match.controls')}>
      {colours.length > 0 && (
        <li aria-hidden="true">
          {colours.map((colour) => (
            <Badge key={colour} colour={colour} />
          ))}
        </li>
      )}
      {hints
        .filter(({ inputs }) => inputs.length > 0)
        .map(({ label, inputs }) => (
          <li key={label}>
            {label}
            {inputs.map((input) => (
              <kbd key={input}>{input}</kbd>
            ))}
          </li>
        ))}
    </ul>
  );
}
