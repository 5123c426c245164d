import type { Seat } from '../../shared/protocol/match-state.ts';
import { SHIPS } from '../../shared/shooter/ships.ts';
import { type Art, art, artBy, type Brush } from '../render/art.ts';
import { css, darken, lighten, playerColour, WHITE } from '../render/colours.ts';
import { BOTH, fill, gradient, hull, line, oval, roundedRect } from '../render/paint.ts';
import type { ShipLook } from '../render/ship-layer.ts';
import { type ShotLook, tracer } from '../render/shots.ts';

export const SHIP_RADIUS = 20;

const PEARL = 0xdbe6f5;
const STEEL = 0x4a5a7c;
const PANEL = { mirror: true, outline: 1 } as const;

/** Each has its own silhouette: a crescent with a forked tail, a trident, and a broad shield. */
const PAINTERS: Readonly<Record<string, (brush: Brush, colour: number) => void>> = {
  swallow(brush, colour) {
    hull(brush, 'M0 4L4 6L8 21L0 12Z', darken(colour, 0.2), PANEL);
    hull(brush, 'M0-9Q16-9 21 11Q12 1 0 6Z', colour, PANEL);
    line(brush, 'M8-5Q14-3 17 3', darken(colour, 0.6), 1.2, BOTH);
    hull(brush, 'M0-19Q5-11 4.5 0L2.5 13H0Z', lighten(colour, 0.15), PANEL);
  },
  kestrel(brush, colour) {
    hull(brush, 'M0-4L12 3L18 18L9 12L0 11Z', colour, PANEL);
    hull(brush, 'M9 10V-4L11-18L13-4V12Z', darken(colour, 0.15), PANEL);
    fill(brush, roundedRect(11, 3, 4, 4), lighten(colour, 0.6), BOTH);
    hull(brush, 'M0-22L4-6L5 8L3 14H0Z', lighten(colour, 0.15), PANEL);
    fill(brush, 'M0-21L1.6-14H0Z', darken(colour, 0.55), BOTH);
  },
  owl(brush, colour) {
    hull(brush, 'M0 6L8 8L6 16L0 18Z', darken(colour, 0.25), PANEL);
    hull(brush, 'M0-8Q17-14 20 0L19 9L15 6L12 11L8 7L0 10Z', colour, PANEL);
    hull(brush, roundedRect(13, -4, 5.5, 15, 2.5), STEEL, PANEL);
    fill(brush, oval(13, -9, 1.6), lighten(colour, 0.6), { mirror: true, glow: 3 });
    hull(brush, 'M0-13L7-17Q9 2 3 13H0Z', lighten(colour, 0.15), PANEL);
  },
};

/** By a ship's place in `SHIPS`, and a seat's colour. */
export const shipArt = artBy((ship: number, colour: number) =>
  art(48, 48, (brush) => {
    PAINTERS[SHIPS[ship]?.id ?? '']?.(brush, playerColour(colour));
    hull(brush, 'M0-12Q3-9 2.6-4L0-2Z', 0x12305c, { mirror: true, outline: 0.5, rim: 0x9fe6ff });
  }),
);

/** What is left of a ship that is down: a capsule with a cross on it. */
export const POD: Art = art(28, 32, (brush) => {
  hull(brush, 'M0 2H7L11 13L0 9Z', STEEL, PANEL);
  hull(brush, roundedRect(0, 0, 15, 22, 7), PEARL);
  line(brush, 'M-4 0H4M0-4V4', 0x12305c, 2.6);
});

const FEATHER: Art = art(16, 40, (brush) => {
  brush.fillStyle = gradient(brush, -10, 20, [WHITE, css(WHITE, 0.4), css(WHITE, 0)]);
  brush.fill(new Path2D('M0-11Q6-2 0 20Q-6-2 0-11Z'));
});

const MISSILE: Art = art(14, 56, (brush) => {
  brush.fillStyle = gradient(brush, 4, 28, [css(WHITE, 0.6), css(WHITE, 0)]);
  brush.fillRect(-1.5, 4, 3, 24);
  fill(brush, 'M0-8L2.2-4V1L5 6H0Z', WHITE, BOTH);
});

export const SHOT_LOOKS: Readonly<Record<string, ShotLook>> = {
  feather: { art: FEATHER },
  lance: tracer(3.5, 26),
  'heavy-lance': tracer(7, 34),
  dart: tracer(4, 14),
  missile: { art: MISSILE },
};

/** `shipOf` gives a seat's index into `SHIPS`. */
export function shipLook(shipOf: (seat: Seat) => number): ShipLook {
  return {
    art: ({ seat }) => shipArt(shipOf(seat), seat.colour),
    radius: SHIP_RADIUS,
    engines: [{ x: 0, y: 13 }],
    flameScale: 0.65,
  };
}
