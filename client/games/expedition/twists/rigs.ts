import { DANGER, darken, lighten } from '../../../render/colours.ts';
import { BOTH, hull, lens } from '../../../render/paint.ts';
import { exhaust, IRON, THIN } from '../../../shooter/enemy-art/details.ts';
import { piece, type Rig } from '../../../shooter/enemy-art/rig.ts';
import { RIGS } from '../../../shooter/stage-themes.ts';
import { FIRE, paintRock, paintVeins, ROCK } from './art.ts';

const RUST = 0xd0443c;

const rammer: Rig = {
  colour: RUST,
  steers: true,
  pieces: [
    exhaust(0, -12, 4, FIRE),
    piece(19, (brush) => {
      hull(brush, 'M5-6L16-15L14 3L7 8Z', IRON, { ...BOTH, ...THIN });
      hull(brush, 'M0 4H9L0 19Z', lighten(IRON, 0.6), { ...BOTH, ...THIN });
      hull(brush, 'M0-13H6L11 0L9 7H0Z', RUST, { ...BOTH, glow: 4 });
      lens(brush, 0, -2, 4.5, DANGER);
    }),
  ],
};

const meteor: Rig = { colour: ROCK, pieces: [piece(18, (brush) => paintRock(brush, 15, ROCK, 1), { spin: 0.03 })] };

const boulder: Rig = {
  colour: ROCK,
  pieces: [
    piece(
      40,
      (brush) => {
        paintRock(brush, 34, darken(ROCK, 0.15), 2);
        paintVeins(brush);
      },
      { spin: -0.008 },
    ),
  ],
};

/** The library's enemies, and the twists' own. */
export const EXPEDITION_RIGS: ReadonlyMap<string, Rig> = new Map([
  ...RIGS,
  ...Object.entries({ rammer, meteor, boulder }),
]);
