import '@fontsource-variable/exo-2';
import '../ui/styles/index.css';
import './preview.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import { startSound } from '../audio/sound.ts';
import { games } from '../games/registry.ts';
import { watchDevices } from '../input/device.ts';
import { MatchInput } from '../input/match-input.ts';
import { TouchButtons } from '../input/touch-buttons.tsx';
import type { GamePresentation } from '../presentation/game-presentation.ts';
import { GameCanvas } from '../render/game-canvas.ts';
import type { RendererModule } from '../render/game-renderer.ts';
import { type Choices, loadChoices } from '../ui/choice/use-choices.ts';
import { Panel } from './panel.tsx';
import { PreviewMatch } from './preview-match.ts';
import { OPTION_PREFIX, readSetup } from './query.ts';

// A page for development only: any game at any tick, played by bots. docs/drawing.md lists its parameters.

export interface Preview {
  readonly gameCanvas: GameCanvas;
  readonly previewMatch: PreviewMatch;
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
const choicePanel = document.getElementById('choice') as HTMLElement;
const isPaused = signal(false);
const tick = signal(0);
const status = signal('');
const renderers = new Map<GamePresentation, RendererModule>();
const choicesByGame = new Map<GamePresentation, Choices | undefined>();
let gameCanvas: GameCanvas;
let query = new URLSearchParams();
let previewMatch: PreviewMatch;
let input: MatchInput | undefined;

function open(search: string): void {
  query = new URLSearchParams(search);
  isPaused.value = query.get('paused') === '1';
  const setup = readSetup(query);
  const props = { setup, isPaused, tick, status, onChange };
  render(query.get('panel') === '0' ? null : <Panel {...props} />, panel);
  gameCanvas.mount(field);
  render(setup.isOn('play') && <TouchButtons game={setup.game} />, buttons);
  input?.dispose();
  input = new MatchInput({ game: setup.game, surface: field, toField: (x, y) => gameCanvas.toField(x, y) });
  const choices = choicesByGame.get(setup.game);
  render(choices && <choices.Panel control={choices.control} pointerSeat={setup.ownSeatIndexes[0]} />, choicePanel);
  const renderer = renderers.get(setup.game) as RendererModule;
  previewMatch = new PreviewMatch(gameCanvas, setup, renderer, input.controller, choices?.control);
  report();
}

function onChange(key: string, value: string): void {
  const isAnotherMatch = key === 'game' || key.startsWith(OPTION_PREFIX);
  if (key === 'game') for (const name of [...query.keys()]) if (name.startsWith(OPTION_PREFIX)) query.delete(name);
  if (isAnotherMatch) query.delete('tick');
  else query.set('tick', String(Math.round(previewMatch.tick)));
  query.set('paused', isPaused.value && !isAnotherMatch ? '1' : '0');
  query.set(key, value);
  history.replaceState(null, '', `?${query}`);
  (document.activeElement as HTMLElement | null)?.blur();
  open(location.search);
}

function report(): void {
  const { view, state } = previewMatch.match;
  tick.value = Math.round(previewMatch.tick);
  status.value = `tick ${tick.value}, ${view.countBullets(state.tick)} bullets, ${gameCanvas.timing.scriptMs.toFixed(1)} ms`;
}

function animate(lastMs: number): void {
  requestAnimationFrame((nowMs) => {
    animate(nowMs);
    if (isPaused.value) return;
    previewMatch.advance(Math.min(MAX_TICKS_PER_FRAME, Math.max(0, nowMs - lastMs) / TICK_MS));
    report();
  });
}

async function start(): Promise<void> {
  gameCanvas = await GameCanvas.create();
  await Promise.all(games.map(async (game) => renderers.set(game, await game.loadRenderer())));
  await Promise.all(games.map(async (game) => choicesByGame.set(game, await loadChoices(game, true))));
  startSound();
  watchDevices();
  open(location.search);
  animate(performance.now());
  window.preview = {
    gameCanvas,
    open,
    get previewMatch() {
      return previewMatch;
    },
  };
}

// A top-level await would deadlock, because the renderers import from this module's chunk.
start().catch((error: unknown) => {
  console.error(error);
  field.role = 'alert';
  field.textContent = String(error);
});
