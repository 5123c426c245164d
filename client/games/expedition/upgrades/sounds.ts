import type { SoundEffect } from '../../../audio/sound-effects.ts';

export const sounds = {
  rail: {
    tones: [
      { wave: 'sawtooth', volume: 0.1, hz: 1500, toHz: 90, seconds: 0.28, filter: { hz: 3200 } },
      { wave: 'sine', volume: 0.16, hz: 130, toHz: 50, seconds: 0.2 },
    ],
    vary: 0.04,
  },
  zap: {
    tones: [{ wave: 'sawtooth', volume: 0.05, hz: 2200, toHz: 700, seconds: 0.07, filter: { hz: 4500 } }],
    vary: 0.2,
  },
  block: {
    tones: [
      { wave: 'triangle', volume: 0.22, hz: 1320, toHz: 880, seconds: 0.35 },
      { wave: 'sine', volume: 0.16, hz: 1980, seconds: 0.45 },
    ],
  },
  swell: { tones: [{ wave: 'triangle', volume: 0.18, hz: 140, toHz: 620, seconds: 0.3 }] },
} satisfies Record<string, SoundEffect>;
