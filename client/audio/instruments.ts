import type { Instrument, Tone } from './voice.ts';

/** Ready-made timbres for a tune's parts, about equally loud. */
export const instruments = {
  brass: {
    wave: 'sawtooth',
    volume: 0.17,
    attack: 0.015,
    sustain: 0.6,
    release: 0.08,
    chorusCents: 14,
    vibratoCents: 14,
    filter: { hz: 3600, toHz: 1700 },
  },
  chip: { wave: 'square', volume: 0.11, sustain: 0.55, release: 0.05, vibratoCents: 20, filter: { hz: 3800 } },
  flute: { wave: 'triangle', volume: 0.2, attack: 0.03, sustain: 0.6, release: 0.12, vibratoCents: 16 },
  bell: { wave: 'triangle', volume: 0.19, sustain: 0.12, release: 0.35, chorusCents: 7 },
  pluck: { wave: 'sawtooth', volume: 0.1, sustain: 0.15, release: 0.05, filter: { hz: 3400, toHz: 600, q: 3 } },
  glass: { wave: 'sine', volume: 0.09, sustain: 0.2, release: 0.18 },
  strings: {
    wave: 'sawtooth',
    volume: 0.03,
    attack: 0.25,
    sustain: 0.7,
    release: 0.3,
    chorusCents: 18,
    filter: { hz: 1300 },
  },
  synthBass: { wave: 'sawtooth', volume: 0.22, sustain: 0.45, release: 0.03, filter: { hz: 1100, toHz: 260, q: 4 } },
  roundBass: { wave: 'square', volume: 0.14, attack: 0.008, sustain: 0.55, release: 0.05, filter: { hz: 420 } },
} as const satisfies Record<string, Instrument>;

/** By the letter that a tune's `drums` uses: kick, snare, closed and open hat, tom, crash. */
export const drumKit: Readonly<Record<string, readonly Tone[]>> = {
  k: [{ wave: 'sine', volume: 0.55, hz: 150, toHz: 38, seconds: 0.2 }],
  s: [
    { wave: 'noise', volume: 0.32, seconds: 0.17, filter: { type: 'bandpass', hz: 2400, q: 0.6 } },
    { wave: 'triangle', volume: 0.22, hz: 220, toHz: 140, seconds: 0.1 },
  ],
  h: [{ wave: 'noise', volume: 0.075, seconds: 0.045, filter: { type: 'highpass', hz: 7500 } }],
  o: [{ wave: 'noise', volume: 0.07, seconds: 0.22, filter: { type: 'highpass', hz: 6500 } }],
  t: [{ wave: 'sine', volume: 0.38, hz: 200, toHz: 85, seconds: 0.24 }],
  c: [{ wave: 'noise', volume: 0.11, seconds: 1.2, filter: { type: 'highpass', hz: 4200 } }],
};
