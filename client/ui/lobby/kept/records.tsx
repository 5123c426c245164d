import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HistoryPerson } from '../../../../shared/protocol/kept.ts';
import { games } from '../../../games/registry.ts';
import { formatNumber, gameText, t } from '../../../i18n/index.ts';
import type { GamePresentation } from '../../../presentation/game-presentation.ts';
import { css, playerColour } from '../../../render/colours.ts';
import { Badge } from '../../parts/badge.tsx';
import { Select } from '../../parts/fields.tsx';
import { scoreText } from './past-results.tsx';
import { totalOf, WinsByGame } from './wins.tsx';

type People = readonly HistoryPerson[];

const LEADER_COUNT = 3;

export function Leaders({ people }: { people: People }): VNode | null {
  const leaders = people
    .filter(({ wins }) => totalOf(wins) > 0)
    .sort((a, b) => totalOf(b.wins) - totalOf(a.wins))
    .slice(0, LEADER_COUNT);
  if (leaders.length === 0) return null;
  return (
    <div class="history-section">
      <h3 class="caption">{t('history.leaders')}</h3>
      <ol class="leaders">
        {leaders.map(({ id, name, colour, wins }) => (
          <li key={id}>
            <strong>
              <Badge colour={colour} />
              {formatNumber(totalOf(wins))}
            </strong>
            <bdi translate={false}>{name}</bdi>
            <WinsByGame wins={wins} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Head-to-head records and personal bests, one game at a time. It starts with a game that needs an opponent. */
export function Records({ people }: { people: People }): VNode {
  const played = games
    .filter(({ rules: { id } }) =>
      people.some(({ ahead, bests }) => ahead[id] || bests.some((best) => best.game === id)),
    )
    .sort((a, b) => (b.rules.minPlayers ?? 1) - (a.rules.minPlayers ?? 1));
  const [chosenId, choose] = useState<string>();
  const game = played.find(({ rules }) => rules.id === chosenId) ?? played[0];
  if (!game) return <p class="muted">{t('history.noRecords')}</p>;
  return (
    <>
      <Select
        label={t('boards.game')}
        value={game.rules.id}
        choices={played.map((other) => ({ value: other.rules.id, label: gameText(other, 'title') }))}
        onChange={choose}
      />
      <HeadToHead people={people} gameId={game.rules.id} />
      <Bests people={people} game={game} />
    </>
  );
}

/** Your own pairs come first, and then those who have met most often. */
function HeadToHead({ people, gameId }: { people: People; gameId: string }): VNode | null {
  const aheadOf = (a: HistoryPerson, b: HistoryPerson): number => a.ahead[gameId]?.[b.id] ?? 0;
  const youFirst = [...people].sort((a, b) => Number(b.isYou) - Number(a.isYou));
  const pairs = youFirst
    .flatMap((left, index) =>
      youFirst
        .slice(index + 1)
        .map((right) => ({ left, right, won: aheadOf(left, right), lost: aheadOf(right, left) })),
    )
    .filter(({ won, lost }) => won + lost > 0)
    .sort((a, b) => Number(b.left.isYou) - Number(a.left.isYou) || b.won + b.lost - (a.won + a.lost));
  if (pairs.length === 0) return null;
  return (
    <div class="history-section">
      <h3 class="caption">{t('history.headToHead')}</h3>
      <ul class="duels" aria-label={t('history.headToHead')}>
        {pairs.map(({ left, right, won, lost }) => (
          <li key={`${left.id} ${right.id}`}>
            <bdi translate={false}>{left.name}</bdi>
            <strong>
              {won} – {lost}
            </strong>
            <bdi translate={false}>{right.name}</bdi>
            <span class="duel-bar">
              <span style={{ flexGrow: won, background: css(playerColour(left.colour)) }} />
              <span style={{ flexGrow: lost, background: css(playerColour(right.colour)) }} />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Bests({ people, game }: { people: People; game: GamePresentation }): VNode | null {
  const { id } = game.rules;
  const rows = people
    .flatMap((person) => person.bests.filter((best) => best.game === id).map((best) => ({ person, ...best })))
    .sort((a, b) => b.score - a.score);
  if (rows.length === 0) return null;
  return (
    <div class="history-section">
      <h3 class="caption">{t('history.bests')}</h3>
      <ol class="history-rows" aria-label={t('history.bests')}>
        {rows.map(({ person, difficulty, score }) => (
          <li key={`${person.id} ${difficulty}`} class={person.isYou ? 'member own' : 'member'}>
            <Badge colour={person.colour} />
            <span class="member-name">
              <bdi translate={false}>{person.name}</bdi>
            </span>
            {difficulty && <span class="tag">{gameText(game, `option.difficulty.${difficulty}`)}</span>}
            <strong>{scoreText(id, score)}</strong>
          </li>
        ))}
      </ol>
    </div>
  );
}
