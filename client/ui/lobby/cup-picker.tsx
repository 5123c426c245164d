import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_CUP_ROUNDS } from '../../../shared/protocol/room-state.ts';
import { t } from '../../i18n/index.ts';
import { Button } from '../parts/button.tsx';
import { roundTitle } from '../parts/rules-text.ts';
import { send } from '../state/connection.ts';
import type { RoomView } from '../state/room-view.ts';
import { gamesInCup } from './game-choices.ts';

/** A quick second pick builds on the first, which the server may not have confirmed yet. */
const TRUST_SENT_MS = 2000;

export function CupPicker({ room: { cupPicks, isHost } }: { room: RoomView }): VNode {
  const [sent, setSent] = useState<readonly string[]>();
  useEffect(() => {
    const timer = sent && setTimeout(() => setSent(undefined), TRUST_SENT_MS);
    return () => clearTimeout(timer);
  }, [sent]);
  const picks = sent ?? cupPicks;
  const pick = (games: string[]): void => {
    setSent(games);
    send({ type: 'cupPicks', games });
  };
  return (
    <fieldset class="field" disabled={!isHost}>
      <legend>{t('cup.pick', { count: MAX_CUP_ROUNDS })}</legend>
      <div class="row chips">
        <Button icon="dice" aria-pressed={picks.length === 0} onClick={() => pick([])}>
          {t('cup.shuffle')}
        </Button>
        {isHost &&
          gamesInCup.map((game) => (
            <Button
              key={game.rules.id}
              disabled={picks.length >= MAX_CUP_ROUNDS}
              onClick={() => pick([...picks, game.rules.id])}
            >
              {roundTitle(game.rules.id)}
            </Button>
          ))}
      </div>
      {picks.length > 0 && (
        <ol class="row chips picks" aria-label={t('cup.rounds')}>
          {picks.map((id, index) => {
            const round = `${index + 1}. ${roundTitle(id)}`;
            return (
              <li key={index}>
                <Button
                  icon={isHost ? 'close' : undefined}
                  aria-label={isHost ? t('cup.unpick', { round }) : undefined}
                  onClick={() => pick(picks.filter((_, other) => other !== index))}
                >
                  {round}
                </Button>
              </li>
            );
          })}
        </ol>
      )}
    </fieldset>
  );
}
