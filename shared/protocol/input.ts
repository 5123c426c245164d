import { MAX_COUCH_PLAYERS } from './room-state.ts';

/** What a player asks for on one tick: a target point in whole field pixels, and the buttons held. */
export interface Intent {
  x: number;
  y: number;
  buttons: number;
}

/** The tick is also a sequence number: the server applies exactly one input for each seat and tick. */
export interface Input extends Intent {
  tick: number;
}

/** Each game gives these its own meaning, except `flash`. No rule reads that one: it makes the ship flash on every screen. */
export const InputButton = { primary: 1, secondary: 2, focus: 4, flash: 64 } as const;

const CHOICE_SHIFT = 3;
const CHOICE_BITS = 7 << CHOICE_SHIFT;
const ALL_BUTTONS = InputButton.primary | InputButton.secondary | InputButton.focus | InputButton.flash | CHOICE_BITS;
const MIN_TARGET = -1024;
const MAX_TARGET = 3071;
const HEADER_BYTES = 3;
const SEAT_HEADER_BYTES = 2;
const INPUT_BYTES = 4;
const MAX_INPUTS_IN_PACKET = 64;

/**
 * A choice among things that a game offers, from 1 to 7, is held like a button. So it has a tick, and is recorded and
 * replayed with the rest of the input. 0 is no choice.
 */
export function withChoice(buttons: number, choice: number): number {
  return (buttons & ~CHOICE_BITS) | ((choice << CHOICE_SHIFT) & CHOICE_BITS);
}

export function choiceIn(buttons: number): number {
  return (buttons & CHOICE_BITS) >> CHOICE_SHIFT;
}

/** Rounds to what the wire carries, so that a client predicts with the very input the server will apply. */
export function toInput(tick: number, intent: Intent): Input {
  return { tick, x: toTarget(intent.x), y: toTarget(intent.y), buttons: intent.buttons & ALL_BUTTONS };
}

function toTarget(coordinate: number): number {
  return Math.min(MAX_TARGET, Math.max(MIN_TARGET, Math.round(coordinate))) | 0;
}

/** A packet is the match's serial, the first tick's low 16 bits, then x:12, y:12, buttons:8 for consecutive ticks. */
export function encodeInputs(serial: number, inputs: readonly Input[]): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + inputs.length * INPUT_BYTES);
  const firstTick = inputs[0]?.tick ?? 0;
  bytes.set([serial, firstTick >> 8, firstTick]);
  inputs.forEach((input, index) => {
    const x = input.x - MIN_TARGET;
    const y = input.y - MIN_TARGET;
    bytes.set([x >> 4, (x << 4) | (y >> 8), y, input.buttons], HEADER_BYTES + index * INPUT_BYTES);
  });
  return bytes;
}

/** Gives `undefined` for a malformed packet, and no inputs for one that was meant for an earlier match. */
export function decodeInputs(bytes: Uint8Array, serial: number, worldTick: number): Input[] | undefined {
  const count = (bytes.length - HEADER_BYTES) / INPUT_BYTES;
  if (!Number.isInteger(count) || count < 1 || count > MAX_INPUTS_IN_PACKET) return undefined;
  if (bytes[0] !== serial) return [];

  const lowBits = (byteAt(bytes, 1) << 8) | byteAt(bytes, 2);
  const firstTick = worldTick + (((lowBits - worldTick) << 16) >> 16);
  const inputs: Input[] = [];
  for (let at = HEADER_BYTES; at < bytes.length; at += INPUT_BYTES) {
    const middle = byteAt(bytes, at + 1);
    inputs.push({
      tick: firstTick + inputs.length,
      x: ((byteAt(bytes, at) << 4) | (middle >> 4)) + MIN_TARGET,
      y: (((middle & 15) << 8) | byteAt(bytes, at + 2)) + MIN_TARGET,
      buttons: byteAt(bytes, at + 3) & ALL_BUTTONS,
    });
  }
  return inputs;
}

/** One seat's part of a couch packet. */
export interface SeatInputs {
  readonly seat: number;
  readonly inputs: readonly Input[];
}

/** For each seat: its index, the number of its inputs, and then those as `encodeInputs` packs them. */
export function encodeCouchInputs(serial: number, parts: readonly SeatInputs[]): Uint8Array {
  return Uint8Array.from(parts.flatMap(({ seat, inputs }) => [seat, inputs.length, ...encodeInputs(serial, inputs)]));
}

/** As `decodeInputs`. A packet with no seat, too many, or one seat twice is malformed. */
export function decodeCouchInputs(bytes: Uint8Array, serial: number, worldTick: number): SeatInputs[] | undefined {
  const parts: SeatInputs[] = [];
  for (let at = 0; at < bytes.length; ) {
    const seat = byteAt(bytes, at);
    const start = at + SEAT_HEADER_BYTES;
    at = start + HEADER_BYTES + byteAt(bytes, at + 1) * INPUT_BYTES;
    if (at > bytes.length || parts.length === MAX_COUCH_PLAYERS) return undefined;
    const inputs = decodeInputs(bytes.subarray(start, at), serial, worldTick);
    if (!inputs || parts.some((part) => part.seat === seat)) return undefined;
    parts.push({ seat, inputs });
  }
  return parts.length > 0 ? parts : undefined;
}

function byteAt(bytes: Uint8Array, index: number): number {
  return bytes[index] ?? 0;
}
