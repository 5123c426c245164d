import type { Point } from '../../math/geometry.ts';
import { cos, degrees, sin } from '../../math/trig.ts';
import { Ease } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { FIELD, MIDDLE_X } from '../../shooter/field.ts';
import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import { drone, tanker, type WaveEnemyKind } from './entities.ts';

/** An enemy, and its place from the middle of its formation. */
interface Slot extends Point {
  readonly kind: WaveEnemyKind;
}

/** Near enough for a drone's blast to reach the next. */
const LINK_PIXELS = 34;
const ENTER_TICKS = seconds(0.9);
const STAY_TICKS = seconds(3.6);
const EXIT_TICKS = seconds(1);

function line(count: number, place: (offset: number) => Point): Slot[] {
  return Array.from({ length: count }, (_, index) => ({ kind: drone, ...place(index - (count - 1) / 2) }));
}

/** Drones too far apart to set each other off, round a tanker whose blast takes them all. It is open from below. */
function wheel(x: number, angles: readonly number[]): Slot[] {
  const rim = angles.map((angle) => ({ kind: drone, x: x + 76 * cos(degrees(angle)), y: 76 * sin(degrees(angle)) }));
  return [{ kind: tanker, x, y: 0 }, ...rim];
}

function shifted(x: number, slots: readonly Slot[]): Slot[] {
  return slots.map((slot) => ({ ...slot, x: slot.x + x }));
}

const column = (count: number): Slot[] => line(count, (offset) => ({ x: 0, y: offset * LINK_PIXELS }));

/** Any hit sets off the whole formation, so that a first chain needs no aim. */
const LINKED: readonly (readonly Slot[])[] = [
  line(7, (offset) => ({ x: offset * LINK_PIXELS, y: 0 })),
  line(7, (offset) => ({ x: offset * 27, y: 30 - Math.abs(offset) * 20 })),
  line(6, (offset) => ({ x: offset * 28, y: offset * 19 })),
];

/** Only a hit on a tanker sets off the whole formation. */
const WITH_TANKERS: readonly (readonly Slot[])[] = [
  wheel(0, [0, 50, 130, 180, 225, 270, 315]),
  [...shifted(-84, column(4)), { kind: tanker, x: 0, y: 0 }, ...shifted(84, column(4))],
  [...wheel(-52, [125, 175, 225, 275]), ...wheel(52, [55, 5, 315, 265])],
  [
    ...line(5, (offset) => ({ x: offset * LINK_PIXELS, y: -66 })),
    { kind: tanker, x: 0, y: 0 },
    ...shifted(-80, column(2)),
    ...shifted(80, column(2)),
  ],
];

const GAP_TICKS = seconds(2.4);

/** Formations come down on the left and the right in turn, wait, and leave. Every sky gets the same ones. */
export function* waves(world: World): Script {
  const { random } = world;
  yield seconds(0.5);
  spawnFormation(world, LINKED[0] as Slot[], { x: MIDDLE_X, y: 210 }, 0);
  yield GAP_TICKS;
  for (let side = random.pick([-1, 1]), count = 0; ; side = -side, count++) {
    const slots = random.pick(count % 3 === 0 ? LINKED : WITH_TANKERS);
    const halfWidth = Math.max(...slots.map(({ x }) => Math.abs(x))) + 24;
    const post = { x: MIDDLE_X + side * (FIELD.width / 2 - halfWidth), y: random.int(150, 240) };
    // Drifting inward brings it near the next formation, so that a patient player can chain the two.
    spawnFormation(world, slots, post, -side * random.int(20, 70));
    yield GAP_TICKS;
  }
}

function spawnFormation(world: World, slots: readonly Slot[], post: Point, driftPixels: number): void {
  const aboveField = -120;
  for (const { kind, x, y } of slots) {
    const lifeTicks = ENTER_TICKS + STAY_TICKS + EXIT_TICKS;
    const enemy = world.spawn(kind, { x: post.x + x, y: aboveField + y }, { lifeTicks });
    const endX = post.x + x + driftPixels;
    world.move(enemy, { x: post.x + x, y: post.y + y }, ENTER_TICKS, { ease: Ease.out });
    world.move(enemy, { x: endX, y: post.y + y + 24 }, STAY_TICKS);
    world.move(enemy, { x: endX, y: aboveField + y }, EXIT_TICKS, { ease: Ease.in });
  }
}
