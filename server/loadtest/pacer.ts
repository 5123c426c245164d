import { TICK_MS } from '../../shared/protocol/timing.ts';

/**
 * Gives each player a turn once a tick, spread evenly over it. Real players' packets arrive one by one, and waking for
 * each costs a server far more than taking them in one batch. Returns a function that stops it.
 */
export function pace<Player>(
  players: readonly Player[],
  onTurn: (player: Player, index: number, tick: number) => void,
): () => void {
  const startMs = performance.now();
  let tick = 0;
  let index = 0;
  const timer = setInterval(() => {
    const dueTicks = (performance.now() - startMs) / TICK_MS;
    // A process that has fallen behind skips turns, as a slow browser skips frames.
    tick = Math.max(tick, Math.floor(dueTicks) - 1);
    while (players.length > 0 && tick + index / players.length <= dueTicks) {
      onTurn(players[index] as Player, index, tick);
      if (++index < players.length) continue;
      index = 0;
      tick++;
    }
  }, 1);
  return () => clearInterval(timer);
}
