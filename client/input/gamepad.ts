import { length, type Point } from '../../shared/math/geometry.ts';
import { optional } from '../platform/optional.ts';
import type { Direction } from './bindings.ts';
import { device } from './device.ts';
import { DPAD, type PadReading, readStandardPad, UnmappedPad } from './pad-layout.ts';

/** All the connected pads, as one. */
export interface PadState {
  /** The left stick or the d-pad, no longer than 1. */
  readonly stick: Point;
  /** Indexes in the standard mapping. */
  readonly pressed: ReadonlySet<number>;
}

export type MenuCommand = Direction | keyof typeof MENU_BUTTONS;

const DEAD_ZONE = 0.22;
/** This counts as full tilt, because worn sticks never reach 1. */
const FULL_TILT = 0.92;
const MENU_BUTTONS = { confirm: 0, back: 1, x: 2, y: 3, select: 8, menu: 9 } as const;
const MENU_TILT = 0.5;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

const unmappedPads = new Map<string, UnmappedPad>();

function connectedPads(): Gamepad[] {
  // Some browsers hide gamepads from a page on plain HTTP, and a permissions policy makes the call throw.
  const pads = optional(() => Array.from(navigator.getGamepads())) ?? [];
  return pads.filter((pad): pad is Gamepad => pad?.connected === true);
}

function readConnectedPads(): PadReading[] {
  const pads = new Map(connectedPads().map((pad) => [`${pad.index} ${pad.id}`, pad]));
  for (const key of unmappedPads.keys()) if (!pads.has(key)) unmappedPads.delete(key);
  const nowMs = performance.now();
  return Array.from(pads, ([key, pad]) => {
    if (pad.mapping !== '') return readStandardPad(pad);
    const unmapped = unmappedPads.get(key) ?? new UnmappedPad(pad, nowMs);
    unmappedPads.set(key, unmapped);
    return unmapped.read(pad, nowMs);
  });
}

export function readPads(): PadState {
  const pressed = new Set<number>();
  let stick = { x: 0, y: 0 };
  for (const { x, y, pressed: buttons } of readConnectedPads()) {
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

/** Reports a pad's presses as menu commands, and repeats a held direction. Returns a function that stops it. */
export function watchPadMenu(onCommand: (command: MenuCommand) => void): () => void {
  let wasPressed: ReadonlySet<number> = new Set();
  let heldDirection: Direction | undefined;
  let repeatAtMs = 0;
  let request = 0;

  const poll = (nowMs: number): void => {
    // Polling stops while no pad is connected.
    if (connectedPads().length > 0) wake();
    const { stick, pressed } = readPads();
    for (const [command, index] of Object.entries(MENU_BUTTONS)) {
      if (pressed.has(index) && !wasPressed.has(index)) onCommand(command as MenuCommand);
    }
    wasPressed = pressed;
    const direction = directionOf(stick);
    if (direction && (direction !== heldDirection || nowMs >= repeatAtMs)) {
      repeatAtMs = nowMs + (direction === heldDirection ? REPEAT_MS : FIRST_REPEAT_MS);
      onCommand(direction);
    }
    heldDirection = direction;
  };
  const wake = (): void => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(poll);
  };

  addEventListener('gamepadconnected', wake);
  wake();
  return () => {
    removeEventListener('gamepadconnected', wake);
    cancelAnimationFrame(request);
  };
}
