import type { Random } from '../../math/random.ts';
import { SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Rival } from './rival.ts';
import { rivalState } from './state.ts';

const MAX_ATTACKERS = 2;
const REVENGE_TICKS = seconds(8);

// What makes a target more wanted, where one heart counts as 1.
const REVENGE_WEIGHT = 2.5;
const SAME_TARGET_WEIGHT = 0.4;
const ALREADY_ATTACKED_WEIGHT = -1.2;

/**
 * Gives each player a living target on another side: by preference the leader, or whoever has just hit them. The living
 * choose before the ghosts. When there are too few targets to go round, those who have waited longest choose first.
 */
export function assignTargets(rivals: readonly Rival[], random: Random, tick: number): void {
  const attackerCounts = new Map<Rival, number>(rivals.filter(({ isAlive }) => isAlive).map((rival) => [rival, 0]));
  const choosers = rivals
    .map((rival) => ({ rival, lot: random.next() }))
    .sort(
      (a, b) =>
        Number(b.rival.isAlive) - Number(a.rival.isAlive) || a.rival.targetTick - b.rival.targetTick || a.lot - b.lot,
    );

  for (const { rival } of choosers) {
    const state = rivalState.of(rival.seat);
    const isPresent = !rival.seat.away && rival.seat.status !== SeatStatus.left;
    let best: Rival | undefined;
    let bestWeight = Number.NEGATIVE_INFINITY;
    for (const [other, attackers] of isPresent ? attackerCounts : []) {
      if (other.side === rival.side || attackers >= MAX_ATTACKERS) continue;
      let weight = other.seat.hp + attackers * ALREADY_ATTACKED_WEIGHT + random.next();
      if (rival.lastHit?.by === other && tick - rival.lastHit.tick < REVENGE_TICKS) weight += REVENGE_WEIGHT;
      if (state.hasTarget && state.target === other.seat.index) weight += SAME_TARGET_WEIGHT;
      if (weight <= bestWeight) continue;
      best = other;
      bestWeight = weight;
    }
    state.hasTarget = best !== undefined;
    if (!best) continue;
    state.target = best.seat.index;
    rival.targetTick = tick;
    attackerCounts.set(best, (attackerCounts.get(best) ?? 0) + 1);
  }
}
