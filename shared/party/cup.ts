import type { Random } from '../math/random.ts';
import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import { MAX_PLAYERS } from '../protocol/room-state.ts';
import { seconds } from '../protocol/timing.ts';
import { type GameRules, resolveOptions } from '../sim/game-rules.ts';
import type { MatchSetup } from '../sim/match.ts';
import { placeOf } from '../sim/result.ts';

// The party cup is a playlist of short matches. docs/rooms.md gives its rules.

export const POINTS_BY_PLACE: readonly number[] = [10, 8, 6, 5, 4, 3, 2, 1];
const TWIST_CHANCE = 0.5;
export const SHUFFLE_ROUNDS = 5;
/** Long enough to read the round's instruction card. */
export const CUP_COUNTDOWN_TICKS = seconds(6);
export const STANDINGS_SECONDS = 8;

/** The standings stay this long for a pick, and then this long after it. */
export const PICK_SECONDS = 15;
export const AFTER_PICK_SECONDS = 4;
const CHOICE_COUNT = 3;

/** The last round counts double, unless it is the only one. */
export function isDoubleRound(round: number, roundCount: number): boolean {
  return round > 0 && round === roundCount - 1;
}

export function cupGames(allRules: readonly GameRules[]): GameRules[] {
  return allRules.filter((rules) => rules.partyRound);
}

/** The host's picks in their order, or else a shuffle in which no game comes twice. */
export function drawRounds(allRules: readonly GameRules[], picks: readonly string[], random: Random): string[] {
  if (picks.length > 0) return [...picks];
  const ids = cupGames(allRules).map(({ id }) => id);
  return random.shuffled(ids).slice(0, SHUFFLE_ROUNDS);
}

/** The games on offer for round `next`: the one drawn for it, then those that this cup has not had, then its earliest. */
export function drawChoices(
  allRules: readonly GameRules[],
  rounds: readonly string[],
  next: number,
  random: Random,
): string[] {
  const others = cupGames(allRules)
    .map(({ id }) => id)
    .filter((id) => !rounds.slice(0, next + 1).includes(id));
  const offers = [...rounds.slice(next, next + 1), ...random.shuffled(others), ...rounds.slice(0, next - 1)];
  return random.shuffled([...new Set(offers)].slice(0, CHOICE_COUNT));
}

/** A round has a group's options, and half of the rounds have one of the game's twists. */
export function roundSetup(rules: GameRules, random: Random): Omit<MatchSetup, 'seed' | 'seatSetups'> {
  const twists = rules.options.twist?.values.filter((value) => value !== 'none') ?? [];
  const twist = twists.length > 0 && random.chance(TWIST_CHANCE) ? { twist: random.pick(twists) } : undefined;
  const options = resolveOptions(rules, { ...rules.partyRound?.options, ...twist }, MAX_PLAYERS);
  return { limitTicks: rules.partyRound?.limitTicks, options, countdownTicks: CUP_COUNTDOWN_TICKS };
}

/** Points for each seat, by index. Equal scores get the same points, and a seat that left takes no place. */
export function roundPoints(seats: readonly Pick<Seat, 'score' | 'status'>[]): number[] {
  const scores = seats.filter((seat) => seat.status !== SeatStatus.left).map((seat) => seat.score);
  return seats.map((seat) =>
    seat.status === SeatStatus.left ? 0 : (POINTS_BY_PLACE[placeOf(seat.score, scores) - 1] ?? 0),
  );
}
