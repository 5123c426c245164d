import type { SoundEffect } from '../../audio/sound-effects.ts';
import { type Art, art } from '../../render/art.ts';
import { GOLD, INK, WHITE } from '../../render/colours.ts';
import { fill, glow, hull, line, oval, roundedRect } from '../../render/paint.ts';

const PINK = 0xffa9bd;
const PATCH = 0x2b2733;

export const COW: Art = art(72, 64, (brush) => {
  glow(brush, 0, 0, 32, GOLD, 0.6);
  line(brush, 'M-21-6q-7 1-6 11', WHITE, 2);
  for (const x of [-16, -9, 4, 11]) hull(brush, roundedRect(x, 13, 4.5, 12, 2), WHITE, { outline: 1 });
  hull(brush, oval(-3, 10, 4, 3.5), PINK, { outline: 1 });
  hull(brush, roundedRect(-3, -1, 38, 22, 9), WHITE);
  fill(brush, `${oval(-12, -5, 6, 5)}${oval(1, 3, 5, 4)}${oval(3, -8, 4, 3)}`, PATCH);
  hull(brush, 'M11-14L9-22L15-16ZM23-14L25-22L19-16Z', GOLD, { outline: 1 });
  hull(brush, oval(17, -8, 9, 9.5), WHITE);
  hull(brush, oval(18, -1, 8, 5), PINK, { outline: 1 });
  fill(brush, `${oval(14, -10, 1.6)}${oval(21, -10, 1.6)}${oval(15, -1, 1)}${oval(21, -1, 1)}`, INK);
});

export const moo: SoundEffect = {
  tones: [
    {
      wave: 'sawtooth',
      volume: 0.18,
      hz: 165,
      toHz: 112,
      seconds: 0.55,
      attack: 0.08,
      sustain: 0.8,
      filter: { hz: 350, toHz: 900 },
    },
  ],
};
