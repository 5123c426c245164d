import type { Point } from '../../../shared/math/geometry.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { Sprite } from '../../render/sprite-layer.ts';

/** How a piece moves and breaks. Angles are radians, and rates are for each tick. */
export interface Joint {
  /** What it spins and sways about. The default is the enemy's centre. */
  readonly pivot?: readonly [x: number, y: number];
  readonly spin?: number;
  readonly sway?: readonly [angle: number, rate: number];
  /** Its width swells and shrinks at this rate, like a propeller seen edge on. */
  readonly whirl?: number;
  /** Adds a mirror image. */
  readonly pair?: boolean;
  /** Repeats it this many times around the centre, in a ring that turns at `orbit`. */
  readonly around?: number;
  readonly orbit?: number;
  /** Makes it a light, which throbs at this rate. The copies in a ring take turns. */
  readonly throb?: number;
  /** For each copy in turn, the wear at which it breaks off. */
  readonly lostAt?: readonly number[];
  /** The wear from which it shows. */
  readonly shownAt?: number;
}

export interface Piece extends Joint, Point {
  readonly art: Art;
}

/** How an enemy is drawn. It faces down. */
export interface Rig {
  /** The colour of its debris and its aura. */
  readonly colour: number;
  /** It turns to face along its path. */
  readonly steers?: boolean;
  /** Back to front. */
  readonly pieces: readonly Piece[];
}

/** Where one copy of a piece is, from the enemy's centre. */
export interface PiecePlacement extends Point {
  rotation: number;
  scaleX: number;
  alpha: number;
}

/** An enemy's wear runs from 0, whole, to this. */
export const MAX_WEAR = 4;
const GLOW_MARGIN = 7;
const LIGHT_DETAIL = 0.5;

/** `paint` works in the enemy's own coordinates, within `bounds`. One number stands for a square about the centre. */
export function piece(
  bounds: number | readonly [left: number, top: number, right: number, bottom: number],
  paint: (brush: Brush) => void,
  joint: Joint = {},
): Piece {
  const [left, top, right, bottom] = typeof bounds === 'number' ? [-bounds, -bounds, bounds, bounds] : bounds;
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  const picture = art(
    right - left + 2 * GLOW_MARGIN,
    bottom - top + 2 * GLOW_MARGIN,
    (brush) => {
      brush.translate(-x, -y);
      paint(brush);
    },
    joint.throb ? LIGHT_DETAIL : 1,
  );
  // Every piece has every field, in one order. Reading a fraction from objects of many shapes would allocate it.
  const { pivot, spin, sway, whirl, pair, around, orbit, throb, lostAt, shownAt } = joint;
  return { art: picture, x, y, pivot, spin, sway, whirl, pair, around, orbit, throb, lostAt, shownAt };
}

export function copiesOf({ around, pair }: Piece): number {
  return around ?? (pair ? 2 : 1);
}

export function wearThatBreaks({ lostAt }: Piece, copy: number): number {
  return lostAt?.[copy % lostAt.length] ?? Number.POSITIVE_INFINITY;
}

export function turn(placing: PiecePlacement, angle: number, aboutX = 0, aboutY = 0): void {
  const x = placing.x - aboutX;
  const y = placing.y - aboutY;
  placing.x = aboutX + x * Math.cos(angle) - y * Math.sin(angle);
  placing.y = aboutY + x * Math.sin(angle) + y * Math.cos(angle);
  placing.rotation += angle;
}

export function place(part: Piece, copy: number, tick: number, placing: PiecePlacement = new Sprite()): PiecePlacement {
  const { x, y, pivot, spin = 0, sway, whirl, pair, around = 1, orbit = 0, throb } = part;
  const ringAngle = pair ? 0 : (2 * Math.PI * copy) / around;
  placing.x = x;
  placing.y = y;
  placing.rotation = 0;
  placing.scaleX = whirl ? 0.7 + 0.3 * Math.cos(whirl * tick) : 1;
  placing.alpha = throb ? 0.6 + 0.4 * Math.sin(throb * tick - 2 * ringAngle) : 1;
  turn(placing, spin * tick + (sway ? sway[0] * Math.sin(sway[1] * tick) : 0), pivot?.[0], pivot?.[1]);
  turn(placing, ringAngle + orbit * tick);
  if (pair && copy === 1) {
    placing.x *= -1;
    placing.rotation *= -1;
    placing.scaleX *= -1;
  }
  return placing;
}
