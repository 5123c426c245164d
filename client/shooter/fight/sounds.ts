import { jingle, type SoundEffect } from '../../audio/sound-effects.ts';
import type { Instrument } from '../../audio/voice.ts';

const glint: Instrument = { wave: 'triangle', volume: 0.22, sustain: 0.3, release: 0.2, chorusCents: 8 };

export const sounds = {
  volley: {
    tones: [{ wave: 'triangle', volume: 0.1, hz: 820, toHz: 300, seconds: 0.09 }],
    gapSeconds: 0.13,
    vary: 0.05,
  },
  /** A beam's warning. */
  charge: {
    tones: [
      { wave: 'sine', volume: 0.09, hz: 380, toHz: 1700, seconds: 0.7, attack: 0.3, sustain: 0.8, chorusCents: 40 },
    ],
    gapSeconds: 0.5,
    urgent: true,
  },
  beam: {
    tones: [
      {
        wave: 'sawtooth',
        volume: 0.14,
        hz: 170,
        toHz: 95,
        seconds: 0.6,
        chorusCents: 45,
        filter: { hz: 4200, toHz: 500, q: 6 },
      },
    ],
    gapSeconds: 0.3,
  },
  /** Tells the player that a bomb can still save them. */
  struck: { tones: [{ wave: 'square', volume: 0.2, hz: 1900, toHz: 1200, seconds: 0.16, sustain: 0.5 }], urgent: true },
  bomb: {
    tones: [
      {
        wave: 'noise',
        volume: 0.6,
        seconds: 1.1,
        attack: 0.05,
        filter: { type: 'bandpass', hz: 250, toHz: 6000, q: 1.2 },
      },
      ...[0, 0.23, 0.47].map(
        (delay) => ({ wave: 'sine', volume: 0.5, hz: 170, toHz: 40, seconds: 0.35, delay }) as const,
      ),
    ],
    gapSeconds: 0.3,
    urgent: true,
  },
  /** An attack begins, and its name is shown. */
  attack: {
    tones: [
      {
        wave: 'noise',
        volume: 0.3,
        seconds: 0.6,
        attack: 0.3,
        filter: { type: 'bandpass', hz: 500, toHz: 5000, q: 3 },
      },
      ...jingle(glint, 'a4 e5 bb5', 0.1, 0.5),
    ],
    urgent: true,
  },
  capture: { tones: jingle(glint, 'e5 a5 c#6 e6 a6', 0.07, 0.5), gapSeconds: 0.5, urgent: true },
  revive: { tones: jingle({ ...glint, wave: 'sine' }, 'a4 d5 f#5 a5 d6', 0.09, 0.5), gapSeconds: 0.3, urgent: true },
  /** A team attack sets its task. */
  task: {
    tones: jingle({ ...glint, wave: 'square', volume: 0.1 }, 'd5 a5 d5 a5', 0.09, 0.2),
    gapSeconds: 0.5,
    urgent: true,
  },
  taskDone: { tones: jingle(glint, 'g4 d5 g5 b5 d6 g6', 0.05, 0.5), gapSeconds: 0.5, urgent: true },
  taskFailed: {
    tones: jingle({ ...glint, wave: 'sawtooth', volume: 0.13 }, 'eb4 d4 ab3', 0.16, 0.4),
    gapSeconds: 0.5,
    urgent: true,
  },
  /** The multiplier rises. */
  heat: { tones: jingle({ ...glint, volume: 0.12 }, 'g5 d6', 0.04, 0.1), gapSeconds: 0.2 },
  /** Each of an attack's last seconds. */
  clock: { tones: [{ wave: 'square', volume: 0.09, hz: 990, seconds: 0.06 }], urgent: true },
} as const satisfies Record<string, SoundEffect>;
