import { seconds } from '../../../protocol/timing.ts';
import { starPickup } from '../../../shooter/party/squadron.ts';
import type { ActorKind } from '../../../sim/game-rules.ts';
import type { Script } from '../../../sim/script.ts';
import type { World } from '../../../sim/world.ts';
import { FIELD } from '../entities.ts';
import { flyFighter, levelAt } from '../waves.ts';
import { giant, LEVEL_TICKS } from './entities.ts';

/** The distance between two raiders of a solo game. */
const SOLO_GAP_PIXELS = 110;
const EXTRA_RAIDERS_PER_PLAYER = 0.25;
const GIANT_RARITY = 2.5;
const STAR_EVERY_TICKS = seconds(2.5);
/** A star enters this long after a raider, which puts it just behind the raider's first bullet. */
const STAR_DELAY_TICKS = 24;

export function pressureAt(tick: number): number {
  return Math.floor(tick / LEVEL_TICKS);
}

export function* waves(world: World, kind: ActorKind): Script {
  const { halfWidth } = kind.shape;
  // Each plane's first raider comes straight at it, so no start place is better than another.
  for (const seat of world.view.seats) world.run(flyFighter(world, kind, seat.x, 0));
  yield seconds(2);

  for (let starTick = 0; ; ) {
    const level = pressureAt(world.scriptTick);
    const x = world.random.int(halfWidth, FIELD.width - halfWidth);
    world.run(flyFighter(world, kind, x, level));
    if (world.scriptTick >= starTick) {
      world.run(dropStar(world, x, level));
      starTick = world.scriptTick + STAR_EVERY_TICKS;
    }
    const team = 1 + (world.playerCount - 1) * EXTRA_RAIDERS_PER_PLAYER;
    const gapPixels = (SOLO_GAP_PIXELS * (kind === giant ? GIANT_RARITY : 1)) / team;
    yield Math.round(gapPixels / levelAt(level).speedPerTick);
  }
}

/** A star falls down a raider's line of fire. */
function* dropStar(world: World, x: number, level: number): Script {
  yield STAR_DELAY_TICKS;
  const { radius } = starPickup.shape;
  const lifeTicks = Math.ceil((FIELD.height + 2 * radius) / (levelAt(level).speedPerTick + 2));
  world.move(world.spawn(starPickup, { x, y: -radius }, { lifeTicks }), { x, y: FIELD.height + radius }, lifeTicks);
}
