/** A pad's left stick and pressed buttons, in the standard mapping. */
export interface PadReading {
  readonly x: number;
  readonly y: number;
  readonly pressed: readonly number[];
}

export const DPAD = { up: 12, down: 13, left: 14, right: 15 } as const;

/**
 * The standard button for each raw one. Makers number the four face buttons differently, so two act as A and two as B.
 * The shoulders follow, and then Select and Start, which both open the menu.
 */
const STANDARD_BUTTONS = [0, 1, 0, 1, 4, 5, 6, 7, 9, 9];
/** Windows and macOS report a d-pad on this axis: eight steps clockwise from up, from -1 to 1, and more at rest. */
const HAT_AXIS = 9;
const HAT_STEPS = [
  [DPAD.up],
  [DPAD.up, DPAD.right],
  [DPAD.right],
  [DPAD.right, DPAD.down],
  [DPAD.down],
  [DPAD.down, DPAD.left],
  [DPAD.left],
  [DPAD.left, DPAD.up],
];
/** Linux reports it on the last two of eight axes. */
const AXES_WITH_DPAD = 8;
const NEAR = 0.2;
/** An axis that stays centred for this long rests there. A moving pedal passes the centre more quickly. */
const CENTRED_MS = 150;

export function readStandardPad({ axes: [x = 0, y = 0], buttons }: Gamepad): PadReading {
  return { x, y, pressed: buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])) };
}

/** Pedals, throttles and triggers rest at one end. So the first position counts as 0, until the axis rests at the centre. */
class Axis {
  private rest: number;
  private offCentreMs: number;

  constructor(first: number, nowMs: number) {
    this.rest = Math.abs(first) < NEAR ? 0 : first;
    this.offCentreMs = nowMs;
  }

  read(value: number, nowMs: number): number {
    if (Math.abs(value) >= NEAR) this.offCentreMs = nowMs;
    else if (nowMs - this.offCentreMs >= CENTRED_MS) this.rest = 0;
    return Math.abs(value - this.rest) < NEAR ? 0 : value;
  }
}

/** A device that the browser has no mapping for. It may be no gamepad at all, so only what changes on it counts. */
export class UnmappedPad {
  private readonly axes: Axis[];
  /** Buttons that have been down from the start, as a switch may be. */
  private stuck: readonly number[];
  private hasHat = false;

  constructor(pad: Gamepad, nowMs: number) {
    this.axes = pad.axes.map((value) => new Axis(value, nowMs));
    this.stuck = readStandardPad(pad).pressed;
  }

  read(pad: Gamepad, nowMs: number): PadReading {
    const down = readStandardPad(pad).pressed;
    this.stuck = this.stuck.filter((index) => down.includes(index));
    const buttons = down.flatMap((index) => (this.stuck.includes(index) ? [] : (STANDARD_BUTTONS[index] ?? [])));
    const axes = this.axes.map((axis, index) => axis.read(pad.axes[index] ?? 0, nowMs));
    const [x = 0, y = 0] = axes;
    return { x, y, pressed: [...buttons, ...this.readHat(pad), ...readDpadAxes(axes)] };
  }

  private readHat({ axes }: Gamepad): number[] {
    const value = axes[HAT_AXIS] ?? 0;
    this.hasHat ||= value > 1.1;
    return (this.hasHat && HAT_STEPS[Math.round(((value + 1) * (HAT_STEPS.length - 1)) / 2)]) || [];
  }
}

function readDpadAxes(axes: readonly number[]): number[] {
  if (axes.length !== AXES_WITH_DPAD) return [];
  const [x = 0, y = 0] = axes.slice(-2);
  const along = (value: number, less: number, more: number): number[] =>
    Math.abs(value) < 0.5 ? [] : [value < 0 ? less : more];
  return [...along(x, DPAD.left, DPAD.right), ...along(y, DPAD.up, DPAD.down)];
}
