// Runs in a browser. It renders the real audio graph offline, and measures what comes out.
import { Mixer } from '../../client/audio/mixer.ts';

export { menuTune } from '../../client/audio/menu-tune.ts';
export { sound, startSound } from '../../client/audio/sound.ts';
export { soundEffects } from '../../client/audio/sound-effects.ts';
export { allEffects, allTunes } from './library.ts';

const SAMPLE_RATE = 24000;
/** The limiter takes a moment to open. */
const WARM_UP_SECONDS = 0.25;

export async function render(seconds, play) {
  const context = new OfflineAudioContext(2, (WARM_UP_SECONDS + seconds) * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(context);
  const played = context.suspend(WARM_UP_SECONDS).then(() => {
    try {
      play(mixer);
    } finally {
      context.resume();
    }
  });
  const [buffer] = await Promise.all([context.startRendering(), played]);
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

/** Levels are shares of full scale. `tail` is the peak of the last 50 ms. */
export async function measure(seconds, play) {
  const levels = { peak: 0, rms: 0, tail: 0 };
  for (const samples of await render(seconds, play)) {
    samples.forEach((sample, at) => {
      levels.peak = Math.max(levels.peak, Math.abs(sample));
      levels.rms += (sample * sample) / (2 * seconds * SAMPLE_RATE);
      if (at > samples.length - SAMPLE_RATE / 20) levels.tail = Math.max(levels.tail, Math.abs(sample));
    });
  }
  return { ...levels, rms: Math.sqrt(levels.rms) };
}
