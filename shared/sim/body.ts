import { type Point, snap } from '../math/geometry.ts';
import type { Input } from '../protocol/input.ts';
import type { Mode } from './mode.ts';
import type { Scene } from './scene.ts';

/** The part of a seat that follows from its inputs alone, and that a client therefore predicts exactly. */
export interface Body extends Point {
  /** The buttons of the last input. Inside `move` that is the tick before, which gives the edges. */
  buttons: number;
  /** How many actions (shots, jumps) it has taken, for games that ration them. */
  actions: number;
  /** When its last action began, or 0. */
  actionTick: number;
  /** When its current stance (a duck, a shot waiting for its aim) began, or 0. */
  stanceTick: number;
}

export function bodyAt({ x, y }: Point): Body {
  return { x: snap(x), y: snap(y), buttons: 0, actions: 0, actionTick: 0, stanceTick: 0 };
}

export function copyBody<T extends Body>(from: Body, to: T): T {
  to.x = from.x;
  to.y = from.y;
  to.buttons = from.buttons;
  to.actions = from.actions;
  to.actionTick = from.actionTick;
  to.stanceTick = from.stanceTick;
  return to;
}

export function cloneBody(body: Body): Body {
  return copyBody(body, bodyAt(body));
}

export function isSameBody(a: Body, b: Body): boolean {
  return (
    a.x === b.x &&
    a.y === b.y &&
    a.buttons === b.buttons &&
    a.actions === b.actions &&
    a.actionTick === b.actionTick &&
    a.stanceTick === b.stanceTick
  );
}

export function isPressed(body: Body, input: Input, button: number): boolean {
  return (input.buttons & ~body.buttons & button) !== 0;
}

/** The one movement step, run by the server to judge and by the client to predict. */
export function advanceBody(mode: Mode, body: Body, input: Input, scene: Scene): void {
  if (input.tick > 0) mode.move(body, input, scene);
  body.x = snap(body.x);
  body.y = snap(body.y);
  body.buttons = input.buttons;
}
