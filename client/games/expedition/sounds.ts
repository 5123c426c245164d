import { jingle, type SoundEffect } from '../../audio/sound-effects.ts';
import type { Instrument } from '../../audio/voice.ts';

const chime: Instrument = { wave: 'triangle', volume: 0.2, sustain: 0.3, release: 0.2, chorusCents: 8 };

export const sounds = {
  /** A sector begins, and its title is shown. */
  sector: { tones: jingle({ ...chime, wave: 'square', volume: 0.1 }, 'd4 a4 d5 e5', 0.11, 0.5), urgent: true },
  goal: { tones: jingle(chime, 'g5 b5 d6 g6', 0.07, 0.45), gapSeconds: 0.5, urgent: true },
  /** A sector ends without its reward. */
  missed: { tones: jingle(chime, 'e5 d5 b4', 0.14, 0.4), urgent: true },
  coin: { tones: jingle({ ...chime, wave: 'square', volume: 0.08 }, 'b5 e6', 0.05, 0.16), gapSeconds: 0.06 },
  gate: { tones: jingle({ ...chime, wave: 'sine' }, 'd5 a5 d6', 0.045, 0.2), gapSeconds: 0.15 },
  flare: {
    tones: [
      {
        wave: 'noise',
        volume: 0.3,
        seconds: 0.7,
        attack: 0.04,
        filter: { type: 'bandpass', hz: 900, toHz: 6000, q: 2 },
      },
      { wave: 'sine', volume: 0.14, hz: 520, toHz: 1560, seconds: 0.4 },
    ],
    gapSeconds: 0.4,
  },
  /** The freighter is hit. */
  rammed: {
    tones: [
      { wave: 'square', volume: 0.2, hz: 130, toHz: 55, seconds: 0.35, filter: { hz: 900 } },
      { wave: 'noise', volume: 0.3, seconds: 0.25, filter: { type: 'bandpass', hz: 1400, q: 3 } },
    ],
    gapSeconds: 0.25,
    urgent: true,
  },
  /** A comet's lane is shown. */
  comet: {
    tones: [
      { wave: 'sine', volume: 0.12, hz: 1900, toHz: 500, seconds: 0.9, attack: 0.15, sustain: 0.8, chorusCents: 30 },
    ],
    gapSeconds: 0.5,
    urgent: true,
  },
  /** The relay gains charge. */
  charge: { tones: [{ wave: 'sine', volume: 0.1, hz: 440, toHz: 520, seconds: 0.1 }], gapSeconds: 0.2 },
} as const satisfies Record<string, SoundEffect>;
