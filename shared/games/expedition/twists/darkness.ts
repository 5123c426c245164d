import { distance } from '../../../math/geometry.ts';
import { seconds } from '../../../protocol/timing.ts';
import { FIELD, PICKUP_RADIUS } from '../../../shooter/field.ts';
import type { Actor } from '../../../sim/actor.ts';
import { isOnField, type WorldView } from '../../../sim/world-view.ts';
import { ExpeditionEvent, runState } from '../state.ts';
import { LIGHT_RADIUS, twistKinds } from '../twist-kinds.ts';
import { liveActors, type Twist } from './twist.ts';

const UNLIT_DAMAGE_SHARE = 0.25;
const FLARE_EVERY_TICKS = seconds(6.5);
const FLARE_LIFE_TICKS = seconds(5);
const LIT_TICKS = seconds(3.5);

function isLit(view: WorldView, target: Actor, tick: number): boolean {
  if (tick < runState.of(view.state).litUntilTick) return true;
  const at = target.at(tick);
  return view.seats.some((seat) => isOnField(seat) && distance(seat, at) <= LIGHT_RADIUS);
}

/** Only what is lit can be hurt properly, so the ships must close in, or fetch flares. The goal is a number of flares. */
export const darkness: Twist = {
  restTicks: seconds(1),
  start({ fight: { world }, scripts, random, addProgress }) {
    const { view, state } = world;
    const placeFlare = (): void => {
      const at = { x: random.int(50, FIELD.width - 50), y: random.int(200, 400) };
      world.spawn(twistKinds.flare, at, { lifeTicks: FLARE_LIFE_TICKS });
    };
    scripts.every(FLARE_EVERY_TICKS, placeFlare, seconds(2));
    return {
      goal: 6,
      damageOf: (target, damage, _player, tick) =>
        isLit(view, target, tick) ? damage : Math.ceil(damage * UNLIT_DAMAGE_SHARE),
      stepPlayer({ seat }, at, tick) {
        for (const flare of liveActors(view, twistKinds.flare, tick)) {
          if (distance(flare.at(tick), at) > PICKUP_RADIUS) continue;
          // Gone for late inputs too, so that it counts once.
          world.remove(flare, flare.startTick);
          runState.of(state).litUntilTick = state.tick + LIT_TICKS;
          world.emit(ExpeditionEvent.flare, tick, flare.at(tick), seat);
          addProgress(1, seat);
        }
      },
    };
  },

  goalOf(view, seat, ship, tick) {
    const at = liveActors(view, twistKinds.flare, tick)[0]?.at(tick);
    const isNearest =
      at &&
      view.seats.every((other) => other === seat || !isOnField(other) || distance(other, at) >= distance(ship, at));
    return isNearest ? { x: at.x, y: at.y + PICKUP_RADIUS / 2 } : undefined;
  },
};
