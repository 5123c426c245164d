import { distance, isInside, type Point, type Size } from '../../shared/math/geometry.ts';
import type { Action } from './controls.ts';
import type { InputMapper } from './input-mapper.ts';

/** Converts screen points to field points. */
export interface Viewport {
  readonly field: Size;
  toField(client: Point): Point;
}

/** The mouse must move this many screen pixels to take over from the keys. */
const WAKE_PIXELS = 8;
const MOUSE_BITS = { left: 1, right: 2 } as const;

function drag(inputMapper: InputMapper, viewport: Viewport, from: Point, to: Point): void {
  const start = viewport.toField(from);
  const end = viewport.toField(to);
  inputMapper.dragBy(end.x - start.x, end.y - start.y);
}

/** Ignores a click or tap outside the field. */
function pressAt(inputMapper: InputMapper, viewport: Viewport, client: Point, action: Action): void {
  const point = viewport.toField(client);
  if (isInside(point, viewport.field, 1)) inputMapper.pressAt(point, action);
}

export class Mouse {
  private last: Point | undefined;
  private restingAt: Point | undefined;
  private buttons = 0;

  constructor(
    private readonly inputMapper: InputMapper,
    private readonly viewport: Viewport,
  ) {}

  /** Takes every event of the mouse: a second button going down comes as a move. */
  update(at: Point, buttons: number): void {
    const { inputMapper, viewport } = this;
    const { steering, actions } = inputMapper.controls;
    const pressed = buttons & ~this.buttons;
    if (steering?.mouse === 'follow') this.follow(at, pressed !== 0);
    else if (steering && this.last && this.buttons & MOUSE_BITS.left) drag(inputMapper, viewport, this.last, at);

    for (const action of actions) {
      const bit = action.mouse ? MOUSE_BITS[action.mouse] : 0;
      if (steering?.touch !== 'point') inputMapper.buttonBuffer(action).set('mouse', (buttons & bit) !== 0);
      else if (pressed & bit) pressAt(inputMapper, viewport, at, action);
    }
    this.last = at;
    this.buttons = buttons;
  }

  /** Forgets the last position, so that the next move does not count as a drag. */
  forgetPosition(): void {
    this.last = this.restingAt = undefined;
  }

  reset(): void {
    this.forgetPosition();
    this.buttons = 0;
  }

  private follow(at: Point, isClick: boolean): void {
    const isNudge = this.restingAt && distance(at, this.restingAt) < WAKE_PIXELS;
    if (!this.inputMapper.hasGoal && isNudge && !isClick) return;
    this.restingAt = at;
    this.inputMapper.headFor(this.viewport.toField(at));
  }
}

interface Finger {
  start: Point;
  readonly startMs: number;
  last: Point;
  /** The screen has turned since `last`. */
  isPositionStale?: boolean;
  /** `unsure` until it is clear whether this is a tap or a swipe. */
  role: 'button' | 'steering' | 'unsure' | 'tap' | 'swipe';
}

/** In screen pixels. */
const SWIPE_PIXELS = 14;
const RISE_PIXELS = 3;
const SLIDE_PIXELS = 2;
/** A finger that stays still for this long is a tap. The limit does not apply once it slides down. */
const REST_MS = 250;
/** A quick swipe holds its button for at least this long. */
const FLICK_HOLD_MS = 600;
const FLICK = 'flick';

/** Every finger on the screen. The newest that is not on a button steers. */
export class Fingers {
  private readonly fingers = new Map<string, Finger>();
  private flickEndMs = 0;

  constructor(
    private readonly inputMapper: InputMapper,
    private readonly viewport: Viewport,
  ) {}

  down(id: string, at: Point, nowMs: number, button?: Action): void {
    const { inputMapper, viewport } = this;
    const { steering } = inputMapper.controls;
    const finger: Finger = { start: at, startMs: nowMs, last: at, role: button ? 'button' : 'steering' };
    this.fingers.set(id, finger);
    if (button) {
      inputMapper.release(FLICK);
      inputMapper.buttonBuffer(button).set(id, true);
      return;
    }
    this.hold('always', id);
    if (steering?.touch === 'point') inputMapper.headFor(viewport.toField(at));
    else if (this.actions('swipeDown').length > 0) finger.role = 'unsure';
    else this.hold('tap', id);
  }

  move(id: string, at: Point, nowMs: number): void {
    const { inputMapper, viewport } = this;
    const finger = this.fingers.get(id);
    if (!finger) return;
    if (finger.isPositionStale) Object.assign(finger, { start: at, last: at, isPositionStale: false });
    const fall = at.y - finger.start.y;
    if (finger === [...this.fingers.values()].findLast(({ role }) => role === 'steering')) {
      if (inputMapper.controls.steering?.touch === 'point') inputMapper.headFor(viewport.toField(at));
      else drag(inputMapper, viewport, finger.last, at);
    } else if ((finger.role === 'unsure' || finger.role === 'tap') && fall >= SWIPE_PIXELS) {
      finger.role = 'swipe';
      inputMapper.release(id);
      this.hold('swipeDown', id);
      this.hold('swipeDown', FLICK);
      this.flickEndMs = nowMs + FLICK_HOLD_MS;
    } else if (fall <= -RISE_PIXELS) this.settleAsTap(id, finger);
    finger.last = at;
  }

  up(id: string): void {
    const finger = this.fingers.get(id);
    if (finger) this.settleAsTap(id, finger);
    // Pressing on the lift lets a finger follow its target first, as a cursor can.
    if (finger?.role === 'steering' && this.inputMapper.controls.steering?.touch === 'point') {
      for (const action of this.actions('tap')) pressAt(this.inputMapper, this.viewport, finger.last, action);
      this.inputMapper.halt();
    }
    this.fingers.delete(id);
    this.inputMapper.release(id);
  }

  /** The system cancelled the touch. It does not count as a tap, and the ship stops. */
  cancel(id: string): void {
    if (this.fingers.get(id)?.role === 'steering') this.inputMapper.halt();
    this.fingers.delete(id);
    this.inputMapper.release(id);
  }

  /** Call before each tick. */
  update(nowMs: number): void {
    if (nowMs >= this.flickEndMs) this.inputMapper.release(FLICK);
    for (const [id, finger] of this.fingers) {
      const isSliding = finger.last.y - finger.start.y >= SLIDE_PIXELS;
      if (!isSliding && nowMs - finger.startMs >= REST_MS) this.settleAsTap(id, finger);
    }
  }

  /** Forgets the last positions, so that each finger's next move does not count as a drag or swipe. */
  forgetPositions(): void {
    for (const finger of this.fingers.values()) finger.isPositionStale = true;
  }

  reset(): void {
    this.fingers.clear();
  }

  private settleAsTap(id: string, finger: Finger): void {
    if (finger.role !== 'unsure') return;
    finger.role = 'tap';
    this.inputMapper.release(FLICK);
    this.hold('tap', id);
  }

  private hold(gesture: Action['touch'], holder: string): void {
    for (const action of this.actions(gesture)) this.inputMapper.buttonBuffer(action).set(holder, true);
  }

  private actions(gesture: Action['touch']): Action[] {
    return this.inputMapper.controls.actions.filter(({ touch }) => touch === gesture);
  }
}
