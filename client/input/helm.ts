import { distance, length, type Point } from '../../shared/math/geometry.ts';
import { type Intent, toInput } from '../../shared/protocol/input.ts';
import type { Body } from '../../shared/sim/body.ts';
import type { Scene } from '../../shared/sim/scene.ts';
import { DIRECTIONS, type Direction } from './bindings.ts';
import type { Action, Controls } from './controls.ts';
import { Latch } from './latch.ts';

interface Pin {
  readonly point: Point;
  readonly action: Action;
  /** Where the body was on the last tick that headed for the point. */
  bodyBefore?: Point;
}

const MAX_PINS = 4;
const MAX_PROBE_TICKS = 300;

/** What all the devices together ask of the ship, as one intent for each tick. It knows no DOM. */
export class Helm {
  /** A stick's tilt, no longer than 1. */
  stick: Point = { x: 0, y: 0 };
  private readonly latches: Map<Action | Direction, Latch>;
  private goal: Point | undefined;
  private dragged: Point | undefined;
  private pins: Pin[] = [];

  constructor(readonly controls: Controls) {
    this.latches = new Map([...DIRECTIONS, ...controls.actions].map((control) => [control, new Latch()]));
  }

  get hasGoal(): boolean {
    return this.goal !== undefined;
  }

  latch(control: Action | Direction): Latch {
    return this.latches.get(control) as Latch;
  }

  /** Lets go of whatever a key or a finger holds. */
  release(holder: string): void {
    for (const latch of this.latches.values()) latch.set(holder, false);
  }

  headFor(point: Point): void {
    this.goal = point;
  }

  dragBy(x: number, y: number): void {
    this.dragged = { x: (this.dragged?.x ?? 0) + x, y: (this.dragged?.y ?? 0) + y };
  }

  /** Presses a button, and keeps the target on a point until the body is there, wherever the pointer goes meanwhile. */
  pressAt(point: Point, action: Action): void {
    if (this.pins.length < MAX_PINS) this.pins.push({ point, action });
  }

  halt(): void {
    this.goal = this.dragged = undefined;
  }

  /** Forgets the drags and presses that no tick has taken yet. What is held stays held. */
  dropWaiting(): void {
    this.dragged = undefined;
    this.pins = [];
    for (const latch of this.latches.values()) latch.dropPresses();
  }

  reset(): void {
    this.halt();
    this.pins = [];
    this.stick = { x: 0, y: 0 };
    for (const latch of this.latches.values()) latch.reset();
  }

  /** Call once for each tick. */
  intent(scene: Scene, body: Body, tick: number): Intent {
    // Nothing moves during the countdown, and what was asked then must not happen all at once at the start.
    if (tick <= 0) {
      this.dragged = undefined;
      this.pins = [];
    }
    const steered = this.steer(scene, body, tick);
    const { x, y } = this.followPins(body) ?? steered;
    let buttons = 0;
    for (const action of this.controls.actions) if (this.latch(action).sample()) buttons |= action.button;
    return { x: Math.round(x), y: Math.round(y), buttons };
  }

  private steer(scene: Scene, body: Body, tick: number): Point {
    const here = { x: Math.round(body.x), y: Math.round(body.y) };
    const step = this.keyStep();
    if (step) {
      this.halt();
      return { x: here.x + step.x, y: here.y + step.y };
    }
    if (this.dragged) {
      const from = this.goal ?? here;
      this.goal = reachable(scene, body, { x: from.x + this.dragged.x, y: from.y + this.dragged.y }, tick);
      this.dragged = undefined;
    }
    return this.goal ?? here;
  }

  private keyStep(): Point | undefined {
    const { steering } = this.controls;
    const held = (direction: Direction): number => Number(this.latch(direction).sample());
    const x = held('right') - held('left') || this.stick.x;
    const y = held('down') - held('up') || this.stick.y;
    if (!steering || (x === 0 && y === 0)) return undefined;
    const tilt = Math.min(1, length(x, y));
    const norm = steering.perAxis ? Math.max(Math.abs(x), Math.abs(y)) : length(x, y);
    const scale = Math.max(1, steering.keyPixelsPerTick * tilt) / norm;
    return { x: x * scale, y: y * scale };
  }

  private followPins(body: Body): Point | undefined {
    const [first] = this.pins;
    if (first?.bodyBefore && !this.latch(first.action).hasWaitingPress) {
      const hasArrived = body.x === Math.round(first.point.x) && body.y === Math.round(first.point.y);
      if (hasArrived || distance(body, first.bodyBefore) === 0) this.pins.shift();
    }
    const [pin] = this.pins;
    if (!pin) return undefined;
    if (!pin.bodyBefore) this.latch(pin.action).tap();
    pin.bodyBefore = { x: body.x, y: body.y };
    return pin.point;
  }
}

/**
 * The goal, less whatever lies beyond a border, found by trying the game's own `move`. A drag that went on past the
 * border would otherwise have to come all the way back before the ship stirred.
 */
function reachable(scene: Scene, body: Body, goal: Point, tick: number): Point {
  const probe = scene.mode.body.clone(body);
  const input = toInput(tick, { ...goal, buttons: 0 });
  for (let count = 0; count < MAX_PROBE_TICKS; count++) {
    const { x, y } = probe;
    scene.moveBody(probe, input);
    if (probe.x === x && probe.y === y) break;
  }
  // Fractions of a pixel are kept, so that a slow drag adds up.
  const along = (axis: 'x' | 'y'): number =>
    Math.abs(probe[axis] - input[axis]) < 1 ? goal[axis] : Math.round(probe[axis]);
  return { x: along('x'), y: along('y') };
}
