import type { Point } from '../../shared/math/geometry.ts';
import type { Controller } from '../../shared/sim/game-rules.ts';
import { optional } from '../platform/optional.ts';
import { bindingFor, bindingsOf } from './bindings.ts';
import type { GameWithControls } from './controls.ts';
import { isTyping } from './device.ts';
import { readPads } from './gamepad.ts';
import { InputMapper } from './input-mapper.ts';
import { Fingers, Mouse } from './pointers.ts';

export interface MatchInputOptions {
  readonly game: GameWithControls;
  /** Takes the mouse and the fingers. It should fill the screen, so that a finger can steer from beside the field. */
  readonly surface: HTMLElement;
  toField(clientX: number, clientY: number): Point;
  /** Nothing reaches the ship while this holds, nor while a `dialog` is open. */
  isBlocked?(): boolean;
}

const CURSORS = { follow: 'crosshair', drag: 'grab' } as const;
const PAGE_CONTROLS = 'button:not([data-action]), a, input, select, label, dialog';

/** Listens to every device during one match. */
export class MatchInput {
  private readonly inputMapper: InputMapper;
  private readonly mouse: Mouse;
  private readonly fingers: Fingers;
  private readonly listening = new AbortController();
  /** Pad buttons that were already down, as the one that closed a menu is. They count once they have been let go. */
  private stalePadButtons = readPads().pressed;
  private isBlurred = false;
  private screenLayout = screenLayout();

  constructor(private readonly options: MatchInputOptions) {
    const { game, surface, toField } = options;
    const viewport = { field: game.rules.field, toField: ({ x, y }: Point) => toField(x, y) };
    this.inputMapper = new InputMapper(game.controls);
    this.mouse = new Mouse(this.inputMapper, viewport);
    this.fingers = new Fingers(this.inputMapper, viewport);
    Object.assign(surface.style, { touchAction: 'none', userSelect: 'none', webkitUserSelect: 'none' });
    const { steering } = game.controls;
    surface.style.cursor = steering ? CURSORS[steering.mouse] : '';
    this.listen();
  }

  /** For `MatchClient.advance`. */
  readonly controller: Controller = (view, _seat, body, tick) => {
    if (this.isBlocked || this.isBlurred) {
      this.reset();
      this.stalePadButtons = readPads().pressed;
    } else {
      this.pollPads();
      this.fingers.update(performance.now());
    }
    return this.inputMapper.intent(view, body, tick);
  };

  /** Call on each frame of a pause. A key or a finger may go down early, but presses and drags do not pile up. */
  discardPresses(): void {
    if (this.isBlocked) this.reset();
    else this.inputMapper.dropWaiting();
    this.stalePadButtons = readPads().pressed;
  }

  dispose(): void {
    this.listening.abort();
  }

  private get isBlocked(): boolean {
    return this.options.isBlocked?.() === true || document.querySelector('dialog[open]') !== null;
  }

  private listen(): void {
    const { surface } = this.options;
    const { signal } = this.listening;
    const setBlurred = (isBlurred: boolean): void => {
      this.isBlurred = isBlurred;
      if (isBlurred) this.reset();
    };
    addEventListener('blur', () => setBlurred(true), { signal });
    addEventListener('focus', () => setBlurred(false), { signal });
    document.addEventListener('visibilitychange', () => setBlurred(document.hidden), { signal });
    for (const type of ['keydown', 'pointerdown']) {
      addEventListener(type, () => setBlurred(false), { signal, capture: true });
    }
    for (const type of ['keydown', 'keyup'] as const) addEventListener(type, (event) => this.onKey(event), { signal });
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      surface.addEventListener(type, (event) => this.onPointer(event), { signal });
    }
    // Safari zooms on a pinch, and shows its magnifier on a second tap, whatever `touch-action` says.
    for (const type of ['contextmenu', 'touchstart', 'gesturestart']) {
      surface.addEventListener(type, (event) => isForPage(event) || event.preventDefault(), { signal, passive: false });
    }
  }

  private onKey(event: KeyboardEvent): void {
    const { code } = event;
    const isDown = event.type === 'keydown';
    if (!isDown) this.inputMapper.release(code);
    // With both Shift keys down, Windows reports the release of only one.
    if (event.key === 'Shift' && !event.shiftKey)
      for (const key of ['ShiftLeft', 'ShiftRight']) this.inputMapper.release(key);
    // On a Mac, keys that are let go while Command is down send no event.
    if (event.key === 'Meta') this.reset();
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !this.isBoundModifier(event);
    if (isShortcut || isTyping(event.target) || this.isBlocked) return;
    const binding = bindingFor(this.options.game, code);
    if (!binding) return;
    event.preventDefault();
    this.inputMapper.buttonBuffer(binding.action ?? binding.direction).set(code, isDown);
  }

  /** A player who has put a control on Ctrl or Alt holds it while pressing other keys. */
  private isBoundModifier({ ctrlKey, altKey }: KeyboardEvent): boolean {
    const codes = bindingsOf(this.options.game).flatMap(({ keys }) => keys);
    return codes.some((code) => (ctrlKey && code.startsWith('Control')) || (altKey && code.startsWith('Alt')));
  }

  private onPointer(event: PointerEvent): void {
    const { type, pointerId, timeStamp } = event;
    if (this.isBlocked || (type === 'pointerdown' && isForPage(event))) return;
    const at = { x: event.clientX, y: event.clientY };
    this.followScreen();
    if (event.pointerType === 'mouse') {
      if (isForPage(event)) return;
      if (type === 'pointerdown') optional(() => this.options.surface.setPointerCapture(pointerId));
      this.mouse.update(at, event.buttons);
      return;
    }
    const id = `finger ${pointerId}`;
    if (type === 'pointermove') this.fingers.move(id, at, timeStamp);
    else if (type === 'pointerup') this.fingers.up(id);
    else if (type === 'pointercancel') this.fingers.cancel(id);
    else {
      const actionId = (event.target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
      const button = this.inputMapper.controls.actions.find((action) => action.id === actionId);
      this.fingers.down(id, at, timeStamp, button);
    }
  }

  /** A turn of the screen moves every point under a resting finger. Its events may come before the `resize` event does. */
  private followScreen(): void {
    const layout = screenLayout();
    if (layout === this.screenLayout) return;
    this.screenLayout = layout;
    this.mouse.forgetPosition();
    this.fingers.forgetPositions();
  }

  private pollPads(): void {
    const { stick, pressed } = readPads();
    const stale = new Set([...this.stalePadButtons].filter((index) => pressed.has(index)));
    this.stalePadButtons = stale;
    this.inputMapper.stick = stick;
    for (const action of this.inputMapper.controls.actions) {
      const isDown = action.padButtons.some((index) => pressed.has(index) && !stale.has(index));
      this.inputMapper.buttonBuffer(action).set('pad', isDown);
    }
  }

  private reset(): void {
    this.inputMapper.reset();
    this.mouse.reset();
    this.fingers.reset();
  }
}

function screenLayout(): string {
  return `${innerWidth} ${innerHeight} ${screen.orientation?.angle}`;
}

function isForPage({ target }: Event): boolean {
  return target instanceof Element && target.closest(PAGE_CONTROLS) !== null;
}
