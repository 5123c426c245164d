/** A timbre. Times are in seconds. Sound effects and tunes are both made of these. */
export interface Instrument {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly volume: number;
  readonly attack?: number;
  /** The share of `volume` that a held note settles to. At 0, the default, it has died away by its end. */
  readonly sustain?: number;
  readonly release?: number;
  /** Adds a second oscillator, and spreads the two this far apart. */
  readonly chorusCents?: number;
  readonly vibratoCents?: number;
  /** A low-pass unless `type` says otherwise. It sweeps to `toHz` over the note. */
  readonly filter?: {
    readonly type?: BiquadFilterType;
    readonly hz: number;
    readonly toHz?: number;
    readonly q?: number;
  };
}

/** One note of an instrument. It glides to `toHz`. Noise has no pitch: shape it with the filter. */
export interface Tone extends Instrument {
  readonly hz?: number;
  readonly toHz?: number;
  readonly seconds: number;
  readonly delay?: number;
}

const VIBRATO_HZ = 5.5;
const noiseByContext = new WeakMap<BaseAudioContext, AudioBuffer>();

export function toneSeconds(tone: Tone): number {
  return (tone.delay ?? 0) + tone.seconds + (tone.release ?? 0.02);
}

/** Schedules a tone at a time on the context's clock. `pitch` multiplies every frequency. */
export function playTone(output: AudioNode, tone: Tone, time: number, pitch = 1): void {
  const { context } = output;
  const start = time + (tone.delay ?? 0);
  const end = time + toneSeconds(tone);
  const envelope = shapeEnvelope(context, tone, start, end);
  envelope.connect(output);

  let input: AudioNode = envelope;
  if (tone.filter) {
    const { type = 'lowpass', hz, toHz = hz, q = 0.7 } = tone.filter;
    const filter = new BiquadFilterNode(context, { type, Q: q });
    glide(filter.frequency, hz * pitch, toHz * pitch, start, tone.seconds);
    filter.connect(envelope);
    input = filter;
  }

  if (tone.wave === 'noise') {
    const source = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    source.connect(input);
    source.start(start, start % 1);
    source.stop(end);
    return;
  }

  const { hz = 440, toHz = hz, chorusCents, vibratoCents } = tone;
  const vibrato = vibratoCents ? startVibrato(context, vibratoCents, start, end) : undefined;
  for (const detune of chorusCents ? [-chorusCents / 2, chorusCents / 2] : [0]) {
    const oscillator = new OscillatorNode(context, { type: tone.wave, detune });
    glide(oscillator.frequency, hz * pitch, toHz * pitch, start, tone.seconds);
    vibrato?.connect(oscillator.detune);
    // Two of equal strength would cancel each other on every beat.
    if (detune > 0) oscillator.connect(new GainNode(context, { gain: 0.45 })).connect(input);
    else oscillator.connect(input);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

/** It starts and ends at exactly 0, so that no note clicks. */
function shapeEnvelope(context: BaseAudioContext, tone: Tone, start: number, end: number): GainNode {
  const { volume, seconds, attack = 0.003, sustain = 0 } = tone;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + Math.min(attack, seconds / 2))
    .exponentialRampToValueAtTime(volume * Math.max(sustain, 0.02), start + seconds)
    .linearRampToValueAtTime(0, end);
  return envelope;
}

function glide(frequency: AudioParam, fromHz: number, toHz: number, start: number, seconds: number): void {
  frequency.value = fromHz;
  if (toHz !== fromHz) frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
}

/** The vibrato fades in, so that short notes stay in tune. */
function startVibrato(context: BaseAudioContext, cents: number, start: number, end: number): AudioNode {
  const wobble = new OscillatorNode(context, { frequency: VIBRATO_HZ });
  const depth = new GainNode(context, { gain: 0 });
  depth.gain.setValueAtTime(0, start).linearRampToValueAtTime(cents, start + 0.4);
  wobble.start(start);
  wobble.stop(end);
  return wobble.connect(depth);
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let buffer = noiseByContext.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
    noiseByContext.set(context, buffer);
  }
  return buffer;
}
