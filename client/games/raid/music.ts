import { instruments } from '../../audio/instruments.ts';
import type { SoundEffect } from '../../audio/sound-effects.ts';
import type { Tune } from '../../audio/tune.ts';

export const cannonSound: SoundEffect = {
  tones: [
    { wave: 'square', volume: 0.1, hz: 620, toHz: 140, seconds: 0.11, filter: { hz: 2400 } },
    { wave: 'triangle', volume: 0.16, hz: 170, toHz: 60, seconds: 0.09 },
  ],
  vary: 0.04,
};

const gallop = { chords: 'Em Em C B', bass: '1 . 1 1 5 . 1 1', drums: 'k h kh h s h kh h' };
const pursuit = { ...gallop, arp: '1 3 5 8 5 3 8 5' };

/** A western with a flying saucer in it: a galloping bass under a whistled line. */
export const saucerTrail: Tune = {
  bpm: 138,
  voices: { lead: instruments.flute, arp: instruments.pluck, bass: instruments.synthBass },
  sections: [
    gallop,
    { ...gallop, lead: 'e5 - - b5 - - a5 g5 | a5 b5 e5 - - - . . | e5 - - c6 - - b5 a5 | b5 - f#5 - d#5 - . .' },
    { ...pursuit, lead: 'e5 - - b5 - - a5 g5 | a5 b5 e6 - - - d6 b5 | c6 - - g5 - - e5 g5 | f#5 - - - b4 - . .' },
    {
      ...pursuit,
      chords: 'Am Em C D Am Em C B',
      lead: `a5 - c6 - e6 - c6 a5 | g5 - b5 - - - e5 - | g5 - e5 g5 c6 - b5 - | a5 - f#5 - d5 - . . |
             a5 - c6 - e6 - d6 c6 | b5 - g5 - - - e5 f#5 | g5 - - e5 - - g5 a5 | b5 - - - d#6 - - -`,
    },
    { ...pursuit, drums: 'k . . h s . h o' },
  ],
};
