import { type Art, art, artBy } from '../../render/art.ts';
import { css, darken, GOLD, INK, lighten, WHITE } from '../../render/colours.ts';
import { BOTH, fill, glow, gradient, hull, lens, line, oval, radially, roundedRect, star } from '../../render/paint.ts';

const STEEL = 0x59648c;
const IRON = 0x333a58;
const PANEL = { mirror: true, outline: 1 } as const;
export const DRONE_COLOUR = 0xb79cf0;
export const FUEL_COLOUR = 0xff7a24;

export const DRONE: Art = art(34, 34, (brush) => {
  hull(brush, 'M0 6H5L3 15L0 11Z', IRON, PANEL);
  hull(brush, 'M0-12Q11-11 11 0Q11 8 0 10Z', DRONE_COLOUR, PANEL);
  line(brush, 'M4-10Q9-2 6 7', INK, 0.8, { mirror: true, alpha: 0.45 });
  hull(brush, roundedRect(0, -12, 8, 4, 1.5), STEEL, { outline: 0.9 });
  lens(brush, 0, 0, 5, 0xff4a7a);
});

/** It hinges at its centre, and points along +x. */
export const DRONE_WING: Art = art(30, 20, (brush) => hull(brush, 'M0-3L13-7L10 1L5 6L0 3Z', 0x7c70c0, { outline: 1 }));

/** A fuel tank with hazard stripes and a flame on it. */
export const TANKER: Art = art(56, 56, (brush) => {
  hull(brush, roundedRect(19, 0, 8, 20, 3), STEEL, PANEL);
  hull(brush, roundedRect(0, -19, 12, 7, 2), STEEL, { outline: 1 });
  hull(brush, oval(0, 0, 18), GOLD, { glow: 7 });
  radially(brush, 8, () => fill(brush, 'M-4-17.5L3-17.7L6-11L0-12Z', INK));
  hull(brush, oval(0, 0, 12), 0xf04a1c, { outline: 1 });
  fill(brush, 'M1-9Q2-4 6 0Q8 7 0 8Q-8 7-5-1L-3 1Q-3-5 1-9Z', 0xffe27a, { glow: 3 });
  fill(brush, 'M0 0Q5 6 0 7Q-4 6 0 0Z', 0xf04a1c);
});

/** Its radius is 100. */
export const BLAST_RING: Art = art(208, 208, (brush) => {
  const haze = brush.createRadialGradient(0, 0, 60, 0, 0, 100);
  haze.addColorStop(0, css(WHITE, 0));
  haze.addColorStop(1, css(WHITE, 0.16));
  brush.fillStyle = haze;
  brush.fill(new Path2D(oval(0, 0, 100)));
  radially(brush, 24, () => line(brush, 'M-7-99.7H7', WHITE, 1.8));
});

/** Its body's radius is 20. It has a face, so that it reads as something to shoot and not as a bullet. */
export const fireballArt = artBy((colour: number) =>
  art(48, 48, (brush) => {
    hull(brush, oval(0, 0, 20), darken(colour, 0.3), { outline: 1.8, rim: WHITE });
    glow(brush, 0, 8, 16, lighten(colour, 0.6), 0.9);
    fill(brush, 'M2-1L15-9Q16 2 8 3Z', INK, BOTH);
    fill(brush, 'M5-1L13-5.5Q13 1 8 1Z', 0xfff0a0, BOTH);
    fill(brush, 'M0 10L3 7L6 10L11 6Q8 16 0 16Z', INK, BOTH);
  }),
);

export const CORONA: Art = art(76, 76, (brush) => {
  radially(brush, 9, () => fill(brush, 'M-9-17Q-8-27 6-33Q2-25 9-17Z', WHITE, { glow: 4 }));
});

/** Four corners around a target, 25 from its centre. */
export const BRACKETS: Art = art(60, 60, (brush) => radially(brush, 4, () => line(brush, 'M15-25H25V-15', WHITE, 2)));

export const gunshipHull = artBy((colour: number) =>
  art(100, 132, (brush) => {
    hull(brush, 'M8-34H24L21-56H11Z', IRON, PANEL);
    fill(brush, roundedRect(16, -56, 9, 3, 1), colour, { mirror: true, glow: 5 });
    hull(brush, 'M12 20L28 14L24 48L16 60Z', darken(colour, 0.2), PANEL);
    hull(brush, 'M0-48L20-42L40-16L38 14L18 36L0 44Z', STEEL, BOTH);
    hull(brush, 'M0-44L15-39L24-22L0-27Z', colour, PANEL);
    hull(brush, 'M27-18L36-13L34 11L26 19Z', 0xc4cce4, PANEL);
    line(brush, 'M29-8H34M29-2H34M29 4H33', INK, 1.4, BOTH);
    hull(brush, 'M0 26L14 24L10 36L0 41Z', 0xc4cce4, PANEL);
    hull(brush, oval(0, 0, 23), IRON);
    lens(brush, 0, 0, 13, colour);
  }),
);

/** It hinges at its centre, and points along +x. Its fan is 52 along it. */
export const gunshipWing = artBy((colour: number) =>
  art(170, 84, (brush) => {
    hull(brush, 'M0-16L44-27L82-10L72 22L60 36L48 20L0 14Z', STEEL);
    hull(brush, 'M62-18L82-10L72 22L60 36L66 8Z', colour, { outline: 1 });
    line(brush, 'M8-9L28-14M8 8L28 11', colour, 2.5, { glow: 4 });
    hull(brush, oval(52, -2, 17), 0x151a30, { rim: 0xc4cce4 });
  }),
);

export const GUNSHIP_FAN: Art = art(34, 34, (brush) => {
  radially(brush, 5, () => hull(brush, 'M-1 0L-4-14H4L2 0Z', 0xa8b2d4, { outline: 0.5 }));
  hull(brush, oval(0, 0, 3.5), GOLD, { outline: 0.8 });
});

export const GUNSHIP_COLLAR: Art = art(52, 52, (brush) => {
  radially(brush, 8, () => hull(brush, 'M-4-16L-3-23H3L4-16Z', GOLD, { outline: 0.7 }));
});

/** It points down. */
export const GUNSHIP_TURRET: Art = art(26, 60, (brush) => {
  hull(brush, roundedRect(3.5, 15, 4, 24, 1), 0xc4cce4, PANEL);
  hull(brush, star(3, 9, 9), IRON, { rim: 0xc4cce4 });
  fill(brush, oval(0, 0, 3), 0xff4a7a, { glow: 3 });
});

export const GHOST: Art = art(56, 64, (brush) => {
  brush.fillStyle = gradient(brush, -20, 28, [WHITE, css(WHITE, 0.8), css(WHITE, 0.15)]);
  brush.fill(new Path2D('M-15-4A15 16 0 0 1 15-4L24 6L16 7L17 26L9 19L4 28L-2 19L-9 27L-12 18L-18 23L-16 7L-24 6Z'));
  fill(brush, oval(6, -5, 3, 4.5), INK, BOTH);
  fill(brush, oval(0, 5, 2.5, 3), INK);
});
