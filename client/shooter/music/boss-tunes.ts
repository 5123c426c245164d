import { instruments } from '../../audio/instruments.ts';
import type { Tune } from '../../audio/tune.ts';
import { DISCO, GALLOP, HALF_TIME, ROCK } from './drums.ts';

// Each has its own key, tempo and rhythm, and lasts over a minute, so that it plays at most twice in a usual fight.

const march = {
  bass: '1 . 5 . 1 . 5 8',
  arp: '. 8 . 8 . 8 10 8',
  drums: 'k . s s ks . s . k . s s ks . s s | k . s s ks . s . ks s s s ks . t t',
};

/** A march in G minor. Its motif is a bugle call: a dotted leap of a fourth. */
export const albatrossTune: Tune = {
  bpm: 132,
  voices: { bass: instruments.roundBass },
  sections: [
    { ...march, chords: 'Gm Gm Eb D', lead: 'g4 - - d4 g4 - . . | . | bb4 - - g4 eb5 - . . | d5 - - - a4 - f#4 -' },
    {
      ...march,
      chords: 'Gm Gm Cm Gm Eb Bb Cm D',
      lead: `d5 - - d5 g5 - - - | bb5 - - a5 g5 - d5 - | eb5 - - eb5 g5 - c6 - | bb5 - - a5 g5 - - . |
             bb4 - - bb4 eb5 - g5 - | f5 - - eb5 d5 - bb4 - | c5 - - d5 eb5 - g5 - | f#5 - - - d5 - . .`,
    },
    {
      ...march,
      chords: 'Gm Gm Cm F Bb Eb D7 Gm',
      lead: `d5 - - d5 g5 - - - | bb5 - - c6 d6 - bb5 - | c6 - - g5 eb6 - c6 - | a5 - - g5 f5 - - . |
             f5 - - f5 bb5 - d6 - | eb6 - - d6 bb5 - g5 - | a5 - - c6 a5 - f#5 - | g5 - - - g4 - . .`,
    },
    {
      chords: 'Bb F Gm Dm Eb Bb Cm F',
      bass: '1 - 5 -',
      arp: '1 5 8 10 12 10 8 5',
      drums: HALF_TIME,
      lead: `d5 - f5 - | c5 - - a4 | bb4 - d5 g5 | f5 - - - | g5 - bb5 g5 | f5 - d5 bb4 | c5 d5 eb5 g5 | f5 - - .`,
    },
    {
      ...march,
      chords: 'Eb F Gm Gm Cm Eb Dsus4 D',
      drums: ROCK,
      lead: `bb4 - - bb4 eb5 - g5 - | c5 - - c5 f5 - a5 - | d5 - - d5 g5 - bb5 - | d6 - - - bb5 - g5 - |
             eb6 - - d6 c6 - g5 - | bb5 - - a5 g5 - eb5 - | g5 - - - a5 - g5 - | f#5 - a5 - d6 - . .`,
    },
  ],
};

const strut = {
  bass: '1 . . 8 . . 1 . 7 . 8 . 5 . 1 8',
  arp: '. . 10 . . 12 . . 14 . . 12 . 10 . .',
  drums: DISCO,
};

/** Disco in B flat Dorian. Its motif starts off the beat, and turns on the raised sixth. */
export const neonQueenTune: Tune = {
  bpm: 138,
  voices: { lead: instruments.chip },
  sections: [
    { ...strut, chords: 'Bbm7 Eb7 Bbm7 F7', lead: '. | . . . . . g5 ab5 g5 | . | . . . . f5 eb5 c5 a4' },
    {
      ...strut,
      chords: 'Bbm7 Eb7 Bbm7 Eb7 Dbmaj7 Cm7 Fm7 F7',
      lead: `. bb5 . f5 ab5 - g5 f5 | g5 - . eb5 . db5 eb5 . | . bb5 . f5 ab5 - bb5 db6 | bb5 - . g5 - . . . |
             . c6 . ab5 f5 - ab5 c6 | bb5 - . g5 . eb5 g5 . | ab5 - f5 eb5 - c5 eb5 f5 | a5 - - f5 - . . .`,
    },
    {
      ...strut,
      chords: 'Gbmaj7 Ab Fm7 Bbm7 Ebm7 Ab7 Dbmaj7 F7',
      bass: '1 8 1 8 1 8 1 8',
      arp: '1 5 8 10 14 10 8 5 1 5 8 10 14 12 10 8',
      lead: `db6 - - bb5 - - f6 - | eb6 - - c6 - - ab5 - | c6 - - ab5 - - eb6 - | db6 - c6 bb5 - - . f5 |
             gb5 - bb5 db6 - bb5 gb5 - | ab5 - c6 eb6 - c6 ab5 - | f6 - - db6 - c6 ab5 - | a5 - c6 - eb6 - c6 a5`,
    },
    {
      ...strut,
      chords: 'Bbm7 Bbm7 Eb7 Eb7 Gbmaj7 Gbmaj7 Fsus4 F7',
      arp: undefined,
      drums: 'k . h . k . h h k . h . ks . h o',
      lead: `. bb4 . f4 ab4 - bb4 . | . | . eb5 . bb4 db5 - eb5 . | . |
             . gb5 . db5 f5 - gb5 . | . bb5 . f5 ab5 - bb5 . | c6 . c6 . c6 . bb5 . | a5 f5 a5 c6 eb6 - . .`,
    },
    {
      ...strut,
      chords: 'Bbm7 Eb7 Bbm7 Eb7 Gbmaj7 F7 Bbm7 Bbm7',
      lead: `. f6 . db6 eb6 - db6 bb5 | db6 - . bb5 . g5 bb5 . | . f6 . db6 eb6 - f6 ab6 | g6 - . eb6 - . . . |
             . f6 . db6 bb5 - db6 f6 | eb6 - . c6 . a5 c6 . | bb5 - f5 ab5 - bb5 - . | . . . . bb4 . bb4 .`,
    },
  ],
};

const procession = {
  bass: '1 - - - - 1 5 - - 8 - 5',
  arp: '8 12 15 10 12 15 8 12 15 10 15 12',
  drums: 'k . h h . h sh . h h . k | k . h h . k sh . h t t t',
};

/** Slow triplets in C sharp harmonic minor. Its motif is three bells that fall by step, and a leap back up. */
export const frostCrownTune: Tune = {
  bpm: 104,
  voices: { lead: instruments.bell, arp: instruments.glass },
  sections: [
    { ...procession, chords: 'C#m G#', drums: 'kc . t . | k . t t', lead: 'c#6 - g#5 - | c6 - - -' },
    {
      ...procession,
      chords: 'C#m Amaj7 F#m G# C#m E D G#7',
      lead: `e6 d#6 c#6 g#6 - - | e6 - - c#6 - g#5 | a5 g#5 f#5 c#6 - - | c6 - - g#5 - . |
             e6 d#6 c#6 g#6 - e6 | b5 - - g#5 a5 b5 | a5 - f#5 d6 - a5 | c6 - d#6 f#6 - -`,
    },
    {
      ...procession,
      chords: 'A B G#m C#m F#m B E G#7',
      drums: 'kh . h sh . h kh . k sh . h',
      lead: `c#6 - e6 a6 | f#6 - d#6 b5 | b5 - d#6 g#6 | e6 - - c#6 |
             a6 g#6 f#6 c#6 - - | f#6 e6 d#6 b5 - - | g#6 f#6 e6 b5 - e6 | d#6 - - c6 - g#5`,
    },
    {
      ...procession,
      chords: 'C#m C#m D D F#m D#dim G#sus4 G#',
      bass: '1',
      drums: 'k . . t | k . t t',
      lead: `e5 d#5 c#5 g#5 - - | . | f#5 e5 d5 a5 - - | . |
             a5 g#5 f#5 c#6 - - | a5 - f#5 c6 - a5 | c#6 - - d#6 - - | c6 - - - - .`,
    },
    {
      ...procession,
      chords: 'C#m A G#7 C#m',
      lead: 'e6 d#6 c#6 g#6 - - | a6 g#6 e6 c#6 - - | d#6 - c6 f#6 - d#6 | c#6 - - - - .',
    },
  ],
};

const squall = {
  bass: '1 1 . 1 1 . 1 1 8 8 . 1 1 . 5 1',
  arp: '1 8 5 1 8 5 1 8',
  drums: 'kh h s kh h s kh s | kh h s kh h s ts t',
};

/** E Phrygian, in beats of three, three and two. Its motif whirls round the flat second. */
export const tempestTune: Tune = {
  bpm: 184,
  sections: [
    {
      ...squall,
      chords: 'Em F Em F',
      drums: 'kc . . t . . t . | k . . t . . s s',
      lead: 'e4 - - f4 - - e4 - | . | b4 - - c5 - - b4 - | .',
    },
    {
      ...squall,
      chords: 'Em Em F Em Em G F Em',
      lead: `e5 f5 e5 b5 - - g5 - | e5 f5 e5 b4 - - . . | f5 g5 f5 c6 - - a5 - | g5 f5 e5 - - - . . |
             e5 f5 e5 b5 - - c6 - | d6 c6 b5 g5 - - b5 - | c6 b5 a5 f5 - - g5 f5 | e5 - - - - - . .`,
    },
    {
      ...squall,
      chords: 'Am Am Dm Am C Dm F B7',
      lead: `a5 b5 a5 e6 - - c6 - | a5 b5 a5 e5 - - . . | d6 e6 d6 a5 - - f5 - | c6 b5 a5 - - - . . |
             g5 a5 g5 c6 - - e6 - | f6 e6 d6 a5 - - d6 - | c6 - - a5 - - f5 - | f#5 - - a5 - - d#6 -`,
    },
    {
      chords: 'Cmaj7 Cmaj7 Em Em Fmaj7 Fmaj7 Dm7 B7',
      bass: '1 - - -',
      arp: '1 5 8 10 14 10 8 5',
      drums: 'k . h . | . . h h',
      lead: 'b5 - - - | g5 - e5 - | b4 - - - | - - e5 g5 | a5 - - - | e5 - c5 - | d5 - f5 a5 | b5 - d#5 f#5',
    },
    {
      ...squall,
      chords: 'C D Em Em C D B7 B7 Am Em F Em Dm F B7 B7',
      drums: GALLOP,
      lead: `e6 - - c6 - - g5 - | f#5 - - a5 - - d6 - | b5 c6 b5 e6 - - - - | g6 - - e6 - - b5 - |
             e6 - - g6 - - e6 - | d6 - - a5 - - f#5 - | b5 c6 b5 d#6 - - - - | f#6 - - d#6 - - b5 - |
             a5 b5 a5 e6 - - c6 - | g5 a5 g5 e6 - - b5 - | f5 g5 f5 c6 - - a5 - | e5 f5 e5 b5 - - g5 - |
             d5 f5 a5 d6 - - a5 - | f5 a5 c6 f6 - - c6 - | d#6 - - b5 - - a5 - | b5 a5 g5 f#5 e5 d#5 c5 b4`,
    },
    {
      ...squall,
      chords: 'Em F Em F Dm F Em Em',
      lead: `e5 f5 e5 e6 - - . . | f5 g5 f5 f6 - - . . | e6 f6 e6 b5 - - g5 - | a5 - - c6 - - a5 - |
             f5 - - d5 - - a4 - | c5 - - f5 - - g5 f5 | e5 - - - - - - - | .`,
    },
  ],
};

const siege = { bass: '1 1 8 1 1 8 1 5', arp: '1 5 8 5 10 5 8 5 1 5 8 5 12 10 8 5', drums: GALLOP };

/** D minor. Its motif climbs the chord, and near its end the first stage's tune breaks through in the major. */
export const mothershipTune: Tune = {
  bpm: 168,
  sections: [
    {
      ...siege,
      chords: 'Dm Eb Dm A',
      lead: 'd4 - - a4 | bb4 - g4 eb4 | d4 - f4 a4 | c#5 - - -',
      drums: 'kc . t t k t s s | k . t t k t s s',
    },
    {
      ...siege,
      chords: 'Dm Dm Eb Eb Gm Dm Edim A',
      lead: `d5 f5 a5 d6 - a5 f5 a5 | d6 - c#6 d6 a5 - f5 - | eb5 g5 bb5 eb6 - bb5 g5 bb5 | eb6 - d6 eb6 bb5 - g5 - |
             d6 - bb5 g5 - a5 bb5 - | a5 - f5 d5 - e5 f5 - | g5 - bb5 - c#6 - bb5 g5 | a5 - - - e5 - c#5 -`,
    },
    {
      ...siege,
      chords: 'Bb C F Dm Gm Bb Asus4 A',
      drums: DISCO,
      lead: `bb4 - - f5 bb5 - c6 d6 | c6 - - - g5 - e5 - | f5 - - c5 f5 - g5 a5 | a5 - - - d5 - e5 f5 |
             g5 - - d5 g5 - a5 bb5 | d6 - - - bb5 - d6 - | e6 - - - d6 - - - | c#6 - a5 - e5 - c#5 -`,
    },
    {
      chords: 'Dm Bbm Dm Abm Gm Ebm Edim A7',
      bass: '1 - - 1 - - 1 -',
      arp: '15 12 10 8',
      drums: HALF_TIME,
      lead: 'd4 f4 a4 d5 | db5 - bb4 - | d4 f4 a4 d5 | eb5 - b4 - | g4 bb4 d5 g5 | gb5 - eb5 - | e5 g5 bb5 c#6 | e6 - - -',
    },
    {
      ...siege,
      chords: 'Gm Gm Ab Ab Cm Gm Bb A7',
      lead: `g5 bb5 d6 g6 - d6 bb5 d6 | g6 - f#6 g6 d6 - bb5 - | ab5 c6 eb6 ab6 - eb6 c6 eb6 | ab6 - g6 ab6 eb6 - c6 - |
             g6 - eb6 c6 - d6 eb6 - | d6 - bb5 g5 - a5 bb5 - | f5 - bb5 - d6 - f6 - | e6 - c#6 - a5 - g5 e5`,
    },
    {
      ...siege,
      chords: 'D A Bm G D A Bb C Dm Eb Asus4 A',
      drums: ROCK,
      lead: `d5 - - a4 d5 - e5 f#5 | e5 - - - a4 - - . | b4 - - f#4 b4 - c#5 d5 | b4 - - - g4 - a4 b4 |
             d5 - - a4 d5 - e5 f#5 | a5 - - - e5 - f#5 g5 | bb5 - - - f5 - bb5 - | c6 - - - g5 - c6 - |
             d5 f5 a5 d6 - - - - | eb5 g5 bb5 eb6 - - - - | e6 - - - d6 - - - | c#6 - - - a5 - . .`,
    },
  ],
};
