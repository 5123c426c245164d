import type { Brush } from '../../render/art.ts';
import { darken, INK, WHITE } from '../../render/colours.ts';
import { BOTH, fill, glow, hull, lens, line, oval, radially, roundedRect, star } from '../../render/paint.ts';
import { halo, IRON, neon, THIN, vents } from './details.ts';
import { type Piece, piece, type Rig } from './rig.ts';

export const CHROME = 0x8a90c4;
export const PLUM = 0x5a3a96;
export const PINK = 0xff4fb8;
export const AQUA = 0x2fe0f0;
export const AMBER = 0xffb83c;

/** A disc seen from a little above, with a lit rim. */
export function paintDisc(brush: Brush, y: number, half: number, depth: number, colour: number, light: number): void {
  hull(brush, oval(0, y + depth * 0.35, half * 0.9, depth), darken(colour, 0.55));
  hull(brush, oval(0, y, half, depth), colour);
  neon(
    brush,
    `M${-0.86 * half} ${y + 0.1 * depth}A${0.87 * half} ${0.74 * depth} 0 0 0 ${0.86 * half} ${y + 0.1 * depth}`,
    light,
  );
}

export function paintDome(brush: Brush, y: number, radius: number, colour: number): void {
  const shape = `M${-radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0q${-radius} ${0.6 * radius} ${-2 * radius} 0Z`;
  hull(brush, shape, darken(colour, 0.45), { rim: colour, outline: 1 });
  glow(brush, 0, y - 0.2 * radius, radius, colour, 0.9);
  fill(brush, `M${0.12 * radius} ${y - 0.15 * radius}l${0.45 * radius} ${-0.3 * radius}v${0.3 * radius}Z`, INK, BOTH);
  line(
    brush,
    `M${-0.65 * radius} ${y - 0.45 * radius}q${0.2 * radius} ${-0.3 * radius} ${0.5 * radius} ${-0.36 * radius}`,
    WHITE,
    radius / 10,
    { alpha: 0.6 },
  );
}

/** Two sets of lamps that take turns, at the given points and their mirror images. */
export function chasers(points: readonly (readonly [x: number, y: number])[], colour: number): Piece[] {
  const ys = points.map(([, y]) => y);
  const reach = Math.max(...points.map(([x]) => x));
  return [0, 1].map((set) => {
    const lamps = points.filter((_, index) => index % 2 === set).map(([x, y]) => roundedRect(x, y, 4, 3, 1));
    const paint = (brush: Brush): void => fill(brush, lamps.join(''), colour, { mirror: true, glow: 5 });
    return piece([-reach, Math.min(...ys), reach, Math.max(...ys)], paint, { throb: set ? 0.12 : -0.12 });
  });
}

const blinker: Rig = {
  colour: AQUA,
  pieces: [
    piece(
      16,
      (brush) =>
        radially(brush, 3, () => {
          hull(brush, 'M-4 4L-7 12L0 17L7 12L4 4Z', PLUM, THIN);
          neon(brush, 'M-5 11.5L0 15L5 11.5', AQUA, 1.4);
        }),
      { spin: 0.07 },
    ),
    piece(8, (brush) => {
      hull(brush, star(3, 8, 8), CHROME);
      lens(brush, 0, 0, 4.5, AQUA);
    }),
  ],
};

const saucer: Rig = {
  colour: PINK,
  pieces: [
    piece(
      [-24, -15, 24, 14],
      (brush) => {
        paintDisc(brush, 1, 24, 9.5, CHROME, PINK);
        paintDome(brush, -2, 10.5, AQUA);
      },
      { sway: [0.14, 0.06] },
    ),
  ],
};

const projector: Rig = {
  colour: AMBER,
  pieces: [
    piece(
      [10, -18, 27, 22],
      (brush) => {
        hull(brush, 'M12-16Q30-8 25 12L17 22L18 6L10 0Z', CHROME);
        neon(brush, 'M19-7Q25 0 22 11', AMBER);
      },
      { pair: true, sway: [0.1, 0.05] },
    ),
    piece(22, (brush) => {
      hull(brush, 'M0 0H8L11 21H0Z', IRON, BOTH);
      paintDisc(brush, -5, 18, 11, PLUM, AMBER);
      paintDome(brush, -9, 9, PINK);
      lens(brush, 0, 15, 7.5, AMBER);
    }),
  ],
};

const carrier: Rig = {
  colour: AQUA,
  pieces: [
    piece([-50, -28, 50, 28], (brush) => {
      hull(brush, 'M22 6H38L35 25H25Z', IRON, BOTH);
      neon(brush, 'M27 23H33', PINK, 2.4, true);
      hull(brush, 'M22-10L36-27L40-8Z', CHROME, BOTH);
      paintDisc(brush, 0, 49, 18, PLUM, AQUA);
      paintDisc(brush, -7, 28, 10, CHROME, PINK);
      paintDome(brush, -11, 14, AMBER);
    }),
    ...chasers(
      [
        [6, 9],
        [16, 8],
        [26, 6],
        [34, 2],
        [39, -3],
      ],
      AMBER,
    ),
  ],
};

const marquee: Rig = {
  colour: PINK,
  pieces: [
    piece(
      [44, -34, 76, 4],
      (brush) => {
        line(brush, 'M44 4L60-18', CHROME, 3);
        brush.translate(60, -18);
        hull(brush, star(5, 17, 8.5), PLUM);
        neon(brush, star(5, 12, 5.5), AMBER);
      },
      { pair: true, pivot: [44, 4], sway: [0.18, 0.06], lostAt: [2, 3] },
    ),
    piece([-62, -44, 62, 36], (brush) => {
      hull(brush, roundedRect(0, 26, 26, 18, 4), IRON);
      vents(brush, 0, 29, 16, 2);
      paintDisc(brush, 8, 61, 17, CHROME, AQUA);
      hull(brush, 'M0-44L14-34H40L46-27V2L40 9H0Z', PLUM, BOTH);
      hull(brush, roundedRect(0, -12, 74, 28, 5), 0x140c30, { outline: 0.6, rim: INK });
      neon(brush, 'M8-13L28-21L25-12L12-10Z', PINK, 2, true);
      neon(brush, 'M0-2l5-4l5 4l5-4l5 4l6-5', AQUA, 1.6, true);
    }),
    ...chasers(
      [
        [0, -38],
        [10, -31],
        [21, -30],
        [32, -30],
        [41, -24],
        [41, -12],
        [41, 0],
        [32, 5.5],
        [21, 5.5],
        [10, 5.5],
        [0, 5.5],
      ],
      AMBER,
    ),
    halo(0, -12, 40, darken(PINK, 0.5)),
  ],
};

export const saucers = { blinker, saucer, projector, carrier, marquee };
