import { Sequencer } from './sequencer.ts';
import type { SoundEffect } from './sound-effects.ts';
import type { Tune } from './tune.ts';
import { playTone, toneSeconds } from './voice.ts';

export interface PlayOptions {
  /** From 0 to 1. */
  readonly volume?: number;
  /** From -1 (left) to 1. */
  readonly pan?: number;
  /** Multiplies every frequency. */
  readonly pitch?: number;
}

export const MAX_OVERLAPPING_EFFECTS = 12;
/** The compressor adds make-up gain of its own. This takes it back, and leaves room for its overshoot. */
const OUTPUT_GAIN = 0.8;
/** At equal settings, the music stays behind the sound effects. */
const MUSIC_GAIN = 0.6;

/** The whole audio graph. It takes any context, so it can be rendered offline and measured. */
export class Mixer {
  private readonly effectsBus: GainNode;
  private readonly musicBus: GainNode;
  private readonly lastPlayed = new WeakMap<SoundEffect, number>();
  private effectEnds: number[] = [];
  private sequencer: Sequencer | undefined;

  constructor(private readonly context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 3,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    limiter.connect(new GainNode(context, { gain: OUTPUT_GAIN })).connect(context.destination);
    this.effectsBus = new GainNode(context);
    this.musicBus = new GainNode(context, { gain: MUSIC_GAIN });
    this.effectsBus.connect(limiter);
    this.musicBus.connect(limiter);
  }

  /** Each from 0 to 1. Squaring makes a slider's travel sound even. */
  setVolumes(effects: number, music: number): void {
    this.effectsBus.gain.value = effects * effects;
    this.musicBus.gain.value = MUSIC_GAIN * music * music;
  }

  /** Says whether the sound effect played. */
  play(effect: SoundEffect, { volume = 1, pan = 0, pitch = 1 }: PlayOptions = {}): boolean {
    const now = this.context.currentTime;
    if (this.effectsBus.gain.value === 0) return false;
    if (now - (this.lastPlayed.get(effect) ?? Number.NEGATIVE_INFINITY) < (effect.gapSeconds ?? 0.05)) return false;
    this.effectEnds = this.effectEnds.filter((end) => end > now);
    if (this.effectEnds.length >= MAX_OVERLAPPING_EFFECTS && !effect.urgent) return false;
    this.lastPlayed.set(effect, now);
    this.effectEnds.push(now + Math.max(...effect.tones.map(toneSeconds)));

    const output = new GainNode(this.context, { gain: volume });
    output.connect(new StereoPannerNode(this.context, { pan })).connect(this.effectsBus);
    const varied = pitch * (1 + (effect.vary ?? 0) * (2 * Math.random() - 1));
    for (const tone of effect.tones) playTone(output, tone, now, varied);
    return true;
  }

  /** Changes to a tune unless it is playing already, and schedules its next seconds. */
  continueMusic(wanted: Tune | undefined, aheadSeconds: number): void {
    const tune = this.musicBus.gain.value > 0 ? wanted : undefined;
    if (tune !== this.sequencer?.tune) {
      this.sequencer?.fadeOut();
      this.sequencer = tune && new Sequencer(tune, this.musicBus);
    }
    this.sequencer?.scheduleUntil(this.context.currentTime + aheadSeconds);
  }
}
