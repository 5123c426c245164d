import { instruments } from '../../audio/instruments.ts';
import type { Tune } from '../../audio/tune.ts';

const BREAKBEAT = 'kh . h . sh . h k h . kh . sh . h h | kh . h . sh . h k h . kh . sh . s ts';
const DRIVE = 'kc h sh h kh kh sh o | kh h sh h kh kh sh o | kh h sh h kh kh sh o | kh h sh h k s ts t';
const spar = { bass: '1 . 1 8 . 1 . 1 8 . 1 . 5 . 7 8', arp: '1 5 8 5 10 5 8 5', drums: BREAKBEAT };

/** E minor. The verse is a call, and an answer an octave away. */
export const duelTune: Tune = {
  bpm: 150,
  voices: { lead: instruments.brass, arp: instruments.pluck, bass: instruments.synthBass },
  sections: [
    { ...spar, chords: 'Em Em C B7' },
    {
      ...spar,
      chords: 'Em Em C D Em Em Am B7',
      lead: `e5 . e5 g5 - a5 b5 - | e4 . e4 g4 - a4 b4 - | c6 - b5 g5 - e5 g5 - | a4 - f#4 d4 - f#4 a4 - |
             e5 . e5 g5 - a5 b5 d6 | b4 . b4 a4 - g4 e4 - | a5 - c6 - b5 a5 g5 a5 | b5 - - - d#5 - f#5 -`,
    },
    {
      chords: 'C D Bm Em C D Bsus4 B',
      bass: '1 1 8 1 1 8 1 5',
      arp: '1 3 5 8 10 8 5 3 1 3 5 8 10 12 10 8',
      drums: DRIVE,
      lead: `g5 - - e6 - - d6 c6 | d6 - - a5 - - f#5 a5 | b5 - - d6 - - b5 a5 | g5 - f#5 g5 e5 - . . |
             g5 - - e6 - - d6 c6 | d6 - - f#6 - - e6 d6 | e6 - - - b5 - e6 - | d#6 - - - - - . .`,
    },
    {
      chords: 'Am7 Em7 Cmaj7 D Am7 Em7 F B7',
      bass: '1 - - 1 . 5 8 -',
      arp: '8 5 10 5 12 5 10 5',
      drums: 'kh . h . sh . h k | kh . h k sh . h h',
      lead: `c5 - e5 g5 | b4 - - . | e5 - g5 b5 | a5 - - . | c6 - b5 a5 | g5 - e5 g5 | a5 - c6 a5 | b5 a5 f#5 d#5`,
    },
    {
      ...spar,
      chords: 'Em G C B7',
      drums: DRIVE,
      lead: 'b5 b5 . b5 e6 - b5 - | b4 b4 . b4 d5 - b4 - | c6 c6 . c6 e6 - g6 - | f#6 - d#6 - b5 a5 g5 f#5',
    },
  ],
};

const chase = {
  bass: '1 1 8 1 1 8 1 8',
  arp: '1 8 5 8 1 8 5 8 3 8 5 8 3 10 5 8',
  drums: 'kh h ksh h kh h ksh o | kh h ksh h kh s kts ts',
};

/** The duel's call, faster, over a chord that grinds a semitone above it. */
export const suddenDeathTune: Tune = {
  bpm: 178,
  voices: { lead: instruments.chip, arp: instruments.pluck, bass: instruments.synthBass },
  sections: [
    { ...chase, chords: 'Em F', lead: 'b5 e5 b5 e5 | c6 f5 c6 f5' },
    {
      ...chase,
      chords: 'Em F Em F Am Bb B B7',
      lead: `e5 . e5 g5 - a5 b5 - | c6 - a5 f5 - a5 c6 - | e5 . e5 g5 - b5 e6 - | f6 - e6 c6 - a5 f5 - |
             a5 . a5 c6 - d6 e6 - | f6 - d6 bb5 - d6 f6 - | f#6 - d#6 b5 f#6 - d#6 b5 | a5 b5 a5 f#5 d#5 f#5 b4 -`,
    },
    {
      ...chase,
      chords: 'C D#dim Em B7',
      lead: 'e6 - - g6 - - e6 - | d#6 - - f#6 - - a5 - | b5 - e6 - g6 - e6 - | f#6 f#6 . f#6 b5 - - -',
    },
  ],
};
