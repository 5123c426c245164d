import { randomBytes } from 'node:crypto';
import { boardOptionsOf, hasUnrankedOption } from '../../shared/party/board-options.ts';
import { MAX_PLAYERS } from '../../shared/protocol/room-state.ts';
import type { ReplayHeader } from '../../shared/replay/header.ts';
import type { GameRules } from '../../shared/sim/game-rules.ts';
import { dateOf, suffixOf } from './board-variant.ts';
import { weekOf } from './boards.ts';
import type { MatchRow } from './tables.ts';

/** About what a match's rows and indexes take beside its replay. */
const ROW_BYTES = 512;

export function newReplayId(): string {
  return randomBytes(16).toString('hex');
}

/** How a finished match is listed. `onBoards` is the room's choice, and the other conditions are checked here. */
export function matchRowOf(
  header: ReplayHeader,
  rules: GameRules,
  fileBytes: number,
  onBoards: boolean,
  id = newReplayId(),
): MatchRow {
  const { players, result, options, day } = header;
  const boardOptions = { ...boardOptionsOf(rules, options), ...(day && { day: dateOf(day) }) };
  const scorers = players.filter((_, seat) => rules.scoring === 'team' || result.scores[seat] === result.score);
  const playedAtMs = Date.parse(header.playedAt);
  return {
    id,
    game: header.game,
    rules_version: rules.boardVersion,
    difficulty: (options.difficulty ?? '') + suffixOf(boardOptions),
    // Each person who played counts once, so players who take turns cannot top a small team's board.
    players: Math.min(players.length, MAX_PLAYERS),
    score: result.score,
    names: JSON.stringify(scorers.map(({ name }) => name)),
    played_at: playedAtMs,
    week: weekOf(playedAtMs),
    ranked: Number(onBoards && earnsEntry(header, rules)),
    bytes: fileBytes + ROW_BYTES,
  };
}

/** Stopping early gains nobody anything, so a stopped match counts. */
function earnsEntry({ players, options, limitTicks, result, day }: ReplayHeader, rules: GameRules): boolean {
  if (rules.isDaily?.(options) && !day) return false;
  const isFullGame =
    limitTicks === rules.limitTicks && !rules.isPractice?.(options) && !hasUnrankedOption(rules, options);
  return isFullGame && !players.some(({ bot, assist }) => bot || assist) && result.score > 0;
}
