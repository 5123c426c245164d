import { distance, lerp, type Point } from '../../../math/geometry.ts';
import type { Random } from '../../../math/random.ts';
import { cos, sin, TURN } from '../../../math/trig.ts';
import { seconds } from '../../../protocol/timing.ts';
import { FIELD } from '../../../shooter/field.ts';
import { EventType } from '../../../sim/events.ts';
import { twistKinds } from '../twist-kinds.ts';
import { liveActors, shareOf, type Twist, teamFactorOf } from './twist.ts';

const COINS_PER_TRAIL = 6;
const COIN_LIFE_TICKS = seconds(4.5);
const COIN_GAP_TICKS = 4;
const COIN_REACH = 30;
const COIN_POINTS = 50;
const TRAIL_RADIUS = 62;

/** A line or a ring of coins. */
function drawTrail(random: Random): Point[] {
  const x = random.int(TRAIL_RADIUS + 20, FIELD.width - TRAIL_RADIUS - 20);
  const y = random.int(240, 520);
  const angle = random.int(0, TURN - 1);
  const isRing = random.chance(0.4);
  return Array.from({ length: COINS_PER_TRAIL }, (_, index) => {
    const turned = angle + (isRing ? (TURN * index) / COINS_PER_TRAIL : 0);
    const reach = isRing ? TRAIL_RADIUS : lerp(-TRAIL_RADIUS, TRAIL_RADIUS, index / (COINS_PER_TRAIL - 1));
    return { x: x + reach * cos(turned), y: y + reach * sin(turned) };
  });
}

/** Coins appear all over the field, and soon vanish. The goal is a number of them. */
export const goldRush: Twist = {
  restTicks: seconds(1),
  start({ fight, scripts, random, addProgress }) {
    const { world } = fight;
    const teamFactor = teamFactorOf(fight);
    scripts.every(Math.round(lerp(180, 140, teamFactor)), () => {
      for (const [index, at] of drawTrail(random).entries()) {
        world.spawn(twistKinds.coin, at, {
          startTick: world.scriptTick + index * COIN_GAP_TICKS,
          lifeTicks: COIN_LIFE_TICKS,
        });
      }
    });
    return {
      goal: 10 * Math.round(lerp(7, 12, teamFactor)),
      stepPlayer({ seat, scorecard }, at, tick) {
        for (const coin of liveActors(world.view, twistKinds.coin, tick)) {
          if (distance(coin.at(tick), at) > COIN_REACH) continue;
          // Gone for late inputs too, so that it counts once.
          world.remove(coin, coin.startTick);
          world.emit(EventType.pickup, tick, coin.at(tick), seat, coin.state.kind);
          scorecard.award(COIN_POINTS);
          addProgress(1, seat);
        }
      },
    };
  },

  goalOf(view, seat, ship, tick) {
    const spots = shareOf(view, seat, liveActors(view, twistKinds.coin, tick)).map((coin) => ({ ...coin.at(tick) }));
    return spots.sort((a, b) => distance(a, ship) - distance(b, ship))[0];
  },
};
