import { instruments } from '../../audio/instruments.ts';
import { jingle, type SoundEffect } from '../../audio/sound-effects.ts';
import type { Section, Tune } from '../../audio/tune.ts';

export const footstep: SoundEffect = {
  tones: [{ wave: 'noise', volume: 0.14, seconds: 0.04, filter: { type: 'bandpass', hz: 700, q: 1 } }],
  vary: 0.2,
};

export const jump: SoundEffect = {
  tones: [{ wave: 'square', volume: 0.12, hz: 260, toHz: 780, seconds: 0.17, sustain: 0.3, filter: { hz: 2400 } }],
  vary: 0.04,
};

export const land: SoundEffect = {
  tones: [
    { wave: 'sine', volume: 0.24, hz: 130, toHz: 55, seconds: 0.1 },
    { wave: 'noise', volume: 0.16, seconds: 0.08, filter: { hz: 1200, toHz: 300 } },
  ],
};

export const slide: SoundEffect = {
  tones: [
    { wave: 'noise', volume: 0.3, seconds: 0.35, attack: 0.02, filter: { type: 'bandpass', hz: 2600, toHz: 700 } },
  ],
};

export const splat: SoundEffect = {
  tones: [
    { wave: 'noise', volume: 0.45, seconds: 0.22, filter: { type: 'bandpass', hz: 1500, toHz: 250, q: 2.5 } },
    { wave: 'sine', volume: 0.3, hz: 340, toHz: 70, seconds: 0.14 },
  ],
  urgent: true,
};

/** A charger is about to enter. */
export const snort: SoundEffect = {
  tones: [0, 0.17].flatMap((delay) => [
    {
      wave: 'sawtooth',
      volume: 0.24,
      hz: 85,
      toHz: 130,
      seconds: 0.14,
      delay,
      sustain: 0.4,
      filter: { hz: 900, q: 5 },
    },
    { wave: 'noise', volume: 0.25, seconds: 0.13, delay, filter: { type: 'bandpass', hz: 600, toHz: 1200, q: 2 } },
  ]),
  urgent: true,
};

export const faster: SoundEffect = { tones: jingle(instruments.flute, 'e5 g5 b5 e6', 0.07, 0.3), urgent: true };

const gallop: Section = {
  chords: 'Em D C D',
  bass: '1 . 1 1 5 . 1 1',
  arp: '. 8 . 10 . 8 12 10',
  drums: 'k . h h s . h h k . k h s . t t',
};
const theme: Section = {
  ...gallop,
  chords: 'Em D C D Em G Am B7',
  lead: `e5 - b4 e5 g5 - f#5 e5 | f#5 - d5 - a4 - - . | e5 - c5 e5 g5 - a5 g5 | f#5 - - - d5 - . . |
         e5 - b4 e5 g5 - a5 b5 | d6 - b5 - g5 - a5 b5 | c6 - b5 a5 e5 - a5 g5 | f#5 - d#5 - b4 - - .`,
};
const horizon: Section = {
  chords: 'C G D Em C G Am B7',
  lead: `g5 - - - c6 - - b5 | b5 - - a5 g5 - d5 - | f#5 - a5 - d6 - c6 - | b5 - - - - - g5 a5 |
         g5 - - - e6 - - d6 | d6 - - c6 b5 - g5 - | a5 b5 c6 - e6 - c6 a5 | b5 - - - d#6 - - -`,
  bass: '1 5 8 5 1 5 8 5',
  arp: '1 5 8 10 12 10 8 5',
  drums: 'kh h sh h kh kh sh o',
};

export const runnerTune: Tune = {
  bpm: 156,
  voices: { lead: instruments.flute, arp: instruments.pluck, bass: instruments.roundBass },
  sections: [gallop, theme, horizon, { ...gallop, chords: 'Am Em C B7', drums: 'k . t t k . t s' }, theme, horizon],
};
