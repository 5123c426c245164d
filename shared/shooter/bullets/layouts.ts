import { length, lerp } from '../../math/geometry.ts';
import { noise } from '../../math/random.ts';
import { angleOf, cos, degrees, sin, TURN } from '../../math/trig.ts';
import { BEAM_PIXELS, FIELD } from '../field.ts';

// Where a volley's bullets set out. Angles are degrees clockwise from the line of fire, and speeds are pixels a tick.

export interface BulletStart {
  readonly angle: number;
  readonly speed: number;
  readonly delayTicks: number;
  /** From the muzzle: along the line of fire, and to the gunner's right. */
  readonly ahead: number;
  readonly aside: number;
}

export type Layout = readonly BulletStart[];

function layOut(count: number, start: (index: number) => Partial<BulletStart>): Layout {
  const plain: BulletStart = { angle: 0, speed: 0, delayTicks: 0, ahead: 0, aside: 0 };
  return Array.from({ length: count }, (_, index) => ({ ...plain, ...start(index) }));
}

function copies(
  count: number,
  layout: Layout,
  change: (start: BulletStart, copy: number) => Partial<BulletStart>,
): Layout {
  return Array.from({ length: count }, (_, copy) =>
    layout.map((start) => ({ ...start, ...change(start, copy) })),
  ).flat();
}

export function shot(speed: number): Layout {
  return layOut(1, () => ({ speed }));
}

/** `spread` is the angle between the outermost two. An odd count has a bullet on the line of fire. */
export function fan(count: number, spread: number, speed: number): Layout {
  return layOut(count, (index) => ({ speed, angle: count > 1 ? spread * (index / (count - 1) - 0.5) : 0 }));
}

export function ring(count: number, speed: number): Layout {
  return around(count, shot(speed));
}

/** A ring that bulges into petals. Its hollows fly slower than its tips by the share `depth`. */
export function flower(petals: number, perPetal: number, speed: number, depth = 0.3): Layout {
  return layOut(petals * perPetal, (index) => ({
    angle: (360 * index) / (petals * perPetal),
    speed: speed * (1 - depth * Math.abs(sin((TURN / 2) * (index / perPetal)))),
  }));
}

/** The outline of a polygon, corner first. With `skip` 2, five corners make a star. */
export function polygon(corners: number, perSide: number, speed: number, skip = 1): Layout {
  const next = (TURN * skip) / corners;
  const side = layOut(perSide, (index) => {
    const x = lerp(1, cos(next), index / perSide);
    const y = lerp(0, sin(next), index / perSide);
    return { angle: (angleOf(x, y) * 360) / TURN, speed: speed * length(x, y) };
  });
  return around(corners, side);
}

/** Even all round, but ragged: each bullet has a speed of its own. */
export function spray(count: number, spread: number, slowest: number, fastest: number): Layout {
  return layOut(count, (index) => ({
    angle: spread * ((index + noise(count, index)) / count - 0.5),
    speed: lerp(slowest, fastest, noise(spread, index)),
  }));
}

/** Side by side, all flying the same way. */
export function row(count: number, spacing: number, speed: number): Layout {
  return layOut(count, (index) => ({ speed, aside: spacing * (index - (count - 1) / 2) }));
}

/** A row that spans the field wherever the muzzle is, open for `gap` pixels about the line of fire. */
export function wall(gap: number, speed: number, spacing = 14): Layout {
  return layOut(2 * Math.ceil((FIELD.width - gap) / spacing), (index) => ({
    speed,
    aside: (index % 2 ? 1 : -1) * (gap / 2 + spacing * Math.floor(index / 2)),
  }));
}

/** Copies of a layout, spaced evenly round the circle. */
export function around(count: number, layout: Layout): Layout {
  return copies(count, layout, ({ angle }, copy) => ({ angle: angle + (360 * copy) / count }));
}

/** Copies that string out into lines, each slower than the one before by the share `lag`. */
export function stack(count: number, layout: Layout, lag = 0.08): Layout {
  return copies(count, layout, ({ speed }, copy) => ({ speed: speed * (1 - lag * copy) }));
}

/** Copies fired one after another, each turned a little further. It makes a stream or a spiral from one volley. */
export function stream(count: number, everyTicks: number, layout: Layout, turn = 0): Layout {
  return copies(count, layout, ({ angle, delayTicks }, copy) => ({
    angle: angle + turn * copy,
    delayTicks: delayTicks + everyTicks * copy,
  }));
}

/** Starts each bullet this far out, flying back at the muzzle. */
export function inward(radius: number, layout: Layout): Layout {
  return copies(1, layout, ({ angle, speed }) => ({
    speed: -speed,
    ahead: radius * cos(degrees(angle)),
    aside: radius * sin(degrees(angle)),
  }));
}

/** Moves the whole layout back along the line of fire. */
export function behind(pixels: number, layout: Layout): Layout {
  return copies(1, layout, ({ ahead }) => ({ ahead: ahead - pixels }));
}

/** For beams: a pair, this far to either side of the line of fire, that a sweep brings together. */
export function pincers(angle: number): Layout {
  return layOut(2, (index) => (index ? { angle, speed: -1 } : { angle: -angle, speed: 1 }));
}

/** For beams: four that cross the field, and leave a square cell about the muzzle. */
export function cage(halfWidth: number): Layout {
  return layOut(4, (index) => {
    const side = index % 2 ? halfWidth : -halfWidth;
    return index < 2 ? { ahead: -BEAM_PIXELS / 2, aside: side } : { angle: 90, ahead: side, aside: -BEAM_PIXELS / 2 };
  });
}
