import { DOWN } from '../../math/trig.ts';
import { seconds } from '../../protocol/timing.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import { FIELD, fighter, LEVELS } from './entities.ts';

const { halfWidth, halfHeight } = fighter.shape;
const FIRST_LEFT_EDGE = 50;
/** The next fighter enters when the top of the one before passes this line. */
const NEXT_ENTERS_AT = 50;
/** A fighter fires when its underside reaches each of these lines. */
const FIRING_LINES = [20, 170, 320, 470, 620];
/** Each player after the first adds this share of a solo game's fighters. */
const EXTRA_FIGHTERS_PER_PLAYER = 0.5;

export function pressureAt(tick: number): number {
  return Math.max(0, Math.floor((tick - seconds(30)) / seconds(30)));
}

export function* waves(world: World): Script {
  let leftEdge = FIRST_LEFT_EDGE;
  for (;;) {
    const level = pressureAt(world.scriptTick);
    const { speedPerTick } = levelAt(level);
    world.run(flyFighter(world, fighter, leftEdge + halfWidth, level));

    const soloGapTicks = Math.floor((NEXT_ENTERS_AT + 2 * halfHeight) / speedPerTick) + 1;
    // Once the fighters are at top speed, more of them come.
    const crowding = 1 + Math.max(0, level - LEVELS.length + 1) * 0.1;
    yield Math.max(3, Math.round(soloGapTicks / crowding / (1 + (world.playerCount - 1) * EXTRA_FIGHTERS_PER_PLAYER)));
    leftEdge = world.random.int(0, FIELD.width - 2 * halfWidth);
  }
}

export function levelAt(level: number): (typeof LEVELS)[number] {
  return LEVELS[Math.min(level, LEVELS.length - 1)] as (typeof LEVELS)[number];
}

export function* flyFighter(world: World, kind: ActorKind, x: number, level: number): Script {
  const { speedPerTick, bullet } = levelAt(level);
  const noseY = kind.shape.halfHeight;
  const lifeTicks = Math.ceil((FIELD.height + 2 * noseY) / speedPerTick);
  const plane = world.spawn(kind, { x, y: -noseY }, { lifeTicks, variant: 2 * speedPerTick });

  for (const line of FIRING_LINES) {
    yield plane.startTick + Math.ceil(line / speedPerTick) - world.scriptTick;
    if (plane.isDestroyed) return;
    world.fire(plane, bullet, DOWN, { offset: { x: 0, y: noseY } });
  }
}
