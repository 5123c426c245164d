import { instruments } from '../../audio/instruments.ts';
import type { SoundEffect } from '../../audio/sound-effects.ts';
import type { Tune } from '../../audio/tune.ts';

const GALLOP = '1 . 1 1 1 . 1 1 1 . 1 1 5 . 8 5';
const DRIVE = '1 1 8 1 1 1 8 5';
const BEAT = 'kh h sh h kh kh sh h';
const BEAT_WITH_FILL = `${BEAT} | ${BEAT} | ${BEAT} | kh h sh h k s t t`;

/** A march in D minor: take-off, the patrol's theme, a lull above the clouds, and the theme's answer. */
export const nightPatrol: Tune = {
  bpm: 148,
  voices: { lead: instruments.brass },
  sections: [
    { chords: 'Dm Dm Bb C', bass: DRIVE, arp: '1 5 8 5 10 5 8 5', drums: 'kh h kh h kh h kh o' },
    {
      chords: 'Dm Dm Bb C Dm F Gm A',
      lead: `d5 - - a4 d5 - e5 f5 | a5 - - - g5 f5 e5 f5 | d5 - - bb4 d5 - f5 - | e5 - - - c5 - g4 - |
        d5 - - a4 d5 - e5 f5 | c6 - - - a5 g5 f5 a5 | bb5 - a5 - g5 - d5 g5 | a5 - - - c#5 - e5 -`,
      bass: GALLOP,
      arp: '1 5 8 5 10 5 8 5',
      drums: BEAT_WITH_FILL,
    },
    {
      chords: 'Bb F Gm Dm Bb F Gm A',
      lead: 'f5 - - d5 | c5 - a4 c5 | d5 - g5 f5 | a5 - - . | bb5 - a5 f5 | a5 - f5 c5 | d5 e5 f5 g5 | e5 - - .',
      bass: '1 - - 1 5 - 8 -',
      arp: '1 5 8 10 12 10 8 5',
      drums: 'kh h h h sh h h o',
    },
    {
      chords: 'Bb C F Dm Gm Bb A A',
      lead: `bb5 - - f5 bb5 - c6 d6 | c6 - - g5 e5 - g5 - | a5 - - f5 a5 - bb5 c6 | a5 - - f5 d5 - f5 - |
        g5 - a5 bb5 - a5 g5 - | f5 - g5 a5 - g5 f5 - | e5 - - a5 - - c#6 - | e6 - - - - - . .`,
      bass: GALLOP,
      arp: '8 5 10 5 12 5 10 5',
      drums: BEAT_WITH_FILL,
    },
  ],
};

export const balloonPop: SoundEffect = {
  tones: [{ wave: 'square', volume: 0.14, hz: 900, toHz: 140, seconds: 0.07 }],
};
