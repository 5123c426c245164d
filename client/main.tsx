import { effect } from '@preact/signals';
import { render } from 'preact';
import { setVolumes, sound, startSound } from './audio/sound.ts';
import { soundEffects } from './audio/sound-effects.ts';
import { applyLanguage } from './i18n/choose.ts';
import { loadArrayPolyfills } from './platform/polyfills.ts';
import { settings } from './platform/settings.ts';
import { App } from './ui/app.tsx';
import { startCouchInput } from './ui/couch-input.ts';
import { startMenuInput } from './ui/menu-input.ts';
import { replaySource, showInAddressBar } from './ui/state/address.ts';
import { createCanvas } from './ui/state/canvas.ts';
import { enterFromAddress, room } from './ui/state/connection.ts';
import { reportFailedLoad } from './ui/state/failure.ts';
import { followKeptRoom } from './ui/state/kept.ts';
import { refreshServerInfo } from './ui/state/server-info.ts';

async function showLanguage(): Promise<void> {
  await applyLanguage().catch(reportFailedLoad);
}

// Tells public/startup-check.js that this script has run.
document.documentElement.toggleAttribute('data-started', true);
startSound();
startCouchInput();
startMenuInput();
followKeptRoom();
effect(() => setVolumes(settings.effectsVolume.value, settings.musicVolume.value));
effect(() => void document.documentElement.toggleAttribute('data-calm', settings.reducedMotion.value));
effect(() => void showLanguage());
effect(() => {
  // In a room the address bar always shows the invite link, even over a replay.
  const source = replaySource.value;
  if (room.value) return;
  if (typeof source === 'string') showInAddressBar(`?${new URLSearchParams({ replay: source })}`);
  else if (new URLSearchParams(location.search).has('replay')) showInAddressBar('');
});
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('.button, .cover, .switch')) sound.play(soundEffects.menu);
});

async function start(): Promise<void> {
  void refreshServerInfo();
  await loadArrayPolyfills().catch(reportFailedLoad);
  void createCanvas();
  const translated = showLanguage();
  if (!replaySource.value) void enterFromAddress(translated);
  // The first render waits for the translation, so that the suggested name is in the right language.
  await translated;
  const root = document.getElementById('app') as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
}

void start();
