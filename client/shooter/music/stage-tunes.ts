import { instruments } from '../../audio/instruments.ts';
import type { Tune } from '../../audio/tune.ts';
import { DISCO, GALLOP, HALF_TIME, ROCK } from './drums.ts';

const sunrise = { bass: '1 1 8 1 1 1 8 5', arp: '1 5 8 5 10 8 5 8', drums: ROCK };

/** D major. The last stage's tune repeats its opening in the minor. */
export const dawnTune: Tune = {
  bpm: 140,
  sections: [
    {
      ...sunrise,
      chords: 'D G Bm A',
      drums: 'kc . h . k . h . | k . h . k . h . | kh h kh h kh h kh h | k s k s s s s s',
    },
    {
      ...sunrise,
      chords: 'D A Bm G D A G A',
      lead: `d5 - - a4 d5 - e5 f#5 | e5 - - - a4 - - . | b4 - - f#4 b4 - c#5 d5 | b4 - - - g4 - a4 b4 |
             d5 - - a4 d5 - e5 f#5 | a5 - - - e5 - f#5 g5 | g5 - f#5 - d5 - b4 d5 | e5 - - - - - . .`,
    },
    {
      ...sunrise,
      chords: 'G A F#m Bm G A Dsus4 D',
      arp: '1 3 5 8 10 8 5 3 1 3 5 8 10 12 10 8',
      lead: `b5 - - a5 - - g5 - | a5 - - e5 - - c#5 e5 | f#5 - - a5 - - c#6 - | b5 - - - f#5 - . f#5 |
             g5 - a5 b5 - - d6 - | c#6 - b5 a5 - - e5 - | g5 - - - a5 - g5 - | f#5 - - - - - . .`,
    },
    {
      ...sunrise,
      chords: 'Bm7 Gmaj7 Em7 A',
      bass: '1 - - 5',
      drums: HALF_TIME,
      lead: 'f#5 - d5 b4 | f#5 - d5 b4 | g5 - e5 b4 | c#5 - e5 -',
    },
  ],
};

const cruise = { bass: '1 . 8 1 . 1 8 . 1 . 8 1 . 5 8 5', arp: '8 5 10 5 12 5 10 5 8 5 10 5 14 12 10 5', drums: DISCO };

export const cityTune: Tune = {
  bpm: 126,
  voices: { lead: instruments.chip },
  sections: [
    { ...cruise, chords: 'F#m7 F#m7 Dmaj7 E' },
    {
      ...cruise,
      chords: 'F#m7 F#m7 Dmaj7 E F#m7 F#m7 Bm7 C#m7',
      lead: `. c#5 e5 f#5 - e5 f#5 a5 | - f#5 - e5 c#5 - . . | . a4 c#5 d5 - c#5 d5 f#5 | e5 - - b4 - - . . |
             . c#5 e5 f#5 - e5 f#5 a5 | - b5 - a5 f#5 - e5 - | d5 - f#5 a5 - f#5 d5 - | e5 - - g#5 - - . .`,
    },
    {
      ...cruise,
      chords: 'Dmaj7 E C#m7 F#m7 Bm7 E F#m C#7',
      lead: `a5 - - c#6 - - a5 - | b5 - - g#5 - - e5 - | g#5 - - b5 - - g#5 e5 | a5 - g#5 f#5 - - . . |
             f#5 - - a5 - - d6 - | b5 - - g#5 - - b5 - | c#6 - - a5 - - f#5 - | g#5 - - - f5 - c#5 -`,
    },
    { ...cruise, chords: 'Bm7 C#m7 Dmaj7 E', bass: '1 - - . . . 1 5', drums: HALF_TIME },
  ],
};

const snowfall = { bass: '1 - - 1 - - 5 -', arp: '1 5 8 10 14 10 8 12 10 15 12 10', drums: HALF_TIME };

export const glacierTune: Tune = {
  bpm: 118,
  voices: { lead: instruments.bell, arp: instruments.glass, bass: instruments.roundBass },
  sections: [
    { ...snowfall, chords: 'Em7 Cmaj7 Am7 Bm7', drums: 'k . h .' },
    {
      ...snowfall,
      chords: 'Em7 Cmaj7 G D Em7 Cmaj7 Am7 Bsus4',
      lead: `b5 - e6 - b5 - g5 a5 | b5 - - - e5 - - - | d5 - g5 - b5 - d6 b5 | a5 - - - f#5 - - - |
             b5 - e6 - f#6 - g6 f#6 | e6 - - - b5 - g5 - | a5 - c6 - e6 - c6 a5 | b5 - - - - - . .`,
    },
    {
      ...snowfall,
      chords: 'Cmaj7 D Bm7 Em Am7 D Gmaj7 B7',
      drums: 'kh h sh h h kh sh h',
      bass: '1 - 8 1 - 1 5 8',
      lead: `g6 - - e6 - - b5 - | f#6 - - d6 - - a5 - | f#6 - - d6 - b5 a5 b5 | g5 - - - b5 - e6 - |
             e6 - - c6 - - a5 - | d6 - - a5 - - f#5 a5 | b5 - d6 - f#6 - d6 - | d#6 - - - b5 - f#5 -`,
    },
  ],
};

const gale = { bass: '1 . 1 1 1 . 1 1 1 . 1 1 8 . 5 5', arp: '8 5 3 5 8 5 10 5', drums: GALLOP };

export const thunderTune: Tune = {
  bpm: 156,
  sections: [
    { ...gale, chords: 'Cm Cm Ab G', drums: 'kc . t t k . t t | k . t t k t s s' },
    {
      ...gale,
      chords: 'Cm Cm Ab Bb Cm Cm Fm G',
      lead: `c5 - - g4 c5 d5 eb5 - | d5 c5 - g4 - - . . | c5 - - ab4 c5 d5 eb5 - | f5 - eb5 - d5 - bb4 - |
             c5 - - g4 c5 d5 eb5 - | g5 - - f5 eb5 - d5 eb5 | f5 - - c5 ab5 - g5 f5 | g5 - - - b4 - d5 -`,
    },
    {
      ...gale,
      chords: 'Ab Bb Gm Cm Fm Ab Gsus4 G',
      lead: `ab5 - - - eb5 - ab5 - | bb5 - - - f5 - d5 - | g5 - - bb5 - - d6 - | c6 - - g5 - - eb5 - |
             f5 - ab5 - c6 - ab5 - | eb6 - - - c6 - ab5 - | d6 - - - c6 - - - | b5 - - - g5 f5 eb5 d5`,
    },
    {
      ...gale,
      chords: 'Cm Db Cm G',
      bass: '1 - - 1 - - 1 -',
      drums: HALF_TIME,
      lead: 'g4 - - - | ab4 - f4 - | g4 - eb4 - | d4 - - -',
    },
  ],
};

const ascent = { bass: '1 1 1 8 1 1 5 8', arp: '1 5 8 12 15 12 8 5 1 5 10 12 15 12 10 5', drums: ROCK };

export const orbitTune: Tune = {
  bpm: 146,
  voices: { arp: instruments.glass },
  sections: [
    { ...ascent, chords: 'Dsus2 Bbmaj7 Gm7 Asus4', bass: '1', drums: 'c | . | k k | k k k k' },
    {
      ...ascent,
      chords: 'Dm Am Bb Gm Dm F Gm A',
      lead: `d5 - - a4 d5 - e5 f5 | e5 - - - a4 - - . | bb4 - - f4 bb4 - c5 d5 | bb4 - - - g4 - a4 bb4 |
             d5 - - a4 d5 - e5 f5 | a5 - - - c5 - f5 a5 | g5 - f5 - d5 - bb4 d5 | e5 - - - c#5 - e5 -`,
    },
    {
      ...ascent,
      chords: 'Bb C Am Dm Bb C Dsus4 D',
      drums: DISCO,
      lead: `bb5 - - a5 - - f5 - | g5 - - e5 - - c5 e5 | e5 - - a5 - - c6 - | d6 - - - a5 - . f5 |
             f5 - g5 bb5 - - d6 - | e6 - d6 c6 - - g5 - | g5 - a5 - d6 - - - | d6 - - - - - . .`,
    },
  ],
};
