import { describe, expect, test } from 'vitest';
import { MAX_OVERLAPPING_EFFECTS } from '../../client/audio/mixer.ts';
import { usePageScript } from '../support/page-script.ts';
import { hasProgram } from '../support/programs.ts';

describe.skipIf(!hasProgram('chromium'))('sound', () => {
  const open = usePageScript(new URL('../audio/page.ts', import.meta.url));

  test('every sound effect can be heard, leaves headroom, and ends', async () => {
    const page = await open();
    const levels = await page.evaluate(() =>
      Promise.all(
        [...script.allEffects].map(async ([name, effect]) => [
          name,
          await script.measure(3, (mixer) => mixer.play(effect)),
        ]),
      ),
    );
    expect(levels.length).toBeGreaterThan(20);
    for (const [name, { peak, tail }] of levels) {
      expect(peak, name).toBeGreaterThan(0.015);
      expect(peak, name).toBeLessThan(0.8);
      expect(tail, name).toBe(0);
    }
  });

  test('the tunes are about as loud as each other', async () => {
    const page = await open();
    const levels = await page.evaluate(async () => {
      const measured = [];
      for (const [name, tune] of script.allTunes) {
        // The first section may be a quiet introduction.
        const body = { ...tune, sections: tune.sections.slice(1, 2) };
        measured.push([name, await script.measure(2, (mixer) => mixer.continueMusic(body, 2))]);
      }
      return measured;
    });
    for (const [name, { peak, rms }] of levels) {
      expect(rms, name).toBeGreaterThan(0.04);
      expect(rms, name).toBeLessThan(0.16);
      expect(peak, name).toBeLessThan(0.8);
    }
  });

  test('every sound effect at once, over music, does not clip', async () => {
    const page = await open();
    const { peak } = await page.evaluate(() =>
      script.measure(1, (mixer) => {
        mixer.continueMusic(script.menuTune, 1);
        for (const effect of script.allEffects.values()) mixer.play({ ...effect, urgent: true });
      }),
    );
    expect(peak).toBeGreaterThan(0.5);
    expect(peak).toBeLessThan(1);
  });

  test('overlapping sound effects are capped, but a warning still gets through', async () => {
    const page = await open();
    const played = await page.evaluate(async () => {
      const { explosion, warning } = script.soundEffects;
      let counts: object;
      await script.render(0.1, (mixer) => {
        const count = (effect) => Array.from({ length: 50 }, effect).filter((each) => mixer.play(each)).length;
        counts = {
          same: count(() => explosion),
          others: count(() => ({ ...explosion })),
          urgent: count(() => warning),
        };
      });
      return counts;
    });
    expect(played).toEqual({ same: 1, others: MAX_OVERLAPPING_EFFECTS - 1, urgent: 1 });
  });

  test('each volume silences its own side alone', async () => {
    const page = await open();
    const heard = await page.evaluate(async () => {
      const isHeard = async (effects, music, play) => {
        const { peak } = await script.measure(0.5, (mixer) => {
          mixer.setVolumes(effects, music);
          play(mixer);
        });
        return peak > 0;
      };
      const effect = (mixer) => mixer.play(script.soundEffects.go);
      const tune = (mixer) => mixer.continueMusic(script.menuTune, 1);
      return Promise.all([isHeard(0, 1, effect), isHeard(1, 0, effect), isHeard(1, 0, tune), isHeard(0, 1, tune)]);
    });
    expect(heard).toEqual([false, true, false, true]);
  });

  test('starts on the first gesture, stops in a hidden tab, and saves nothing up for the return', async () => {
    const page = await open();
    // Playwright's own calls count as gestures, so the page is told that there has been none.
    await page.evaluate(() => {
      Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
      navigator.audioSession = { type: 'auto' };
      window.contexts = [];
      window.startedHz = [];
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          contexts.push(this);
        }
      };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (time) {
        startedHz.push(this.frequency.value);
        start.call(this, time);
      };
      window.beep = (hz) => script.sound.play({ tones: [{ wave: 'sine', volume: 0.1, hz, seconds: 0.1 }] });
      window.hide = (value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      };
      script.startSound();
      script.sound.music(script.menuTune);
      beep(5001);
    });
    expect(await page.evaluate(() => contexts.length)).toBe(0);

    await page.keyboard.press('a');
    await page.waitForFunction(() => startedHz.length > 0);
    await page.evaluate(() => hide(true));
    await page.waitForFunction(() => contexts[0].state === 'suspended');
    const countWhenHidden = await page.evaluate(() => {
      beep(5002);
      hide(false);
      return startedHz.length;
    });
    await page.waitForFunction((count) => startedHz.length > count, countWhenHidden);
    const beeps = await page.evaluate(() => {
      beep(5003);
      return startedHz.filter((hz) => hz > 5000);
    });
    expect(beeps).toEqual([5003]);
    expect(await page.evaluate(() => contexts.length)).toBe(1);
    expect(await page.evaluate(() => navigator.audioSession.type), 'for an iPhone in silent mode').toBe('playback');
  });
});
