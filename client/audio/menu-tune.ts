import { instruments } from './instruments.ts';
import type { Tune } from './tune.ts';

const waiting = { chords: 'Fmaj7 G Em7 Am7', bass: '1 - - 1 . . 5 -', arp: '1 5 7 10 12 10 7 5' };
const groove = { ...waiting, drums: 'k . h k s . h h' };

/** It is slow and calm, because it may loop for a long time in the lobby. */
export const menuTune: Tune = {
  bpm: 104,
  voices: { lead: instruments.flute, arp: instruments.glass, bass: instruments.roundBass },
  sections: [
    waiting,
    { ...groove, lead: 'a4 - c5 e5 - - c5 e5 | d5 - - b4 - - g4 a4 | b4 - d5 g5 - - e5 d5 | e5 - - - - - . .' },
    { ...groove, lead: 'a4 - c5 e5 - - g5 a5 | g5 - - d5 - - b4 d5 | e5 - d5 b4 - - g4 b4 | a4 - - - - - . .' },
    {
      ...groove,
      chords: 'Dm7 Em7 Fmaj7 G Dm7 Em7 Gsus4 G',
      lead: `f5 - - e5 - - d5 - | g5 - - e5 - - b4 - | a5 - - g5 - - e5 c5 | d5 - - - - - . . |
             f5 - - e5 - - d5 - | g5 - - a5 - - b5 - | c6 - - - g5 - d5 - | b4 - - - - - . .`,
    },
    groove,
  ],
};
