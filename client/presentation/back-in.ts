import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import type { WorldView } from '../../shared/sim/world-view.ts';
import type { Phrase } from './game-presentation.ts';

/** The seconds until a player who is down returns, if they will before the end. The game's text needs `backIn`. */
export function backInPhrase({ state }: WorldView, returnTick: number): Phrase | undefined {
  if (returnTick > state.limitTick || returnTick < state.tick) return undefined;
  return { key: 'backIn', values: { seconds: Math.max(1, Math.ceil((returnTick - state.tick) / TICKS_PER_SECOND)) } };
}
