import { instruments } from '../../audio/instruments.ts';
import { jingle, type SoundEffect } from '../../audio/sound-effects.ts';
import type { Section, Tune } from '../../audio/tune.ts';

export const bounce: SoundEffect = {
  tones: [
    { wave: 'sine', volume: 0.14, hz: 330, toHz: 294, seconds: 0.14 },
    { wave: 'noise', volume: 0.1, seconds: 0.025, filter: { type: 'bandpass', hz: 3200, q: 2 } },
  ],
  gapSeconds: 0.09,
};

export const nearMiss: SoundEffect = {
  tones: [
    { wave: 'noise', volume: 0.3, seconds: 0.2, attack: 0.04, filter: { type: 'bandpass', hz: 900, toHz: 6000, q: 3 } },
    ...jingle({ wave: 'triangle', volume: 0.14 }, 'a5 d6', 0.05, 0.12),
  ],
  gapSeconds: 0.2,
};

/** Each of the three seconds before the blocks speed up. */
export const alarm: SoundEffect = { tones: jingle({ ...instruments.chip, volume: 0.14 }, 'd6 a5', 0.07), urgent: true };

export const speedUp: SoundEffect = {
  tones: [
    { wave: 'sawtooth', volume: 0.2, hz: 110, toHz: 880, seconds: 0.5, sustain: 0.4, filter: { hz: 700, toHz: 5000 } },
    { wave: 'sine', volume: 0.4, hz: 140, toHz: 45, seconds: 0.3 },
  ],
  urgent: true,
};

export const shatter: SoundEffect = {
  tones: [
    { wave: 'noise', volume: 0.4, seconds: 0.5, filter: { type: 'highpass', hz: 5000, toHz: 1500 } },
    ...jingle({ wave: 'triangle', volume: 0.16 }, 'd7 g#6 f6 b5 d5', 0.045, 0.3),
    { wave: 'sine', volume: 0.45, hz: 160, toHz: 36, seconds: 0.45 },
  ],
  urgent: true,
};

// At 144 beats a minute six bars last 10 s, so the music steps up when the blocks do.
const ticking: Section = {
  chords: 'Dm Dm Bb Bb Gm A',
  bass: '1 . 1 . 1 . 1 8',
  arp: '8 . 5 . 10 . 5 .',
  drums: 'k h h h k h h h',
};
const driving: Section = {
  ...ticking,
  lead: `d5 . d5 f5 . d5 a5 - | g5 f5 e5 f5 d5 - . . | d5 . d5 f5 . d5 bb5 - | a5 g5 f5 g5 d5 - . . |
         g5 - bb5 - d6 - bb5 g5 | a5 - c#6 - e6 - - -`,
  bass: '1 8 1 8 1 8 1 8',
  drums: 'k h ks h k h ks o',
};
const racing: Section = {
  chords: 'Dm C Bb F Gm A',
  lead: `d6 - - a5 - - f5 a5 | c6 - - g5 - - e5 g5 | bb5 - - f5 - - d5 f5 | a5 - c6 - a5 - f5 - |
         g5 a5 bb5 - d6 - bb5 - | a5 - e5 a5 c#6 - e6 -`,
  bass: '1 1 8 1 1 1 8 1 1 1 8 1 1 8 5 8',
  arp: '1 5 8 5 10 5 8 5 1 5 8 5 12 10 8 5',
  drums: 'k h h h ks h h h k h h h ks h o h',
};
const soaring: Section = {
  ...racing,
  chords: 'Bb C Dm Dm Gm A7',
  lead: `f6 - - - d6 - bb5 - | e6 - - - c6 - g5 - | a5 d6 e6 f6 - e6 d6 - | a5 - - - - - . . |
         bb5 - d6 - g6 - f6 - | e6 - c#6 - a5 g5 f5 e5`,
};

export const holdonTune: Tune = {
  bpm: 144,
  voices: { lead: instruments.chip, arp: instruments.glass },
  sections: [ticking, driving, racing, soaring, { ...racing, lead: undefined }, soaring],
};

export const scratch: SoundEffect = {
  tones: [
    { wave: 'sawtooth', volume: 0.14, hz: 900, toHz: 160, seconds: 0.22, filter: { hz: 2400 } },
    { wave: 'noise', volume: 0.2, seconds: 0.2, filter: { type: 'bandpass', hz: 3000, toHz: 500, q: 3 } },
  ],
  urgent: true,
};
