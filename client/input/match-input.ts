import type { Point } from '../../shared/math/geometry.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import type { Controller } from '../../shared/sim/game-rules.ts';
import { optional } from '../platform/optional.ts';
import { bindingsOf } from './bindings.ts';
import type { GameWithControls } from './controls.ts';
import { isTyping } from './device.ts';
import { padKeys } from './gamepad.ts';
import { ALL_DEVICES, type PlayerDevices, seatDevices } from './player-devices.ts';
import { SeatInput } from './seat-input.ts';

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
const MIDDLE_BUTTON = 1;
/** Outside a room, one player has every device, whichever seat they steer. */
const ANY_SEAT = -1;
const LONE_PLAYER: ReadonlyMap<number, PlayerDevices> = new Map([[ANY_SEAT, ALL_DEVICES]]);

/** Listens to every device during one match, and passes each event to the player whose device it is. */
export class MatchInput {
  /** By seat index. */
  private seatInputs = new Map<number, SeatInput>();
  private readonly listening = new AbortController();
  private readonly stopFollowingSeats: () => void;
  private isBlurred = false;
  private screenLayout = screenLayout();

  constructor(private readonly options: MatchInputOptions) {
    const { game, surface } = options;
    this.stopFollowingSeats = seatDevices.subscribe((seats) => this.takeSeats(seats.size > 0 ? seats : LONE_PLAYER));
    Object.assign(surface.style, { touchAction: 'none', userSelect: 'none', webkitUserSelect: 'none' });
    const { steering } = game.controls;
    surface.style.cursor = steering ? CURSORS[steering.mouse] : '';
    this.listen();
  }

  /** For `MatchClient.advance`. */
  readonly controller: Controller = (view, seat, body, tick) => {
    const input = this.seatInputs.get(seat.index) ?? this.seatInputs.get(ANY_SEAT);
    if (!input) return { x: Math.round(body.x), y: Math.round(body.y), buttons: 0 };
    if (this.isBlocked || this.isBlurred) {
      input.reset();
      input.ignoreHeldButtons();
    } else {
      input.poll();
    }
    return input.intent(view, body, tick);
  };

  /** False while the seat's own gamepad is missing. */
  readonly isSteered = (seat: Seat): boolean => {
    const pad = this.seatInputs.get(seat.index)?.devices.pad;
    return !pad || pad === 'all' || padKeys.peek().includes(pad);
  };

  /** Call on each frame of a pause. A key or a finger may go down early, but presses and drags do not pile up. */
  discardPresses(): void {
    for (const input of this.seatInputs.values()) {
      if (this.isBlocked) input.reset();
      else input.inputMapper.dropWaiting();
      input.ignoreHeldButtons();
    }
  }

  dispose(): void {
    this.listening.abort();
    this.stopFollowingSeats();
  }

  private get isBlocked(): boolean {
    return this.options.isBlocked?.() === true || document.querySelector('dialog[open]') !== null;
  }

  private get pointerInput(): SeatInput | undefined {
    return [...this.seatInputs.values()].find(({ devices }) => devices.hasPointer);
  }

  /** A player whose devices have not changed keeps what they are holding. */
  private takeSeats(seats: ReadonlyMap<number, PlayerDevices>): void {
    const { game, toField } = this.options;
    const viewport = { field: game.rules.field, toField: ({ x, y }: Point) => toField(x, y) };
    const inputOf = (seatIndex: number, devices: PlayerDevices): SeatInput => {
      const old = this.seatInputs.get(seatIndex);
      return old && JSON.stringify(old.devices) === JSON.stringify(devices)
        ? old
        : new SeatInput(game, devices, viewport);
    };
    this.seatInputs = new Map(Array.from(seats, ([seatIndex, devices]) => [seatIndex, inputOf(seatIndex, devices)]));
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
    addEventListener('pointerdown', (event) => isFlash(event) && this.pointerInput?.flash(), { signal });
    // Safari zooms on a pinch, and shows its magnifier on a second tap, whatever `touch-action` says.
    for (const type of ['contextmenu', 'touchstart', 'gesturestart']) {
      surface.addEventListener(type, (event) => isForPage(event) || event.preventDefault(), { signal, passive: false });
    }
  }

  private onKey(event: KeyboardEvent): void {
    const { code } = event;
    const isDown = event.type === 'keydown';
    const inputs = [...this.seatInputs.values()];
    // With both Shift keys down, Windows reports the release of only one.
    const released = event.key === 'Shift' && !event.shiftKey ? ['ShiftLeft', 'ShiftRight'] : isDown ? [] : [code];
    for (const { inputMapper } of inputs) for (const key of released) inputMapper.release(key);
    // On a Mac, keys that are let go while Command is down send no event.
    if (event.key === 'Meta') this.reset();
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !this.isBoundModifier(event);
    if (isShortcut || isTyping(event.target) || this.isBlocked) return;
    if (inputs.some((input) => input.onKey(code, isDown))) event.preventDefault();
  }

  /** A player who has put a control on Ctrl or Alt holds it while pressing other keys. */
  private isBoundModifier({ ctrlKey, altKey }: KeyboardEvent): boolean {
    const codes = bindingsOf(this.options.game).flatMap(({ keys }) => keys);
    return codes.some((code) => (ctrlKey && code.startsWith('Control')) || (altKey && code.startsWith('Alt')));
  }

  private onPointer(event: PointerEvent): void {
    const { type, pointerId, timeStamp } = event;
    const input = this.pointerInput;
    if (!input || this.isBlocked || (type === 'pointerdown' && isForPage(event))) return;
    const { mouse, fingers } = input;
    const at = { x: event.clientX, y: event.clientY };
    this.followScreen(input);
    if (event.pointerType === 'mouse') {
      if (isForPage(event)) return;
      if (type === 'pointerdown') optional(() => this.options.surface.setPointerCapture(pointerId));
      mouse.update(at, event.buttons);
      return;
    }
    const id = `finger ${pointerId}`;
    if (type === 'pointermove') fingers.move(id, at, timeStamp);
    else if (type === 'pointerup') fingers.up(id);
    else if (type === 'pointercancel') fingers.cancel(id);
    else {
      const actionId = (event.target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
      const button = this.options.game.controls.actions.find((action) => action.id === actionId);
      fingers.down(id, at, timeStamp, button);
    }
  }

  /** A turn of the screen moves every point under a resting finger. Its events may come before the `resize` event does. */
  private followScreen({ mouse, fingers }: SeatInput): void {
    const layout = screenLayout();
    if (layout === this.screenLayout) return;
    this.screenLayout = layout;
    mouse.forgetPosition();
    fingers.forgetPositions();
  }

  private reset(): void {
    for (const input of this.seatInputs.values()) input.reset();
  }
}

function screenLayout(): string {
  return `${innerWidth} ${innerHeight} ${screen.orientation?.angle}`;
}

function isFlash({ target, button }: PointerEvent): boolean {
  return button === MIDDLE_BUTTON || (target instanceof Element && target.closest('[data-flash]') !== null);
}

function isForPage({ target }: Event): boolean {
  return target instanceof Element && target.closest(PAGE_CONTROLS) !== null;
}
