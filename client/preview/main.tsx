import '@fontsource-variable/exo-2';
import './preview.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import { startSound } from '../audio/sound.ts';
import { watchDevices } from '../input/device.ts';
import { MatchInput } from '../input/match-input.ts';
import { TouchButtons } from '../input/touch-buttons.tsx';
import { Stage } from '../render/stage.ts';
import { Panel } from './panel.tsx';
import { OPTION_PREFIX, readSetup } from './query.ts';
import { Rehearsal } from './rehearsal.ts';

// A page for development only: any game at any tick, played by bots. docs/drawing.md lists its parameters.

export interface Preview {
  readonly stage: Stage;
  readonly rehearsal: Rehearsal;
  /** Starts again with these parameters, as if the page had been opened with them. */
  open(search: string): void;
}

declare global {
  interface Window {
    /** For scripts that take screenshots or measure. */
    preview: Preview;
  }
}

const MAX_TICKS_PER_FRAME = 6;
const field = document.getElementById('field') as HTMLElement;
const panel = document.getElementById('panel') as HTMLElement;
const buttons = document.getElementById('buttons') as HTMLElement;
const isPaused = signal(false);
const tick = signal(0);
const status = signal('');
let stage: Stage;
let query = new URLSearchParams();
let rehearsal: Rehearsal;
let input: MatchInput | undefined;

function open(search: string): void {
  query = new URLSearchParams(search);
  isPaused.value = query.get('paused') === '1';
  const setup = readSetup(query);
  const props = { setup, isPaused, tick, status, onChange };
  render(query.get('panel') === '0' ? null : <Panel {...props} />, panel);
  stage.mount(field);
  render(setup.isOn('play') && <TouchButtons game={setup.game} />, buttons);
  input?.dispose();
  input = new MatchInput({ game: setup.game, surface: field, toField: (x, y) => stage.toField(x, y) });
  rehearsal = new Rehearsal(stage, setup, input.pilot);
  report();
}

function onChange(key: string, value: string): void {
  const isAnotherMatch = key === 'game' || key.startsWith(OPTION_PREFIX);
  if (key === 'game') for (const name of [...query.keys()]) if (name.startsWith(OPTION_PREFIX)) query.delete(name);
  if (isAnotherMatch) query.delete('tick');
  else query.set('tick', String(Math.round(rehearsal.tick)));
  query.set('paused', isPaused.value && !isAnotherMatch ? '1' : '0');
  query.set(key, value);
  history.replaceState(null, '', `?${query}`);
  (document.activeElement as HTMLElement | null)?.blur();
  open(location.search);
}

function report(): void {
  const { scene, state } = rehearsal.match;
  tick.value = Math.round(rehearsal.tick);
  status.value = `tick ${tick.value}, ${scene.countBullets(state.tick)} bullets, ${stage.timing.scriptMs.toFixed(1)} ms`;
}

function animate(lastMs: number): void {
  requestAnimationFrame((nowMs) => {
    animate(nowMs);
    if (isPaused.value) return;
    rehearsal.advance(Math.min(MAX_TICKS_PER_FRAME, Math.max(0, nowMs - lastMs) / TICK_MS));
    report();
  });
}

try {
  stage = await Stage.create();
  startSound();
  watchDevices();
  open(location.search);
  animate(performance.now());
  window.preview = {
    stage,
    open,
    get rehearsal() {
      return rehearsal;
    },
  };
} catch (error) {
  console.error(error);
  field.role = 'alert';
  field.textContent = String(error);
}
