import { rivalState } from '../../../shared/games/rivals/state.ts';
import { isInMask } from '../../../shared/motion/targets.ts';
import type { MatchState, Seat } from '../../../shared/protocol/match-state.ts';
import type { GameOptions } from '../../../shared/sim/game-rules.ts';
import type { Phrase } from '../../presentation/game-presentation.ts';

const namesOf = (seats: readonly Seat[]): string[] => seats.map(({ name }) => name);

/** Who sent the most, who had the longest chain, and who knocked out whom. */
export function highlights(state: MatchState): Phrase[] {
  const seats = Array.from(state.seats);
  const record = (key: string, field: 'powerSent' | 'longestChain'): Phrase[] => {
    const count = Math.max(0, ...seats.map((seat) => rivalState.of(seat)[field]));
    const names = namesOf(seats.filter((seat) => rivalState.of(seat)[field] === count));
    return count > 0 ? [{ key, values: { names, count } }] : [];
  };
  const knockouts = seats.flatMap((seat) => {
    const victims = namesOf(seats.filter((other) => isInMask(rivalState.of(seat).victims, other)));
    return victims.length > 0 ? [{ key: 'result.knockouts', values: { names: [seat.name], victims } }] : [];
  });
  return [...record('result.sent', 'powerSent'), ...record('result.chain', 'longestChain'), ...knockouts];
}

/** The first two seats are on different teams, and teammates share a score. */
export function teamVictory({ teams }: GameOptions, [sun = 0, moon = 0]: readonly number[]): Phrase | undefined {
  return teams === 'two' && sun !== moon ? { key: `teamWins.${sun > moon ? 0 : 1}` } : undefined;
}
