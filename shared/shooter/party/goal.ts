import type { GoalOf } from '../../bots/dodger.ts';
import { distance, type Point } from '../../math/geometry.ts';
import { noise, type Random } from '../../math/random.ts';
import type { Actor } from '../../sim/actor.ts';

/** Where a bot must be to score from an actor, or nothing if it cannot. */
export type SpotFor = (actor: Actor, body: Point, tick: number) => Point | undefined;

const LIKING_PIXELS = 260;
const PICKUP_LIKING_PIXELS = 120;

/**
 * Heads for the nearest chance to score. Each bot has its own random liking for each actor, which spreads a team out
 * without giving any seat a place of its own.
 */
export function partyGoal(random: Random, restY: number, spotFor: SpotFor): GoalOf {
  const seed = random.int(0, 0xffff);
  return (view, seat, body, tick) => {
    let goal = { x: body.x, y: restY };
    let bestCost = Number.POSITIVE_INFINITY;
    for (const actor of view.actors) {
      const spot = actor.isLive(tick) && actor.existsFor(seat) && spotFor(actor, body, tick);
      if (!spot) continue;
      const liking = LIKING_PIXELS * noise(seed, actor.id) + (actor.kind.hp === 0 ? PICKUP_LIKING_PIXELS : 0);
      const cost = distance(spot, body) - liking;
      if (cost >= bestCost) continue;
      goal = spot;
      bestCost = cost;
    }
    return goal;
  };
}
