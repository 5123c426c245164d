import type { RunnerBody } from '../../../shared/games/runner/movement.ts';
import { CROUCH_TICKS, JUMP_TICKS, jumpTicksOf } from '../../../shared/games/runner/movement.ts';
import type { Point } from '../../../shared/math/geometry.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { darken, INK, WHITE } from '../../render/colours.ts';
import { fill, hull, line, oval, roundedRect } from '../../render/paint.ts';
import { placed, RADIANS } from './placed.ts';

// The runner is a fox in a flying jacket. Each frame is one posture of the same puppet, facing right.
// Lengths are from the ground under its middle, and angles are in degrees.

/** The upper and the lower bone's angles, forward from straight down. */
type Limb = readonly [upper: number, lower: number];

interface Posture {
  readonly hip: Point;
  /** The body's angle, forward from upright. */
  readonly lean: number;
  readonly nod: number;
  readonly legs: readonly [near: Limb, far: Limb];
  readonly arms: readonly [near: Limb, far: Limb];
  readonly tailLift: number;
  /** How far the ears are laid back. */
  readonly earFold?: number;
  readonly dazed?: boolean;
}

/** Paints a part that has the player's colour. It is given that colour. */
type PaintFur = (paint: (colour: number) => void) => void;

export interface FoxFrame {
  /** The fox with white fur, to be tinted with the player's colour. */
  readonly fur: Art;
  /** All that is not fur, to be drawn over it. */
  readonly details: Art;
  /** Paints the whole fox in one colour of fur. */
  paint(brush: Brush, colour: number): void;
  /** Where the scarf is tied, from the art's centre. */
  readonly neck: Point;
}

/** From the ground up to the centre of a frame. */
export const FOX_CENTRE_HEIGHT = 68;
const CREAM = 0xfff1d8;
const LEATHER = 0x6b3b2a;
const JACKET_SHADE = 0.3;
const SPINE_LENGTH = 33;

export const RUN: readonly FoxFrame[] = Array.from({ length: 12 }, (_, index) => {
  const phase = (index * Math.PI) / 6;
  const leg = (at: number): Limb => {
    const thigh = 14 + 52 * Math.sin(at);
    return [thigh, thigh - 62 - 50 * Math.cos(at + 0.5)];
  };
  const arm = (at: number): Limb => [-12 - 58 * Math.sin(at), 78 - 52 * Math.sin(at)];
  return frame({
    hip: { x: -7, y: -49 - 6 * Math.sin(phase) ** 2 },
    lean: 17,
    nod: 3 * Math.sin(2 * phase),
    legs: [leg(phase), leg(phase + Math.PI)],
    arms: [arm(phase), arm(phase + Math.PI)],
    tailLift: 9 * Math.cos(2 * phase),
    earFold: 8 + 6 * Math.cos(2 * phase),
  });
});

// biome-ignore format: a table of postures
export const { READY, RISE, FALL, CROUCH, SLIDE, TUMBLE } = {
  READY: frame({ hip: { x: -6, y: -47 }, lean: 14, nod: 0, legs: [[38, -4], [-8, -34]], arms: [[-40, 50], [25, 110]], tailLift: 10 }),
  RISE: frame({ hip: { x: -4, y: -50 }, lean: 6, nod: -12, legs: [[88, -12], [-16, -42]], arms: [[-60, -20], [115, 160]], tailLift: -32, earFold: 24 }),
  FALL: frame({ hip: { x: -6, y: -50 }, lean: 10, nod: 9, legs: [[46, 12], [16, -74]], arms: [[-105, -135], [80, 115]], tailLift: 30, earFold: -8 }),
  CROUCH: frame({ hip: { x: -12, y: -27 }, lean: 42, nod: 6, legs: [[92, -28], [70, -58]], arms: [[-55, -5], [30, 85]], tailLift: 2, earFold: 50 }),
  SLIDE: frame({ hip: { x: 2, y: -13 }, lean: -50, nod: -8, legs: [[84, 84], [128, 36]], arms: [[-28, -32], [112, 128]], tailLift: -6, earFold: 42 }),
  TUMBLE: frame({ hip: { x: 0, y: -50 }, lean: -10, nod: -16, legs: [[70, 40], [24, -30]], arms: [[-100, -140], [100, 140]], tailLift: -10, earFold: 45, dazed: true }),
};

/** White. It is tied at its centre. */
export const SCARF: readonly Art[] = Array.from({ length: 6 }, (_, index) =>
  art(128, 40, (brush) => {
    const wave = (along: number): number => (along / 9) * Math.sin(along / 9 - (index * Math.PI) / 3) - along / 9;
    const edge = (offset: number): string[] =>
      Array.from({ length: 14 }, (_, step) => `${-4 - 4 * step} ${wave(4 * step) + offset * (1 + step / 18)}`);
    hull(brush, `M${edge(-3).join('L')}L-49 ${wave(46)}L${edge(3).reverse().join('L')}Z`, WHITE);
    hull(brush, roundedRect(0, 1, 25, 9, 4.5), WHITE);
  }),
);

/** `strides` counts frames of the run cycle, by distance, so that the feet keep up with the pace. */
export function pictureOf(body: RunnerBody, tick: number, strides: number): FoxFrame {
  const jumpTicks = jumpTicksOf(body, tick);
  if (jumpTicks > 0) return jumpTicks < JUMP_TICKS / 2 ? RISE : FALL;
  if (body.duckTick > 0) return Math.ceil(tick) - body.duckTick < CROUCH_TICKS ? CROUCH : SLIDE;
  return tick <= 0 ? READY : (RUN[Math.floor(strides) % RUN.length] as FoxFrame);
}

function frame(posture: Posture): FoxFrame {
  const neck = reach(posture.hip, 180 - posture.lean, SPINE_LENGTH);
  const paintWith = (brush: Brush, fur: PaintFur): void => {
    brush.translate(0, FOX_CENTRE_HEIGHT);
    paintFox(brush, posture, neck, fur);
  };
  const paint = (brush: Brush, colour: number): void => paintWith(brush, (paintPart) => paintPart(colour));
  const cutOut =
    (brush: Brush): PaintFur =>
    (paintPart) => {
      brush.globalCompositeOperation = 'destination-out';
      paintPart(WHITE);
      brush.globalCompositeOperation = 'source-over';
    };
  return {
    fur: art(156, 156, (brush) => paint(brush, WHITE)),
    details: art(156, 156, (brush) => paintWith(brush, cutOut(brush))),
    paint,
    neck: { x: neck.x, y: neck.y + FOX_CENTRE_HEIGHT },
  };
}

function paintFox(brush: Brush, posture: Posture, neck: Point, fur: PaintFur): void {
  const { hip, lean, legs, arms } = posture;
  const shoulder = reach(hip, 180 - lean, SPINE_LENGTH - 8);
  placed(brush, { x: hip.x - 6, y: hip.y - 3 }, posture.tailLift, () => paintTail(brush, fur));
  paintArm(brush, shoulder, arms[1], 0.35, fur);
  paintLeg(brush, hip, legs[1], 0.35, fur);
  paintLeg(brush, hip, legs[0], 0, fur);
  placed(brush, hip, lean, () => {
    fur((colour) => hull(brush, 'M-12 2Q-15-20-9-33H9Q16-20 12 2Z', darken(colour, JACKET_SHADE)));
    line(brush, 'M8-29Q12-17 9-4', CREAM, 2.5);
    hull(brush, roundedRect(0, 0, 26, 6, 2), LEATHER, { outline: 1 });
    fill(brush, roundedRect(8, 0, 5, 5, 1), 0xffd75e);
  });
  placed(brush, { x: neck.x + 3, y: neck.y - 18 }, posture.nod, () => paintHead(brush, posture, fur));
  paintArm(brush, shoulder, arms[0], 0, fur);
}

function paintTail(brush: Brush, fur: PaintFur): void {
  fur((colour) => hull(brush, 'M2 3Q-14 13-36 7Q-53 1-60-17Q-50-14-42-17Q-20-23 2-4Z', colour));
  hull(brush, 'M-39 6Q-53 0-60-17Q-50-14-42-17L-37-12L-42-8L-35-4L-41-1Z', CREAM, { outline: 0 });
}

function paintHead(brush: Brush, { earFold = 0, dazed }: Posture, fur: PaintFur): void {
  for (const [x, shade] of [
    [5, 0.3],
    [-8, 0],
  ] as const) {
    placed(brush, { x, y: -11 }, -earFold, () => {
      fur((colour) => hull(brush, 'M-8 2Q-9-13-3-23Q7-14 9 0Z', darken(colour, shade)));
      fill(brush, 'M-4-2Q-5-10-2-16Q3-10 4-3Z', 0x5b2230);
    });
  }
  fur((colour) =>
    hull(brush, 'M-17-6Q-14-18 1-17Q14-17 18-5Q25-1 32 0Q32 10 19 14Q4 19-10 14L-22 11L-17 7L-23 2Z', colour),
  );
  hull(brush, 'M-14 8Q-3 1 8 6Q19 6 31 2Q30 10 19 14Q4 19-10 14L-20 11Z', CREAM, { outline: 0 });
  fill(brush, oval(31, 0.5, 3.8, 3.2), INK);
  line(brush, dazed ? 'M14 12q3-4 8-2' : 'M11 8Q17 13 25 8', INK, 1.4);
  if (dazed) line(brush, 'M6-6l8 8m0-8l-8 8', INK, 2);
  else {
    hull(brush, oval(9.5, -2, 4.8, 5.8), WHITE, { outline: 0.7 });
    fill(brush, oval(11.2, -1.6, 2.7, 3.8), INK);
    fill(brush, oval(12, -3.2, 1.1), WHITE);
  }
  line(brush, 'M-17-5Q-8-12 4-13', LEATHER, 4.5);
  hull(brush, oval(7, -14, 8, 5.5), 0xe0a840, { outline: 1 });
  hull(brush, oval(7.5, -14.2, 5.2, 3.2), 0x8fe9ff, { outline: 0.5 });
}

function paintLeg(brush: Brush, hip: Point, limb: Limb, shade: number, fur: PaintFur): void {
  const ankle = paintLimb(brush, hip, limb, 22, 10.5, shade, fur);
  placed(brush, ankle, -0.75 * limb[1], () => {
    hull(brush, 'M-6-9H6V-3Q16-2 16 5H-6Z', darken(0xb5482e, shade));
    line(brush, 'M-5 5H15', darken(CREAM, shade), 2);
  });
}

function paintArm(brush: Brush, shoulder: Point, limb: Limb, shade: number, fur: PaintFur): void {
  const hand = paintLimb(brush, shoulder, limb, 15, 8, shade + JACKET_SHADE / 2, fur);
  hull(brush, oval(hand.x, hand.y, 5), darken(CREAM, shade));
}

/** Returns where the limb ends. */
function paintLimb(
  brush: Brush,
  root: Point,
  limb: Limb,
  boneLength: number,
  width: number,
  shade: number,
  fur: PaintFur,
): Point {
  const joint = reach(root, limb[0], boneLength);
  const end = reach(joint, limb[1], boneLength);
  const bones = `M${root.x} ${root.y}L${joint.x} ${joint.y}L${end.x} ${end.y}`;
  fur((colour) => {
    line(brush, bones, INK, width + 2.8);
    line(brush, bones, darken(colour, shade + 0.2), width);
    placed(brush, { x: 0.6, y: -1 }, 0, () => line(brush, bones, darken(colour, shade), width - 3));
  });
  return end;
}

function reach(from: Point, angle: number, length: number): Point {
  return { x: from.x + length * Math.sin(angle * RADIANS), y: from.y + length * Math.cos(angle * RADIANS) };
}
