import { optional } from '../platform/optional.ts';
import { Mixer, type PlayOptions } from './mixer.ts';
import type { SoundEffect } from './sound-effects.ts';
import type { Tune } from './tune.ts';

export interface Sound {
  play(effect: SoundEffect, options?: PlayOptions): void;
  /** Names the tune that should be playing, or none. Naming it again does nothing, so a renderer may call it on every frame. */
  music(tune: Tune | undefined): void;
}

const SCHEDULE_EVERY_MS = 100;
/** How long the page can stall before the music has a gap. */
const SCHEDULE_AHEAD_SECONDS = 0.5;
// A finger counts as a gesture only when it lifts.
const GESTURES = ['keydown', 'mousedown', 'touchend', 'click'];

let context: AudioContext | undefined;
let mixer: Mixer | undefined;
let wantedTune: Tune | undefined;
let volumes: [effects: number, music: number] = [1, 1];

/** The page's speakers. Silent until `startSound` and the first gesture, and for good where Web Audio does not work. */
export const sound: Sound = {
  play(effect: SoundEffect, options?: PlayOptions): void {
    // A suspended context would save its sound effects up, and play them all when it resumes.
    if (context?.state === 'running') optional(() => mixer?.play(effect, options));
  },
  music(tune: Tune | undefined): void {
    wantedTune = tune;
  },
};

/** For a game that plays behind a menu. */
export const silence: Sound = { play(): void {}, music(): void {} };

/** Each from 0 to 1. */
export function setVolumes(effects: number, music: number): void {
  volumes = [effects, music];
  if (mixer) applyVolumes(mixer);
}

/** Call once, as the page loads. */
export function startSound(): void {
  // The listeners stay, because Safari interrupts a context for a call or a locked screen, and wants a new gesture.
  for (const type of GESTURES) addEventListener(type, wakeSound, { capture: true, passive: true });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) optional(() => context?.suspend());
    else if (context) wakeSound();
  });
  setInterval(() => {
    // A gamepad's button can activate the page without any event.
    if (!context && navigator.userActivation?.hasBeenActive) wakeSound();
    if (context?.state === 'running') optional(() => mixer?.continueMusic(wantedTune, SCHEDULE_AHEAD_SECONDS));
  }, SCHEDULE_EVERY_MS);
}

/** True while the browser wants a gesture that it has not had. Not every browser counts a gamepad's button as one. */
export function isSoundBlocked(): boolean {
  const isMuted = volumes.every((volume) => volume === 0);
  return context?.state === 'suspended' && !navigator.userActivation?.hasBeenActive && !isMuted;
}

/** Call it on a press. Where the browser counts that as a gesture, the sound starts. */
export function wakeSound(): void {
  if (document.hidden) return;
  optional(() => {
    if (context) return;
    context = new AudioContext();
    mixer = new Mixer(context);
    applyVolumes(mixer);
  });
  // A refusal leaves it suspended until the next gesture.
  if (context?.state !== 'running') optional(() => context?.resume());
}

function applyVolumes(to: Mixer): void {
  to.setVolumes(...volumes);
  // An iPhone plays `playback` in silent mode too, but stops other apps' music for it. A muted game leaves that alone.
  optional(() => {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = volumes.some((volume) => volume > 0) ? 'playback' : 'ambient';
  });
}
