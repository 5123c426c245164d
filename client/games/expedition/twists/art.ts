import { Random } from '../../../../shared/math/random.ts';
import { type Art, art, artBy, type Brush } from '../../../render/art.ts';
import { css, DANGER, darken, GOLD, INK, lighten, WHITE } from '../../../render/colours.ts';
import { BOTH, fill, glow, gradient, hull, line, oval, radially, roundedRect, star } from '../../../render/paint.ts';

// What only the twists have. Whatever helps the team is green or gold, and has no white centre, as a bullet does.

export const FRIENDLY = 0x5cf0b4;
export const ROCK = 0x9a8478;
export const FIRE = 0xff8a3c;
const STEEL = 0x8fa6c8;
const CARGO = [0x2fa98a, 0xd9a04a, 0x4a86d9] as const;

/** It faces up, as the team's ships do. */
export const FREIGHTER: Art = art(92, 104, (brush) => {
  hull(brush, 'M0 14H30L37 22V38H24L20 30H0Z', darken(STEEL, 0.35), BOTH);
  hull(brush, 'M0-44Q11-43 14-28V34L9 42H0Z', STEEL, { ...BOTH, glow: 5 });
  for (const [row, colour] of CARGO.entries()) {
    hull(brush, roundedRect(20, -18 + 13 * row, 17, 11, 2), colour, { ...BOTH, outline: 1 });
    line(brush, `M16 ${-21 + 13 * row}v7m4-7v7m4-7v7`, INK, 0.8, { ...BOTH, alpha: 0.4 });
  }
  hull(brush, 'M0-36Q7-35 8-26H0Z', 0x173a52, { ...BOTH, outline: 0.8, rim: FRIENDLY });
  hull(brush, roundedRect(0, 2, 17, 24, 4), 0x1c2c48, { outline: 0.8 });
  line(brush, 'M-5 2H5M0-3V7', FRIENDLY, 3, { glow: 5 });
  line(brush, 'M0 24H7M0 28H7M0 32H7', INK, 1.3, { ...BOTH, alpha: 0.55 });
  fill(brush, oval(31, 24, 2), FRIENDLY, { ...BOTH, glow: 5 });
});
export const FREIGHTER_ENGINES: readonly (readonly [x: number, y: number])[] = [
  [-30, 38],
  [0, 42],
  [30, 38],
];

/** A lump of stone with craters. Its outline stays close to its hit circle. */
export function paintRock(brush: Brush, radius: number, colour: number, seed: number): void {
  const random = new Random(seed, 'rock');
  const corners = Array.from({ length: 11 }, (_, corner) => {
    const angle = ((corner + 0.5 * random.next()) * 2 * Math.PI) / 11;
    const reach = radius * (0.98 + 0.16 * random.next());
    return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
  });
  hull(brush, `M${corners.join('L')}Z`, colour, { glow: 3 });
  for (let crater = 0; crater < 4; crater++) {
    const angle = 1.7 * crater + random.next();
    const [x, y] = [0.55 * radius * Math.cos(angle), 0.55 * radius * Math.sin(angle)];
    const size = radius * (0.12 + 0.13 * random.next());
    fill(brush, oval(x, y + 0.25 * size, size), lighten(colour, 0.3), { alpha: 0.6 });
    fill(brush, oval(x, y, size), darken(colour, 0.55));
  }
}

/** The gold that marks a boulder as worth breaking. */
export function paintVeins(brush: Brush): void {
  const veins = 'M-2 0l-9-7l-3-11l-8-5M-2 0l11-5l6-12l9-2M-2 0l4 12l-7 8l2 10M2 12l13 3l9 7M-11-7l-10 9l-9 1';
  line(brush, veins, INK, 4.2);
  line(brush, veins, GOLD, 1.8, { glow: 5 });
  hull(brush, 'M-2-8L6 0L-2 8L-10 0Z', 0xe0a828, { outline: 1, glow: 6 });
}

/** Its head is at its centre, and it flies down. It is as bright as a bullet, since it is as deadly. */
export const COMET: Art = art(60, 260, (brush) => {
  for (const [half, length] of [
    [21, 125],
    [12, 85],
  ] as const) {
    brush.fillStyle = gradient(brush, -length, 0, [css(DANGER, 0), css(FIRE, 0.55), css(GOLD, 0.9)]);
    brush.fill(new Path2D(`M${-half} 0Q${-half} ${-length / 3} 0 ${-length}Q${half} ${-length / 3} ${half} 0Z`));
  }
  glow(brush, 0, 0, 30, FIRE);
  fill(brush, oval(0, 0, 18), INK);
  fill(brush, oval(0, 0, 16.5), FIRE);
  fill(brush, oval(0, 1.5, 11.5), WHITE, { glow: 4 });
});

export const FLARE: Art = art(56, 56, (brush) => {
  glow(brush, 0, 0, 28, FRIENDLY, 0.7);
  radially(brush, 8, () => line(brush, 'M0-16V-21', FRIENDLY, 2.2));
  hull(brush, oval(0, 0, 12), darken(FRIENDLY, 0.2));
  fill(brush, 'M2-8L-5 1.5H-1L-2 8L5-1.5H1Z', INK);
});

export const COIN: Art = art(32, 32, (brush) => {
  hull(brush, oval(0, 0, 10), 0xf0b830, { glow: 5 });
  line(brush, oval(0, 0, 7.6), 0x8a5a10, 0.9);
  fill(brush, star(5, 6, 2.6), 0x5a3608);
});

export const BEACON: Art = art(56, 56, (brush) => {
  hull(brush, roundedRect(16, 6, 15, 10, 1), 0x3a78c8, { ...BOTH, outline: 1 });
  line(brush, 'M13.5 1v10m5-10v10', INK, 0.8, { ...BOTH, alpha: 0.6 });
  hull(brush, roundedRect(0, 7, 13, 17, 3), STEEL);
  hull(brush, 'M0-9H11Q9 0 0 0Z', lighten(STEEL, 0.3), BOTH);
  line(brush, 'M0-9V-14', STEEL, 1.5);
  line(brush, 'M-5-17Q0-21 5-17M-9-21Q0-28 9-21', FRIENDLY, 1.8, { glow: 3 });
});

/** The edge of the relay's zone, in white. */
export const zoneArt = artBy((radius: number) =>
  art(2 * radius + 16, 2 * radius + 16, (brush) => {
    fill(brush, oval(0, 0, radius), WHITE, { alpha: 0.1 });
    line(brush, oval(0, 0, radius), WHITE, 1.2, { alpha: 0.7 });
    radially(brush, 12, () =>
      line(brush, `M-9 ${1 - radius}Q0 ${-radius - 1} 9 ${1 - radius}`, WHITE, 3.5, { glow: 4 }),
    );
  }),
);

export const GATE: Art = art(80, 80, (brush) => {
  fill(brush, oval(0, 0, 28), FRIENDLY, { alpha: 0.12 });
  line(brush, oval(0, 0, 28), INK, 6.5, { alpha: 0.7 });
  line(brush, oval(0, 0, 28), darken(FRIENDLY, 0.15), 3.5, { glow: 6 });
  line(brush, 'M-9 0L0-9L9 0M-9 10L0 1L9 10', FRIENDLY, 2.6, { alpha: 0.8 });
});

/** Brackets round a target, in white. Their radius is 50. */
export const RETICLE: Art = art(132, 132, (brush) =>
  radially(brush, 4, () => {
    const bracket = 'M-20-46Q0-54 20-46M0-50V-60';
    line(brush, bracket, INK, 5.5, { alpha: 0.7 });
    line(brush, bracket, WHITE, 2.6);
  }),
);
export const RETICLE_RADIUS = 50;

/** The outline and the eyes of an enemy that is not lit. */
export const unlitArt = artBy((radius: number) =>
  art(2 * radius + 14, 2 * radius + 14, (brush) => {
    line(brush, oval(0, 0, radius), lighten(DANGER, 0.15), 1.8, { glow: 5 });
    brush.scale(Math.sqrt(radius / 14), Math.sqrt(radius / 14));
    fill(brush, 'M2 1L9-4L8 2L3 3Z', lighten(DANGER, 0.3), { ...BOTH, glow: 4 });
  }),
);
