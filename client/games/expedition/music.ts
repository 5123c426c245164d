import { instruments } from '../../audio/instruments.ts';
import type { Tune } from '../../audio/tune.ts';

const backing = { bass: '1 . . 1 . 5 8 .', arp: '8 5 10 5 12 5 10 5', drums: 'k h . h s h k h' };

/** It plays while the team chooses. A draft and a vote last about as long as the first two sections. */
export const draftTune: Tune = {
  bpm: 116,
  voices: { lead: instruments.bell, arp: instruments.glass, bass: instruments.roundBass },
  sections: [
    {
      ...backing,
      chords: 'Dmaj7 E F#m7 Amaj7',
      lead: 'f#5 a5 c#6 - a5 - e6 - | b5 - g#5 b5 - - e5 . | f#5 a5 c#6 - e6 - c#6 a5 | g#5 - - e5 - - . .',
    },
    {
      ...backing,
      chords: 'Bm7 C#m7 Dmaj7 Esus4',
      lead: 'd5 f#5 b5 - a5 - f#5 - | e5 g#5 c#6 - b5 - g#5 - | f#5 a5 d6 - c#6 - a5 c#6 | b5 - - - e6 - . .',
      drums: 'kh h h h sh h kh h | kh h h h sh h kh o',
    },
    {
      ...backing,
      chords: 'Dmaj7 C#m7 Bm7 E',
      lead: 'c#6 - - a5 - - f#5 - | b5 - - g#5 - - e5 - | a5 - f#5 - d5 - f#5 a5 | g#5 - - - - - . .',
    },
  ],
};
