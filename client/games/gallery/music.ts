import { instruments } from '../../audio/instruments.ts';
import type { SoundEffect } from '../../audio/sound-effects.ts';
import type { Tune } from '../../audio/tune.ts';

export const airRifle: SoundEffect = {
  tones: [
    { wave: 'noise', volume: 0.3, hz: 1000, seconds: 0.09, filter: { hz: 3800 } },
    { wave: 'triangle', volume: 0.22, hz: 260, toHz: 70, seconds: 0.08 },
  ],
  vary: 0.05,
};

export const emptyClick: SoundEffect = {
  tones: [{ wave: 'square', volume: 0.09, hz: 1500, toHz: 900, seconds: 0.03 }],
};

export const tinBell: SoundEffect = {
  tones: [
    { wave: 'sine', volume: 0.2, hz: 1320, seconds: 0.4 },
    { wave: 'sine', volume: 0.08, hz: 3170, seconds: 0.18 },
  ],
};

const oomPah = { chords: 'C G7 G7 C', bass: '1 . . . 5 . . .', arp: '. . 3 5 . . 3 8', drums: 'k . h . k . s h' };

/** A fairground polka. */
export const midway: Tune = {
  bpm: 132,
  voices: { lead: instruments.bell, arp: instruments.pluck, bass: instruments.roundBass },
  sections: [
    oomPah,
    {
      ...oomPah,
      lead: 'e5 d#5 e5 g5 c6 - g5 . | f5 e5 f5 g5 b5 - g5 . | d5 e5 f5 a5 g5 f5 d5 b4 | c5 . e5 . g5 - . .',
    },
    {
      ...oomPah,
      lead: 'e5 d#5 e5 g5 c6 - e6 . | d6 c6 b5 a5 g5 - f5 . | f5 g5 a5 b5 d6 b5 g5 f5 | e5 . g5 . c5 - . .',
    },
    {
      ...oomPah,
      chords: 'F C D7 G7 F C G7 C',
      lead: `a5 - a5 g#5 a5 . c6 . | g5 - g5 f#5 g5 . e5 . | f#5 a5 d6 a5 c6 a5 f#5 d5 | g5 . g5 . g5 a5 b5 g5 |
             a5 - a5 g#5 a5 . f6 . | e6 - c6 - g5 . e5 . | f5 d5 b5 g5 d6 . b5 . | c6 . g5 . c5 - . .`,
    },
    { ...oomPah, chords: 'Am E7 Dm G7' },
  ],
};

export const squeak: SoundEffect = {
  tones: [
    { wave: 'triangle', volume: 0.16, hz: 1100, toHz: 1900, seconds: 0.08 },
    { wave: 'triangle', volume: 0.14, hz: 1800, toHz: 900, seconds: 0.14, delay: 0.08 },
  ],
};
