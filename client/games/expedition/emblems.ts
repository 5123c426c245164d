import type { Sector } from '../../../shared/games/expedition/sector.ts';
import { type Art, art, artBy, type Brush, stamp } from '../../render/art.ts';
import { DANGER, darken, GOLD, INK } from '../../render/colours.ts';
import { BOTH, fill, hull, line, oval, radially } from '../../render/paint.ts';
import { BEACON, COIN, COMET, FREIGHTER, FRIENDLY, GATE, paintRock, paintVeins, ROCK } from './twists/art.ts';

/** A kind of sector, or an answer in the vote on flying on. */
export type EmblemId = Sector['twist'] | 'flyOn' | 'goHome';

interface Emblem {
  readonly colour: number;
  /** Paints within a radius of 20. */
  paint(brush: Brush, colour: number): void;
}

const EMBLEMS: Readonly<Record<EmblemId, Emblem>> = {
  swarm: {
    colour: 0xff9a5c,
    paint(brush, colour) {
      for (const [x, y] of [
        [-11, -7],
        [0, -11],
        [11, -7],
        [-6, 3],
        [6, 3],
        [0, 13],
      ]) {
        hull(brush, `M${x} ${y}m0 5l-5.5-9l5.5 2.5l5.5-2.5Z`, colour, { outline: 0.8 });
      }
    },
  },
  convoy: { colour: FRIENDLY, paint: (brush) => stamp(brush, FREIGHTER, 0, -1, 0.4) },
  meteors: {
    colour: 0xe0b48c,
    paint(brush) {
      stamp(brush, COMET, -11, -1, 0.22, 0.6);
      brush.translate(5, 3);
      brush.scale(0.35, 0.35);
      paintRock(brush, 34, ROCK, 2);
      paintVeins(brush);
    },
  },
  darkness: {
    colour: 0xa89cff,
    paint(brush, colour) {
      hull(brush, 'M3-16A16 16 0 1 0 15 6A13 13 0 0 1 3-16Z', colour);
      fill(brush, 'M10-11l1.4 3.6l3.6 1.4l-3.6 1.4l-1.4 3.6l-1.4-3.6l-3.6-1.4l3.6-1.4Z', GOLD, { glow: 3 });
    },
  },
  hunt: {
    colour: 0xff7ad0,
    paint(brush, colour) {
      line(brush, oval(0, 0, 13), colour, 2.4);
      radially(brush, 4, () => line(brush, 'M0-10V-18', colour, 2.6));
      hull(brush, 'M0-3L7-6L0 8Z', DANGER, { ...BOTH, outline: 0.8 });
    },
  },
  goldRush: {
    colour: GOLD,
    paint(brush) {
      for (const x of [-8, 8]) stamp(brush, COIN, x, -5, 0.8);
      stamp(brush, COIN, 0, 6, 1.05);
    },
  },
  relay: { colour: 0x6fd0ff, paint: (brush) => stamp(brush, BEACON, 0, 2, 0.76) },
  canyon: {
    colour: 0xb4e86a,
    paint(brush, colour) {
      hull(brush, 'M20-6L13-14L14 13L20 6Z', darken(colour, 0.3), { ...BOTH, outline: 0.8 });
      stamp(brush, GATE, 0, 0, 0.42);
    },
  },
  boss: {
    colour: DANGER,
    paint(brush, colour) {
      hull(brush, 'M0-11H6L14-17L13-6Q16 4 8 8V15H0Z', colour, BOTH);
      fill(brush, 'M2 0L10-4L9 3L3 4ZM0 5L1.8 9H0Z', INK, BOTH);
      line(brush, 'M0 12V15M4 12V15', INK, 1.2, BOTH);
    },
  },
  flyOn: {
    colour: GOLD,
    paint(brush, colour) {
      for (const y of [-16, -6, 4]) hull(brush, `M0 ${y}l12 9v5l-12-8Z`, colour, { ...BOTH, outline: 0.8 });
    },
  },
  goHome: {
    colour: FRIENDLY,
    paint(brush, colour) {
      hull(brush, 'M0-16L16-1H11V13H0Z', colour, BOTH);
      fill(brush, 'M-3.5 3h7v10h-7Z', INK);
    },
  },
};

export function emblemColour(id: EmblemId): number {
  return EMBLEMS[id].colour;
}

/** A round badge, 52 pixels across. */
export const emblemOf: (id: EmblemId) => Art = artBy((id: EmblemId) =>
  art(52, 52, (brush) => {
    const { colour, paint } = EMBLEMS[id];
    fill(brush, oval(0, 0, 23.5), darken(colour, 0.85));
    line(brush, oval(0, 0, 23.5), colour, 1.8, { glow: 2 });
    brush.clip(new Path2D(oval(0, 0, 22.5)));
    paint(brush, colour);
  }),
);
