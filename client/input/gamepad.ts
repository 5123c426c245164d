import { signal } from '@preact/signals';
import { length, type Point } from '../../shared/math/geometry.ts';
import { optional } from '../platform/optional.ts';
import type { Direction } from './bindings.ts';
import { device } from './device.ts';
import { DPAD, type PadReading, readStandardPad, UnmappedPad } from './pad-layout.ts';
import type { PadKey } from './player-devices.ts';

/** One pad, or all of them as one. */
export interface PadState {
  /** The left stick or the d-pad, no longer than 1. */
  readonly stick: Point;
  /** Indexes in the standard mapping. */
  readonly pressed: ReadonlySet<number>;
}

export type MenuCommand = Direction | keyof typeof MENU_BUTTONS;

export interface PadPress {
  readonly pad: PadKey;
  /** Missing for a button that means nothing in a menu. */
  readonly command: MenuCommand | undefined;
  /** It is no direction. */
  readonly isButton?: boolean;
  readonly isRepeat?: boolean;
}

export const FLASH_BUTTON = 3;

const DEAD_ZONE = 0.22;
/** This counts as full tilt, because worn sticks never reach 1. */
const FULL_TILT = 0.92;
const MENU_BUTTONS = { confirm: 0, back: 1, x: 2, y: 3, select: 8, menu: 9 } as const;
const MENU_TILT = 0.5;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

/** The connected pads. A browser shows none until a button has been pressed on one. */
export const padKeys = signal<readonly PadKey[]>([]);

const unmappedPads = new Map<PadKey, UnmappedPad>();
const held = new Map<PadKey, { pressed: ReadonlySet<number>; direction?: Direction; repeatAtMs: number }>();
const listeners = new Set<(press: PadPress) => void>();
let intercept: (press: PadPress) => boolean = () => false;
let request = 0;

function connectedPads(): Map<PadKey, Gamepad> {
  // Some browsers hide gamepads from a page on plain HTTP, and a permissions policy makes the call throw.
  const pads = optional(() => Array.from(navigator.getGamepads())) ?? [];
  return new Map(pads.flatMap((pad) => (pad?.connected ? [[`${pad.index} ${pad.id}`, pad] as const] : [])));
}

function readConnectedPads(which: PadKey | 'all'): PadReading[] {
  const pads = connectedPads();
  for (const key of unmappedPads.keys()) if (!pads.has(key)) unmappedPads.delete(key);
  const nowMs = performance.now();
  return [...pads].flatMap(([key, pad]) => {
    if (which !== 'all' && which !== key) return [];
    if (pad.mapping !== '') return readStandardPad(pad);
    const unmapped = unmappedPads.get(key) ?? new UnmappedPad(pad, nowMs);
    unmappedPads.set(key, unmapped);
    return unmapped.read(pad, nowMs);
  });
}

export function readPads(which: PadKey | 'all' | undefined): PadState {
  const pressed = new Set<number>();
  let stick = { x: 0, y: 0 };
  for (const { x, y, pressed: buttons } of which ? readConnectedPads(which) : []) {
    for (const index of buttons) pressed.add(index);
    const tilt = length(x, y);
    const scale = Math.min(1, (tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / tilt;
    if (tilt > DEAD_ZONE) stick = { x: x * scale, y: y * scale };
  }
  const x = Number(pressed.has(DPAD.right)) - Number(pressed.has(DPAD.left));
  const y = Number(pressed.has(DPAD.down)) - Number(pressed.has(DPAD.up));
  if (x || y) stick = { x: x / length(x, y), y: y / length(x, y) };
  if (pressed.size > 0 || length(stick.x, stick.y) > MENU_TILT) device.value = 'gamepad';
  return { stick, pressed };
}

function directionOf({ x, y }: Point): Direction | undefined {
  if (length(x, y) < MENU_TILT) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** Reports every pad's presses that were not intercepted, and repeats a held direction. Returns a function that stops it. */
export function watchPadPresses(onPress: (press: PadPress) => void): () => void {
  listeners.add(onPress);
  for (const type of ['gamepadconnected', 'gamepaddisconnected']) addEventListener(type, wake);
  wake();
  return () => listeners.delete(onPress);
}

/** `spends` sees each press first, and says whether to keep it from the menus and the choice cards. */
export function interceptPadPresses(spends: (press: PadPress) => boolean): void {
  intercept = spends;
}

function wake(): void {
  cancelAnimationFrame(request);
  request = requestAnimationFrame(poll);
}

function poll(nowMs: number): void {
  const keys = [...connectedPads().keys()];
  // Polling stops while no pad is connected.
  if (keys.length > 0) wake();
  for (const key of held.keys()) if (!keys.includes(key)) held.delete(key);
  if (keys.join() !== padKeys.peek().join()) padKeys.value = keys;
  for (const press of keys.flatMap((key) => newPresses(key, nowMs))) {
    if (intercept(press)) continue;
    for (const listener of listeners) listener(press);
  }
}

function newPresses(pad: PadKey, nowMs: number): PadPress[] {
  const before = held.get(pad);
  const { stick, pressed } = readPads(pad);
  const commands = Object.keys(MENU_BUTTONS) as (keyof typeof MENU_BUTTONS)[];
  const presses = [...pressed]
    .filter((index) => !before?.pressed.has(index) && !Object.values<number>(DPAD).includes(index))
    .map(
      (index): PadPress => ({ pad, command: commands.find((name) => MENU_BUTTONS[name] === index), isButton: true }),
    );
  const direction = directionOf(stick);
  const isRepeat = direction === before?.direction;
  let repeatAtMs = before?.repeatAtMs ?? 0;
  if (direction && (!isRepeat || nowMs >= repeatAtMs)) {
    repeatAtMs = nowMs + (isRepeat ? REPEAT_MS : FIRST_REPEAT_MS);
    presses.push({ pad, command: direction, isRepeat });
  }
  held.set(pad, { pressed, direction, repeatAtMs });
  return presses;
}
