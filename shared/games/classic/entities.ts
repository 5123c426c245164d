import type { Size } from '../../math/geometry.ts';
import { box, type Shape } from '../../math/sweep.ts';
import { type Pattern, straight } from '../../motion/pattern.ts';
import type { Bounds } from '../../motion/steer.ts';
import type { Seat } from '../../protocol/match-state.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import { declareMatchState, integer } from '../../sim/game-state.ts';
import type { Gun, ShotType } from '../../sim/shots.ts';

export const FIELD: Size = { width: 460, height: 700 };
export const SCROLL_PER_TICK = 4;

export const PLANE: Shape = box(80, 88);
const ASSISTED_HIT_BOX: Shape = box(40, 44);
export const PLANE_HP = 6;
export const PLANE_SPEED_PER_TICK = 30;
export const PLANE_BOUNDS: Bounds = { left: 0, right: FIELD.width, top: 450, bottom: FIELD.height };

export function hitBoxOf(seat: Seat): Shape {
  return seat.assist ? ASSISTED_HIT_BOX : PLANE;
}

export const SHOT_SPEED_PER_TICK = 6;
const SHOT_EVERY_TICKS = 6;
const tracer: ShotType = { look: 'tracer', shape: box(6, 14), damage: 1 };
/** The width of a shot with the assist. */
export const WIDE_SHOT_PIXELS = 50;
const wideTracer: ShotType = { look: 'wide', shape: box(WIDE_SHOT_PIXELS, 14), damage: 1 };

/** A gun whose muzzle is this far ahead of the plane's centre. */
export function noseGun(nosePixels: number, speedPerTick: number): Gun {
  return (shots, seat, body, tick) => {
    if (tick % SHOT_EVERY_TICKS !== 0) return;
    const type = seat.assist ? wideTracer : tracer;
    shots.push({ type, x: body.x, y: body.y - nosePixels, velocityX: 0, velocityY: -speedPerTick });
  };
}

export const gun: Gun = noseGun(PLANE.halfHeight, SHOT_SPEED_PER_TICK);

/** Its variant is its speed downward, in half pixels a tick. */
export const fighter: ActorKind = {
  id: 'fighter',
  shape: box(56, 44),
  harmful: true,
  hp: 3,
  locate(actorState, tick, out) {
    out.y += (Math.max(0, tick - actorState.startTick) * actorState.variant) / 2;
  },
};

export const classicState = declareMatchState({
  /** The level of difficulty. It is 0 for the first minute, and then rises. */
  pressure: integer,
});

/** How the fighters fly and fire at each level of pressure. The last level lasts. */
export const LEVELS = [2, 2.5, 3, 3.5, 4, 4.5, 5].map((speedPerTick, level) => {
  const bullet: Pattern = {
    id: `bullet-${level}`,
    look: 'orb',
    shape: box(12, 12),
    lifeTicks: 200,
    ...straight({ count: 1, speedPerTick: speedPerTick + 2 }),
  };
  return { speedPerTick, bullet };
});
