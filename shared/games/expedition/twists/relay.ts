import { distance } from '../../../math/geometry.ts';
import { cos, sin, TURN } from '../../../math/trig.ts';
import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../../shooter/field.ts';
import { sideOf } from '../../../shooter/sides.ts';
import { twistKinds } from '../twist-kinds.ts';
import { liveActors, type Twist } from './twist.ts';

/** With the whole team inside. */
const CHARGE_TICKS = seconds(30);
const MOVE_TICKS = seconds(2.5);
const STAY_TICKS = seconds(4);

/** A zone wanders about the field, and charges for each ship that is inside. The goal is a full charge. */
export const relay: Twist = {
  restTicks: seconds(1),
  start({ fight: { world, team }, scripts, random, addProgress }) {
    const zone = world.spawn(twistKinds.zone, { x: MIDDLE_X, y: 480 });
    const firstSide = random.int(0, 1);
    const wander = (index: number): void => {
      const to = { x: MIDDLE_X + sideOf(firstSide + index) * random.int(40, 150), y: random.int(340, 540) };
      scripts.glide(zone, to, MOVE_TICKS);
    };
    scripts.every(MOVE_TICKS + STAY_TICKS, wander, STAY_TICKS);
    return {
      goal: 100,
      focus: zone,
      stepPlayer({ seat }, at, tick) {
        const isInside = distance(zone.at(tick), at) <= zone.kind.shape.radius;
        if (isInside) addProgress(100 / CHARGE_TICKS / team.size, seat);
      },
    };
  },

  goalOf(view, seat, _ship, tick) {
    const at = liveActors(view, twistKinds.zone, tick)[0]?.at(tick + 12);
    const angle = (TURN * seat.index) / view.seats.length;
    return at && { x: at.x + 36 * sin(angle), y: at.y + 36 * cos(angle) };
  },
};
