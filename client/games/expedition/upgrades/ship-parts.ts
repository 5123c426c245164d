import type { Build } from '../../../../shared/games/expedition/upgrades/index.ts';
import type { Point } from '../../../../shared/math/geometry.ts';
import type { Ship } from '../../../../shared/net/frame.ts';
import { SIDES } from '../../../../shared/shooter/sides.ts';
import { type Art, art, artBy, type Brush } from '../../../render/art.ts';
import { darken, GOLD, mix, playerColour, WHITE } from '../../../render/colours.ts';
import { fill, hull, line, oval, roundedRect } from '../../../render/paint.ts';
import type { ShipPose } from '../../../render/ship-layer.ts';
import { packColour, Quad, type SpriteLayer } from '../../../render/sprite-layer.ts';
import { LOOKS } from './looks.ts';

/** Where the parts of one sort go on the right of the hull, in turn: x, y and a rotation. The left is the mirror image. */
const MOUNTS = {
  front: [
    [7, -16, 0],
    [17, -6, 0],
    [22.5, -1, 0.08],
    [12, -14, 0],
    [27, 2, 0.2],
    [3.5, -21, 0],
  ],
  side: [
    [22, 9, 0],
    [29, 12, 0],
    [15, 16, 0],
    [23, 20, 0],
    [34, 5, 0],
    [31, 22, 0],
  ],
  tail: [
    [6, 19, -0.15],
    [12, 22, -0.45],
    [19, 25, -0.7],
    [4, 27, 0],
    [27, 26, -0.95],
    [11, 31, -0.3],
  ],
  wing: [
    [25, 4, 0],
    [23, 13, 0.5],
    [22, -6, -0.5],
    [17, 21, 0.9],
  ],
} as const;

const METAL = 0x5d6e92;
const THIN = { outline: 0.7 } as const;

interface PartLook {
  readonly mount: keyof typeof MOUNTS;
  paint(brush: Brush, colour: number): void;
}

const PARTS = {
  barrel: {
    mount: 'front',
    paint(brush, colour) {
      hull(brush, roundedRect(0, 1, 3, 16, 1), METAL, THIN);
      hull(brush, roundedRect(0, -5, 4.4, 6, 1), colour, THIN);
    },
  },
  spike: { mount: 'front', paint: (brush, colour) => hull(brush, 'M0-12L2.6 3L0 9L-2.6 3Z', colour, THIN) },
  fork: {
    mount: 'front',
    paint: (brush, colour) => hull(brush, 'M0 9H1.5L3.4 0L2.6-10L1-1H0Z', colour, { ...THIN, mirror: true }),
  },
  coil: {
    mount: 'front',
    paint(brush, colour) {
      hull(brush, roundedRect(0, 2, 2, 14, 1), METAL, THIN);
      line(brush, 'M-2.4-1h4.8M-2.4 2h4.8', colour, 1.3);
      hull(brush, oval(0, -6, 2.4), colour, { ...THIN, glow: 3 });
    },
  },
  tank: {
    mount: 'side',
    paint(brush, colour) {
      hull(brush, roundedRect(0, 0, 6, 12, 3), colour, THIN);
      line(brush, 'M-2.6 1h5.2', darken(colour, 0.7), 1.4);
    },
  },
  rack: {
    mount: 'side',
    paint(brush, colour) {
      hull(brush, 'M0.3-1L1.9-7L3.5-1Z', colour, { ...THIN, mirror: true });
      hull(brush, roundedRect(0, 2, 7.5, 8, 1), METAL, THIN);
    },
  },
  dish: {
    mount: 'side',
    paint(brush, colour) {
      hull(brush, oval(0, 0, 4.2), colour, THIN);
      fill(brush, oval(0, 0, 2), darken(colour, 0.75));
    },
  },
  plate: { mount: 'side', paint: (brush, colour) => hull(brush, 'M-3-8Q7-3 2 9L-2 5Q1-1-3-8Z', colour, THIN) },
  gem: { mount: 'tail', paint: (brush, colour) => hull(brush, 'M0-5L3.4 1L0 7L-3.4 1Z', colour, { ...THIN, glow: 3 }) },
  fin: { mount: 'tail', paint: (brush, colour) => hull(brush, 'M-2.5-8H2Q4 2 0 11Q-1 2-2.5-8Z', colour, THIN) },
  nozzle: {
    mount: 'tail',
    paint(brush, colour) {
      fill(brush, 'M-2 2H2L0 12Z', colour, { glow: 3 });
      hull(brush, 'M-1.6-7H1.6L3 3H-3Z', METAL, THIN);
    },
  },
  wing: {
    mount: 'wing',
    paint: (brush, colour) =>
      hull(brush, 'M-13 0Q2-4 15-13Q14-5 9-2L14-1Q10 4 4 4L7 7Q-4 8-13 4Z', colour, { ...THIN, rim: GOLD, glow: 3 }),
  },
} as const satisfies Record<string, PartLook>;

export type Part = keyof typeof PARTS;

const partArt = artBy((part: Part, colour: number) => art(36, 32, (brush) => PARTS[part].paint(brush, colour)));

interface Mounted extends Point {
  readonly art: Art;
  readonly rotation: number;
}

const layouts = new WeakMap<Build, readonly Mounted[]>();

/** Back to front. A part keeps its place as the build grows, and once a sort's mounts are full, its next go further out. */
function layoutOf(build: Build): readonly Mounted[] {
  let layout = layouts.get(build);
  if (layout) return layout;
  const used = { front: 0, side: 0, tail: 0, wing: 0 };
  layout = build.ids
    .map((id) => {
      const { part, colour } = LOOKS[id];
      const { mount } = PARTS[part];
      const places = MOUNTS[mount];
      const place = used[mount]++;
      const [x, y, rotation] = places[place % places.length] as (typeof places)[number];
      const spread = 1 + 0.14 * Math.floor(place / places.length);
      return { art: partArt(part, colour), x: x * spread, y: y * spread, rotation, depth: mount === 'wing' ? 0 : 1 };
    })
    .reverse()
    .sort((a, b) => a.depth - b.depth);
  layouts.set(build, layout);
  return layout;
}

const quad = new Quad();

/**
 * Parts are darker than the hull and lean to the player's colour, so that the colour still tells the ships apart and no
 * part looks like a bullet. A teammate's are smaller and darker again.
 */
const SHADES = {
  own: { colourShare: 0.3, dark: 0.2, scale: 1 },
  teammate: { colourShare: 0.65, dark: 0.35, scale: 0.82 },
};

/** Draws a build's parts, to go under the hull. */
export function drawParts(layer: SpriteLayer, build: Build, ship: Ship, pose: ShipPose): void {
  const { colourShare, dark, scale } = ship.own ? SHADES.own : SHADES.teammate;
  const cos = Math.cos(pose.rotation);
  const sin = Math.sin(pose.rotation);
  quad.colour = packColour(darken(mix(WHITE, playerColour(ship.seat.colour), colourShare), dark), pose.alpha);
  quad.scaleY = scale;
  for (const { art: picture, x, y, rotation } of layoutOf(build)) {
    for (const side of SIDES) {
      const across = side * x * scale * pose.scaleX;
      const down = y * scale;
      quad.x = ship.x + across * cos - down * sin;
      quad.y = ship.y + across * sin + down * cos;
      quad.cos = Math.cos(side * rotation + pose.rotation);
      quad.sin = Math.sin(side * rotation + pose.rotation);
      quad.scaleX = side * scale * pose.scaleX;
      layer.add(picture, quad);
    }
  }
}
