import { lerp, type Point, snap } from '../math/geometry.ts';
import type { Input } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import { storeValue } from './game-state.ts';

/** The part of a seat that follows from its inputs alone, and that a client therefore predicts exactly. */
export interface Body extends Point {
  /** The buttons of the last input. Inside `move` that is the tick before, which shows what has just been pressed. */
  buttons: number;
}

/**
 * What a game adds to its bodies: a `tick` on which something began, or a `count`. Both start at 0. A `seat` is the index
 * of the body's seat, for a `move` that differs between seats.
 */
export type BodyValues<B extends Body> = { readonly [Name in Exclude<keyof B, keyof Body>]: 'tick' | 'count' | 'seat' };

type Numbers = Record<string, number>;

/** Makes, copies, compares and syncs the bodies of one game, from the list of their values. */
export class BodyType<B extends Body = Body> {
  private readonly names: readonly string[];
  private readonly tickNames: readonly string[];
  private readonly seatName: string | undefined;

  constructor(values: BodyValues<B>) {
    const entries = Object.entries(values);
    this.names = entries.map(([name]) => name);
    this.tickNames = entries.filter(([, kind]) => kind === 'tick').map(([name]) => name);
    this.seatName = entries.find(([, kind]) => kind === 'seat')?.[0];
  }

  at({ x, y }: Point, seatIndex = 0): B {
    const body = { x: snap(x), y: snap(y), buttons: 0 } as B;
    for (const name of this.names) numbers(body)[name] = name === this.seatName ? seatIndex : 0;
    return body;
  }

  copy<T extends B>(from: B, to: T): T {
    to.x = from.x;
    to.y = from.y;
    to.buttons = from.buttons;
    for (const name of this.names) numbers(to)[name] = numbers(from)[name] as number;
    return to;
  }

  clone(body: B): B {
    return this.copy(body, this.at(body));
  }

  equals(a: B, b: B): boolean {
    if (a.x !== b.x || a.y !== b.y || a.buttons !== b.buttons) return false;
    for (const name of this.names) if (numbers(a)[name] !== numbers(b)[name]) return false;
    return true;
  }

  /** The body on the last tick for which the server applied an input. */
  read(seat: Seat): B {
    return this.readInto(seat, { x: 0, y: 0, buttons: 0 } as B);
  }

  readInto<T extends B>(seat: Seat, body: T): T {
    body.x = seat.x;
    body.y = seat.y;
    body.buttons = seat.buttons;
    for (const name of this.names) numbers(body)[name] = seat.gameState.get(name) ?? 0;
    return body;
  }

  write(body: B, seat: Seat): void {
    seat.x = body.x;
    seat.y = body.y;
    seat.buttons = body.buttons;
    for (const name of this.names) storeValue(seat.gameState, name, numbers(body)[name] as number);
  }

  /** Fills in the body on a tick between two known ones. What began in between shows from the very tick on which it began. */
  between<T extends B>(previous: B, next: B, share: number, tick: number, body: T): T {
    let haveAllBegun = true;
    for (const name of this.tickNames) haveAllBegun &&= (numbers(next)[name] as number) <= tick;
    this.copy(haveAllBegun ? next : previous, body);
    for (const name of this.tickNames) {
      const startTick = numbers(next)[name] as number;
      if (startTick <= tick) numbers(body)[name] = startTick;
    }
    body.x = lerp(previous.x, next.x, share);
    body.y = lerp(previous.y, next.y, share);
    body.buttons = next.buttons;
    return body;
  }
}

/** For a game whose bodies are only a position and buttons. */
export const PLAIN_BODY: BodyType = new BodyType({});

export function isPressed(body: Body, input: Pick<Input, 'buttons'>, button: number): boolean {
  return (input.buttons & ~body.buttons & button) !== 0;
}

function numbers(body: Body): Numbers {
  return body as unknown as Numbers;
}
