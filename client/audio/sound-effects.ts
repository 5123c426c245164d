import { pitchHz } from './tune.ts';
import type { Instrument, Tone } from './voice.ts';

/** A sound effect: tones that play together. */
export interface SoundEffect {
  readonly tones: readonly Tone[];
  /** It does not play again sooner than this. The default is 0.05. */
  readonly gapSeconds?: number;
  /** The share by which its pitch varies, so that repeats do not sound mechanical. */
  readonly vary?: number;
  /** It plays even when the cap on overlapping sounds is reached. */
  readonly urgent?: boolean;
}

/** Pitches one after another, such as `c5 e5 g5`. The last rings for `lastSeconds`. */
export function jingle(
  instrument: Instrument,
  pitches: string,
  stepSeconds: number,
  lastSeconds = stepSeconds,
): Tone[] {
  return pitches.split(' ').map((name, index, all) => ({
    ...instrument,
    hz: pitchHz(name),
    delay: index * stepSeconds,
    seconds: index === all.length - 1 ? lastSeconds : stepSeconds,
  }));
}

const chime: Instrument = { wave: 'triangle', volume: 0.28, sustain: 0.25, release: 0.1 };
const horn: Instrument = {
  wave: 'sawtooth',
  volume: 0.11,
  attack: 0.012,
  sustain: 0.5,
  release: 0.12,
  chorusCents: 12,
  filter: { hz: 3200, toHz: 1400 },
};
const siren: Tone = {
  wave: 'sawtooth',
  volume: 0.16,
  hz: 330,
  toHz: 520,
  seconds: 0.42,
  attack: 0.04,
  sustain: 0.7,
  chorusCents: 30,
  filter: { hz: 1600 },
};

/** The sound effects that every game shares. */
export const soundEffects = {
  shot: {
    tones: [{ wave: 'square', volume: 0.08, hz: 1300, toHz: 380, seconds: 0.08, filter: { hz: 3200 } }],
    vary: 0.04,
    gapSeconds: 0.07,
  },
  /** A shot lands on something that survives it. */
  hit: {
    tones: [
      { wave: 'noise', volume: 0.2, seconds: 0.04, filter: { type: 'bandpass', hz: 1700, q: 1.5 } },
      { wave: 'triangle', volume: 0.13, hz: 320, toHz: 170, seconds: 0.05 },
    ],
    vary: 0.1,
    gapSeconds: 0.08,
  },
  /** You are hit. */
  hurt: {
    tones: [
      { wave: 'sawtooth', volume: 0.32, hz: 620, toHz: 55, seconds: 0.45, filter: { hz: 2600 } },
      { wave: 'noise', volume: 0.5, seconds: 0.35, filter: { hz: 5000, toHz: 300 } },
    ],
    urgent: true,
  },
  explosion: {
    tones: [
      { wave: 'noise', volume: 0.55, seconds: 0.38, filter: { hz: 2800, toHz: 160 } },
      { wave: 'sine', volume: 0.32, hz: 150, toHz: 42, seconds: 0.24 },
    ],
    vary: 0.18,
  },
  bigExplosion: {
    tones: [
      { wave: 'noise', volume: 0.7, seconds: 1.5, filter: { hz: 3600, toHz: 70 } },
      { wave: 'noise', volume: 0.5, delay: 0.16, seconds: 0.8, filter: { hz: 1300, toHz: 110 } },
      { wave: 'sine', volume: 0.55, hz: 110, toHz: 28, seconds: 1.1 },
    ],
    gapSeconds: 0.25,
    urgent: true,
  },
  graze: {
    tones: [
      { wave: 'noise', volume: 0.22, seconds: 0.04, filter: { type: 'bandpass', hz: 7000, q: 3 } },
      { wave: 'sine', volume: 0.08, hz: 2600, toHz: 3500, seconds: 0.04 },
    ],
    vary: 0.06,
  },
  pickup: { tones: jingle({ ...chime, volume: 0.18 }, 'b5 e6', 0.05, 0.1) },
  powerUp: { tones: jingle(chime, 'c5 e5 g5 c6 e6 g6', 0.05, 0.25), gapSeconds: 0.3, urgent: true },
  warning: { tones: [siren, { ...siren, delay: 0.55 }, { ...siren, delay: 1.1 }], gapSeconds: 1.6, urgent: true },
  teammateDown: { tones: jingle({ ...horn, wave: 'square' }, 'a5 eb5 a4', 0.12, 0.35), gapSeconds: 0.5, urgent: true },
  /** Each of "3, 2, 1". */
  countdown: { tones: jingle(chime, 'a4', 0.14), urgent: true },
  go: { tones: [...jingle(chime, 'a5', 0.45), ...jingle(horn, 'e5', 0.45)], urgent: true },
  menu: { tones: [{ wave: 'triangle', volume: 0.2, hz: 660, toHz: 880, seconds: 0.06 }] },
  win: {
    tones: [...jingle(horn, 'g4 c5 e5 g5 e5 c6', 0.13, 0.9), ...jingle(chime, 'e4 g4 c5 e5 c5 e5', 0.13, 0.9)],
    gapSeconds: 1.5,
    urgent: true,
  },
  lose: {
    tones: [...jingle(horn, 'e5 d5 b4 a4', 0.26, 1), ...jingle(chime, 'c4 f3 g#3 a3', 0.26, 1)],
    gapSeconds: 1.5,
    urgent: true,
  },
  /** A new high score. */
  record: {
    tones: [
      ...jingle(horn, 'd5 f#5 a5 f5 a5 c6 g5 b5 d6 f#6', 0.13, 1.2),
      ...jingle(chime, 'd4 a4 d5 f4 c5 f5 g4 d5 g5 d5', 0.13, 1.2),
    ],
    gapSeconds: 2,
    urgent: true,
  },
} as const satisfies Record<string, SoundEffect>;
