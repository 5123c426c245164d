import { distance, length, type Point } from '../../shared/math/geometry.ts';
import { type Intent, toInput } from '../../shared/protocol/input.ts';
import type { Body } from '../../shared/sim/body.ts';
import type { WorldView } from '../../shared/sim/world-view.ts';
import { DIRECTIONS, type Direction } from './bindings.ts';
import { ButtonBuffer } from './button-buffer.ts';
import type { Action, Controls } from './controls.ts';

interface QueuedClick {
  readonly point: Point;
  readonly action: Action;
  /** Where the body was on the last tick that headed for the point. */
  bodyBefore?: Point;
}

const MAX_QUEUED_CLICKS = 4;
const MAX_PROBE_TICKS = 300;

/** Combines all the devices into one intent for each tick. It does not use the DOM. */
export class InputMapper {
  /** A stick's tilt, no longer than 1. */
  stick: Point = { x: 0, y: 0 };
  private readonly buttonBuffers: Map<Action | Direction, ButtonBuffer>;
  private goal: Point | undefined;
  private dragged: Point | undefined;
  private clicks: QueuedClick[] = [];

  constructor(readonly controls: Controls) {
    this.buttonBuffers = new Map([...DIRECTIONS, ...controls.actions].map((control) => [control, new ButtonBuffer()]));
  }

  get hasGoal(): boolean {
    return this.goal !== undefined;
  }

  buttonBuffer(control: Action | Direction): ButtonBuffer {
    return this.buttonBuffers.get(control) as ButtonBuffer;
  }

  /** Releases every button that this key or finger holds. */
  release(holder: string): void {
    for (const buttonBuffer of this.buttonBuffers.values()) buttonBuffer.set(holder, false);
  }

  headFor(point: Point): void {
    this.goal = point;
  }

  dragBy(x: number, y: number): void {
    this.dragged = { x: (this.dragged?.x ?? 0) + x, y: (this.dragged?.y ?? 0) + y };
  }

  /** Presses a button, and keeps the target on a point until the body is there, wherever the pointer goes meanwhile. */
  pressAt(point: Point, action: Action): void {
    if (this.clicks.length < MAX_QUEUED_CLICKS) this.clicks.push({ point, action });
  }

  halt(): void {
    this.goal = this.dragged = undefined;
  }

  /** Drops the drags and presses that no tick has used yet. Held buttons stay down. */
  dropWaiting(): void {
    this.dragged = undefined;
    this.clicks = [];
    for (const buttonBuffer of this.buttonBuffers.values()) buttonBuffer.dropPresses();
  }

  reset(): void {
    this.halt();
    this.clicks = [];
    this.stick = { x: 0, y: 0 };
    for (const buttonBuffer of this.buttonBuffers.values()) buttonBuffer.reset();
  }

  /** Call once for each tick. */
  intent(view: WorldView, body: Body, tick: number): Intent {
    // Nothing moves during the countdown, and what was asked then must not happen all at once at the start.
    if (tick <= 0) {
      this.dragged = undefined;
      this.clicks = [];
    }
    const steered = this.steer(view, body, tick);
    const { x, y } = this.followClicks(body) ?? steered;
    let buttons = 0;
    for (const action of this.controls.actions) if (this.buttonBuffer(action).sample()) buttons |= action.button;
    return { x: Math.round(x), y: Math.round(y), buttons };
  }

  private steer(view: WorldView, body: Body, tick: number): Point {
    const here = { x: Math.round(body.x), y: Math.round(body.y) };
    const step = this.keyStep();
    if (step) {
      this.halt();
      return { x: here.x + step.x, y: here.y + step.y };
    }
    if (this.dragged) {
      const from = this.goal ?? here;
      this.goal = reachable(view, body, { x: from.x + this.dragged.x, y: from.y + this.dragged.y }, tick);
      this.dragged = undefined;
    }
    return this.goal ?? here;
  }

  private keyStep(): Point | undefined {
    const { steering } = this.controls;
    const held = (direction: Direction): number => Number(this.buttonBuffer(direction).sample());
    const x = held('right') - held('left') || this.stick.x;
    const y = held('down') - held('up') || this.stick.y;
    if (!steering || (x === 0 && y === 0)) return undefined;
    const tilt = Math.min(1, length(x, y));
    const norm = steering.perAxis ? Math.max(Math.abs(x), Math.abs(y)) : length(x, y);
    const scale = Math.max(1, steering.keyPixelsPerTick * tilt) / norm;
    return { x: x * scale, y: y * scale };
  }

  private followClicks(body: Body): Point | undefined {
    const [first] = this.clicks;
    if (first?.bodyBefore && !this.buttonBuffer(first.action).hasWaitingPress) {
      const hasArrived = body.x === Math.round(first.point.x) && body.y === Math.round(first.point.y);
      if (hasArrived || distance(body, first.bodyBefore) === 0) this.clicks.shift();
    }
    const [click] = this.clicks;
    if (!click) return undefined;
    if (!click.bodyBefore) this.buttonBuffer(click.action).tap();
    click.bodyBefore = { x: body.x, y: body.y };
    return click.point;
  }
}

/**
 * Clamps a goal to where the body can go, by trying the game's own `move`. A drag that went on past the
 * border would otherwise have to come all the way back before the ship moved.
 */
function reachable(view: WorldView, body: Body, goal: Point, tick: number): Point {
  const probe = view.rules.body.clone(body);
  const input = toInput(tick, { ...goal, buttons: 0 });
  for (let count = 0; count < MAX_PROBE_TICKS; count++) {
    const { x, y } = probe;
    view.moveBody(probe, input);
    if (probe.x === x && probe.y === y) break;
  }
  // Fractions of a pixel are kept, so that a slow drag adds up.
  const along = (axis: 'x' | 'y'): number =>
    Math.abs(probe[axis] - input[axis]) < 1 ? goal[axis] : Math.round(probe[axis]);
  return { x: along('x'), y: along('y') };
}
