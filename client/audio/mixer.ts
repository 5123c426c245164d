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

export const MAX_OVERLAPPING_CUES = 12;
/** The compressor adds make-up gain of its own. This takes it back, and leaves room for its overshoot. */
const OUTPUT_GAIN = 0.8;
/** At equal settings, the music stays behind the cues. */
const MUSIC_GAIN = 0.6;

/** The whole audio graph. It takes any context, so it can be rendered offline and measured. */
export class Mixer {
  private readonly effectsBus: GainNode;
  private readonly musicBus: GainNode;
  private readonly lastPlayed = new WeakMap<SoundEffect, number>();
  private cueEnds: number[] = [];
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

  /** Says whether the cue played. */
  play(cue: SoundEffect, { volume = 1, pan = 0, pitch = 1 }: PlayOptions = {}): boolean {
    const now = this.context.currentTime;
    if (this.effectsBus.gain.value === 0) return false;
    if (now - (this.lastPlayed.get(cue) ?? Number.NEGATIVE_INFINITY) < (cue.gapSeconds ?? 0.05)) return false;
    this.cueEnds = this.cueEnds.filter((end) => end > now);
    if (this.cueEnds.length >= MAX_OVERLAPPING_CUES && !cue.urgent) return false;
    this.lastPlayed.set(cue, now);
    this.cueEnds.push(now + Math.max(...cue.tones.map(toneSeconds)));

    const output = new GainNode(this.context, { gain: volume });
    output.connect(new StereoPannerNode(this.context, { pan })).connect(this.effectsBus);
    const varied = pitch * (1 + (cue.vary ?? 0) * (2 * Math.random() - 1));
    for (const tone of cue.tones) playTone(output, tone, now, varied);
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
