import { distance, lerp, type Point, type Size } from '../../math/geometry.ts';
import { noise } from '../../math/random.ts';
import { circle } from '../../math/sweep.ts';
import type { Actor, Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { type Body, BodyType } from '../../sim/body.ts';
import type { Figure } from '../../sim/figure.ts';
import { declareAnnouncedState, declareMatchState, declareSeatState, integer, oneOf } from '../../sim/game-state.ts';
import type { Kind } from '../../sim/mode.ts';
import type { Scene } from '../../sim/scene.ts';

export const FIELD: Size = { width: 800, height: 600 };
export const CENTRE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };
export const KEY_SPEED_PER_TICK = 5;
/** Twice the keys' speed. A tap cannot correct its aim on the way, and any slower its target has usually walked off. */
export const POINTER_SPEED_PER_TICK = 10;
export const BULLETS_PER_ROUND = 10;
export const ROUND_COUNT = 5;
export const ROUND_TICKS = seconds(30);
export const TARGET_RADIUS = 20;

/** Between rounds, a shot at this sign declines to go on. A shot anywhere else accepts. */
export const STOP_SIGN = { x: 590, y: 470, radius: 52 } as const;

export interface Crosshair extends Body {
  /** In this round. */
  shotsFired: number;
  /** When the trigger was last pulled, with or without a bullet, or 0. */
  shotTick: number;
  /** When the button was pressed, while that shot waits for the crosshair to reach its spot. Otherwise 0. */
  pressTick: number;
}
export const crosshairBody = new BodyType<Crosshair>({ shotsFired: 'count', shotTick: 'tick', pressTick: 'tick' });

/** A round resets the crosshair and its bullets, which clients must be able to predict. */
export const roundSchedule = declareAnnouncedState({ startTick: integer });

export const galleryState = declareMatchState({
  /** From 1. */
  round: integer,
  roundEndTick: integer,
  /** When the question after a round runs out, or 0 while none is asked. */
  askUntilTick: integer,
});

export const shooterState = declareSeatState({ roundScore: integer, answer: oneOf(['none', 'goOn', 'stop']) });

const STEP_TICKS = 6;
const STEP_PIXELS = 10;
const walks = new WeakMap<Actor, Point[]>();

/** Its variant seeds its walk, which would cost ten legs a second to send. */
export const target: Kind = {
  id: 'target',
  shape: circle(TARGET_RADIUS),
  harmful: false,
  hp: 0,
  locate(actor, tick, out) {
    const steps = Math.max(0, tick - actor.startTick) / STEP_TICKS;
    const whole = Math.floor(steps);
    const walk = walkOf(actor, whole + 1);
    const from = walk[whole] as Point;
    const to = walk[whole + 1] as Point;
    out.x = lerp(from.x, to.x, steps - whole);
    out.y = lerp(from.y, to.y, steps - whole);
  },
};

export function isStanding(figure: Figure, tick: number): boolean {
  return figure.kind === target && figure.isLive(tick) && figure.actor.takenBy === 0;
}

/** The one target that a shot takes: a standing one before one that somebody has just hit, and then the nearest. */
export function targetUnder(scene: Scene, seat: Seat, crosshair: Point, tick: number): Figure | undefined {
  let best: Figure | undefined;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const figure of scene.figures) {
    if (figure.kind !== target || !figure.isLive(tick) || figure.isTakenBy(seat)) continue;
    const gap = distance(figure.at(tick), crosshair);
    const rank = isStanding(figure, tick) ? gap : gap + 2 * TARGET_RADIUS;
    if (gap > TARGET_RADIUS || rank >= bestRank) continue;
    best = figure;
    bestRank = rank;
  }
  return best;
}

/** A pull of the trigger hits only while there is a bullet to spend. */
export function instantHit(scene: Scene, seat: Seat, from: Crosshair, to: Crosshair, tick: number): Figure | undefined {
  return to.shotTick === tick && to.shotsFired > from.shotsFired ? targetUnder(scene, seat, to, tick) : undefined;
}

function walkOf(actor: Actor, lastStep: number): readonly Point[] {
  let walk = walks.get(actor);
  if (!walk) {
    walk = [{ x: actor.x, y: actor.y }];
    walks.set(actor, walk);
  }
  while (walk.length <= lastStep) {
    const { x, y } = walk.at(-1) as Point;
    walk.push({
      x: stepWithin(x, noise(actor.variant, 2 * walk.length), FIELD.width),
      y: stepWithin(y, noise(actor.variant, 2 * walk.length + 1), FIELD.height),
    });
  }
  return walk;
}

function stepWithin(position: number, roll: number, size: number): number {
  const next = position + (Math.floor(roll * 3) - 1) * STEP_PIXELS;
  return next < TARGET_RADIUS || next > size - TARGET_RADIUS ? position : next;
}
