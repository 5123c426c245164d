import { jingle, type SoundEffect } from '../../audio/sound-effects.ts';
import type { Instrument, Tone } from '../../audio/voice.ts';

const bell: Instrument = { wave: 'triangle', volume: 0.24, sustain: 0.3, release: 0.2, chorusCents: 8 };
const buzz: Instrument = { wave: 'square', volume: 0.12, sustain: 0.6, release: 0.05, filter: { hz: 2200 } };

function thump(hz: number, seconds: number, delay = 0): Tone {
  return { wave: 'sine', volume: 0.45, hz, toHz: 40, seconds, delay };
}

function whoosh(hz: number, toHz: number, seconds: number): Tone {
  return { wave: 'noise', volume: 0.4, seconds, attack: seconds / 3, filter: { type: 'bandpass', hz, toHz, q: 2 } };
}

export const sounds = {
  /** One explosion of a chain. Each is played higher than the last. */
  pop: {
    tones: [
      { ...bell, hz: 330, seconds: 0.09, release: 0.08 },
      { wave: 'noise', volume: 0.2, seconds: 0.1, filter: { hz: 1800, toHz: 400 } },
    ],
    gapSeconds: 0.04,
  },
  tanker: {
    tones: [thump(150, 0.4), { wave: 'noise', volume: 0.35, seconds: 0.45, filter: { hz: 2200, toHz: 150 } }],
    gapSeconds: 0.1,
  },
  /** Your attack gathers and leaves. */
  send: {
    tones: [whoosh(400, 5200, 0.65), { ...buzz, wave: 'sawtooth', hz: 247, toHz: 1480, seconds: 0.55, attack: 0.15 }],
    gapSeconds: 0.2,
    urgent: true,
  },
  /** It reaches its target's queue. */
  delivered: { tones: [thump(220, 0.2), ...jingle(bell, 'b5 e6', 0.05, 0.2)], gapSeconds: 0.15, urgent: true },
  /** An attack reaches your queue. */
  incoming: { tones: jingle(buzz, 'bb4 e4 bb4 e4', 0.07), gapSeconds: 0.3, urgent: true },
  cancel: { tones: [whoosh(7000, 1500, 0.18), ...jingle(bell, 'e6 b5', 0.04, 0.14)], gapSeconds: 0.1, urgent: true },
  volley: {
    tones: [{ wave: 'triangle', volume: 0.14, hz: 700, toHz: 220, seconds: 0.12 }],
    gapSeconds: 0.12,
    vary: 0.05,
  },
  beam: {
    tones: [
      { wave: 'sine', volume: 0.09, hz: 380, toHz: 1700, seconds: 0.8, attack: 0.3, sustain: 0.8 },
      {
        wave: 'sawtooth',
        volume: 0.13,
        hz: 160,
        toHz: 90,
        seconds: 0.6,
        delay: 0.83,
        chorusCents: 45,
        filter: { hz: 4000, toHz: 500 },
      },
    ],
    gapSeconds: 0.4,
  },
  returned: { tones: [thump(260, 0.12), { ...buzz, hz: 300, toHz: 1300, seconds: 0.2 }], urgent: true },
  /** Your attack has taken a heart. */
  landed: { tones: [thump(180, 0.2), ...jingle(bell, 'e5 g#5 b5 e6', 0.055, 0.4)], gapSeconds: 0.2, urgent: true },
  /** A rival's attack has taken one of yours. */
  hitBy: { tones: jingle(buzz, 'g4 e4 g4 c4', 0.09, 0.25), gapSeconds: 0.2, urgent: true },
  ready: { tones: jingle(bell, 'b5 e6 f#6 b6', 0.06, 0.35), gapSeconds: 0.5, urgent: true },
  knockout: {
    tones: [
      thump(130, 0.7),
      ...[0, 0.16, 0.32].map((delay) => ({ ...bell, volume: 0.16, hz: 1245, seconds: 0.3, delay })),
    ],
    gapSeconds: 0.4,
    urgent: true,
  },
  comeback: {
    tones: jingle({ ...bell, wave: 'sine' }, 'e4 b4 e5 g#5 b5 e6', 0.08, 0.6),
    gapSeconds: 0.4,
    urgent: true,
  },
} as const satisfies Record<string, SoundEffect>;

/** In the order of `SHIPS`: a flutter, a dive and a hoot. */
export const signatureSounds: readonly SoundEffect[] = [
  [whoosh(600, 7000, 0.9), ...jingle({ ...bell, volume: 0.16 }, 'e5 b5 g5 d6 b5 f#6 e6 b6', 0.05, 0.3)],
  [whoosh(6000, 400, 0.7), { ...buzz, wave: 'sawtooth', hz: 2400, toHz: 200, seconds: 0.7, chorusCents: 30 } as const],
  [whoosh(200, 1200, 0.9), ...jingle({ ...bell, wave: 'sine', vibratoCents: 40 }, 'b4 g4 b4 e4', 0.17, 0.5)],
].map((tones) => ({ tones: [thump(170, 0.5), ...tones], gapSeconds: 0.3, urgent: true }));
