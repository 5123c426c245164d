import type { VNode } from 'preact';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import type { ReplayHeader } from '../../../shared/replay/header.ts';
import { clockOf } from '../../../shared/replay/log-player.ts';
import { rulesFor } from '../../../shared/sim/game-rules.ts';
import { placeOf, resultOf } from '../../../shared/sim/result.ts';
import { findGame } from '../../games/registry.ts';
import { formatNumber, formatScore, gameText, isolated, language, t } from '../../i18n/index.ts';
import { Select } from '../parts/fields.tsx';
import { Icon } from '../parts/icon.tsx';
import { Waiting } from '../parts/notice.tsx';
import { boardOptionNames, twistOf } from '../parts/rules-text.ts';
import { phraseText } from '../scores/phrase.ts';
import { ScoreTable } from '../scores/score-table.tsx';
import { verdictOf, verdictOfHeader } from '../scores/verdict.ts';
import type { ReplayPlayer } from './player.ts';

/** A jump to a moment lands this long before it, to show how it came about. */
const REWIND_SECONDS = 3;

/** Who played and how it ended. It needs only the header, so it serves for any rules and for an unknown game. */
export function Summary({ header, finalState }: { header: ReplayHeader; finalState?: MatchState }): VNode {
  const { players, result, playedAt, options } = header;
  const game = findGame(header.game);
  const format = (score: number): string => (game ? formatScore(game, score) : formatNumber(score));
  const scoreLabel = game ? gameText(game, 'scoreLabel') : t('replay.score');
  const rows = players.map(({ name, colour, assist }, seat) => {
    const score = result.scores[seat] ?? 0;
    return {
      place: placeOf(score, result.scores),
      name,
      colour,
      hasAssist: assist,
      member: undefined,
      cells: [format(score)],
    };
  });
  const scoring = game ? rulesFor(game.rules, header.options).scoring : 'team';
  const isCooperative = scoring === 'team';
  const { headline } = finalState
    ? verdictOf(resultOf(finalState, scoring), isCooperative)
    : verdictOfHeader(header, isCooperative);
  const victory = result.outcome !== 'stopped' && game?.teamVictory?.(options, result.scores);
  const facts = [
    game && options.difficulty && gameText(game, `option.difficulty.${options.difficulty}`),
    ...(game ? [...boardOptionNames(game, options), twistOf(game, options)?.title] : []),
    new Date(playedAt).toLocaleString(language.value.tag, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  return (
    <>
      <div class="total">
        <h2>{game && victory ? phraseText(game, victory) : headline}</h2>
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
        {!game?.rules.scoresArePlaces && <strong>{format(result.score)}</strong>}
      </div>
      <ScoreTable label={t('result.table')} headings={[scoreLabel]} rows={rows.sort((a, b) => a.place - b.place)} />
    </>
  );
}

/** Shown only for a playable replay: its verification, the player to follow, and moments to jump to. */
export function ReplayDetails({
  header: { players, marks },
  player,
}: {
  header: ReplayHeader;
  player: ReplayPlayer;
}): VNode {
  const jumpTo = (tick: number): void => {
    player.seek(Math.floor(tick / TICKS_PER_SECOND) - REWIND_SECONDS);
    player.isPlaying.value = true;
  };
  return (
    <>
      {player.isVerified.value ? (
        <p class="replay-verified">
          <Icon name="check" />
          {t('replay.verified')}
        </p>
      ) : (
        <Waiting>{t('replay.checking')}</Waiting>
      )}
      {players.length > 1 && (
        <Select
          label={t('replay.follow')}
          value={String(player.followedSeat.value)}
          choices={players.map(({ name }, seat) => ({ value: String(seat), label: name, isName: true }))}
          onChange={(seat) => player.follow(Number(seat))}
        />
      )}
      {marks.length > 0 && (
        <div>
          <h3 class="caption">{t('replay.moments')}</h3>
          <ol class="moments">
            {marks.map(({ type, tick, seat }, index) => (
              <li key={index}>
                <button type="button" class="button quiet" onClick={() => jumpTo(tick)}>
                  <i class={`mark ${type}`} />
                  <span>{clockOf(tick)}</span>
                  <span class="moment">{t(`replay.${type}`, { name: isolated(players[seat]?.name ?? '') })}</span>
                </button>
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}
