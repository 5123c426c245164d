import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { Bounds } from '../../motion/steer.ts';
import { seconds } from '../../protocol/timing.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import { BLOCKS, boundsFor, CENTRE, clearance, Heading, PLAYER_BOUNDS, placeBlock } from './entities.ts';

/** How one block sets off. */
export interface BlockStart {
  readonly kind: ActorKind;
  readonly origin: Point;
  readonly heading: number;
}

/** How far from each of its two walls a block may start. */
const MAX_INSET = 24;
/** The middle stays clear this long, so that everyone has time to start dragging. */
const CALM_TICKS = seconds(1.25);
/** The blocks visit the corners least, so an opening has to sweep each of them, and the middle, by this tick. */
const SWEPT_BY_TICK = seconds(20);
const CORNERS = [0, 1, 2, 3];
const REFUGES: readonly Point[] = [CENTRE, ...CORNERS.map((corner) => inCorner(PLAYER_BOUNDS, corner, 0, 0))];

/** One block for each corner. They are chosen again until the start is fair and no spot is safe for long. */
export function chooseOpening(random: Random): BlockStart[] {
  for (;;) {
    const opening = drawOpening(random);
    if (reaches(opening, CENTRE, 0, CALM_TICKS)) continue;
    if (REFUGES.every((spot) => reaches(opening, spot, CALM_TICKS, SWEPT_BY_TICK))) return opening;
  }
}

function drawOpening(random: Random): BlockStart[] {
  const freeCorners = [...CORNERS];
  return BLOCKS.map((kind) => {
    const corner = freeCorners.splice(random.int(0, freeCorners.length - 1), 1)[0] as number;
    const origin = inCorner(boundsFor(kind.shape), corner, random.int(0, MAX_INSET), random.int(0, MAX_INSET));
    return { kind, origin, heading: random.int(0, Heading.left | Heading.up) };
  });
}

function inCorner({ left, right, top, bottom }: Bounds, corner: number, insetX: number, insetY: number): Point {
  return { x: corner & 1 ? right - insetX : left + insetX, y: corner & 2 ? bottom - insetY : top + insetY };
}

/** Whether a block runs into a player who stays on this spot. */
function reaches(opening: readonly BlockStart[], spot: Point, fromTick: number, toTick: number): boolean {
  const centre = { x: 0, y: 0 };
  for (let tick = fromTick; tick <= toTick; tick++) {
    for (const { kind, origin, heading } of opening) {
      placeBlock(kind.shape, origin, heading, tick, centre);
      if (clearance(spot, kind.shape, centre) < 0) return true;
    }
  }
  return false;
}
