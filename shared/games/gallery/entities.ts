import { distance, lerp, type Point, type Size } from '../../math/geometry.ts';
import { noise } from '../../math/random.ts';
import { circle } from '../../math/sweep.ts';
import type { ActorState, Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { type Body, BodyType } from '../../sim/body.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import { declareAnnouncedState, declareMatchState, declareSeatState, integer, oneOf } from '../../sim/game-state.ts';
import type { WorldView } from '../../sim/world-view.ts';

export const FIELD: Size = { width: 800, height: 600 };
export const CENTRE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };
export const KEY_SPEED_PER_TICK = 5;
/** Twice the keys' speed. Any slower, and a tapped target has usually moved away before the crosshair arrives. */
export const POINTER_SPEED_PER_TICK = 10;
export const BULLETS_PER_ROUND = 10;
export const ROUND_COUNT = 5;
export const ROUND_TICKS = seconds(30);
export const TARGET_RADIUS = 20;
/** With the assist, a shot that misses by this much still hits. */
export const ASSIST_PIXELS = 16;
/** How long a target that has been hit still scores for the others. */
export const SHARED_HIT_TICKS = seconds(0.5);

/** Between rounds, a shot at this sign declines to go on. A shot anywhere else accepts. */
export const STOP_SIGN = { x: 590, y: 470, radius: 52 } as const;

export interface Crosshair extends Body {
  /** In this round, or under party rules in the match. */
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
const walks = new WeakMap<ActorState, Point[]>();

/** Its variant seeds its random walk. Sending the walk as a path would take ten segments a second. */
export const target: ActorKind = {
  id: 'target',
  shape: circle(TARGET_RADIUS),
  harmful: false,
  hp: 0,
  locate(actorState, tick, out) {
    const steps = Math.max(0, tick - actorState.startTick) / STEP_TICKS;
    const whole = Math.floor(steps);
    const walk = walkOf(actorState, whole + 1);
    const from = walk[whole] as Point;
    const to = walk[whole + 1] as Point;
    out.x = lerp(from.x, to.x, steps - whole);
    out.y = lerp(from.y, to.y, steps - whole);
  },
};

/** It stays up when it is hit, so that every player can hit it once. */
export const goldTarget: ActorKind = { ...target, id: 'gold', shape: circle(16) };

/** Whether it is there to be shot at. */
export function isStanding(actor: Actor, tick: number): boolean {
  return isTarget(actor) && actor.isLive(tick) && (actor.state.takenBy === 0 || actor.kind === goldTarget);
}

function isTarget(actor: Actor): boolean {
  return actor.kind.shape.radius > 0;
}

/** The target that a shot hits: the nearest standing one, or else the nearest that another player has just hit. */
export function targetUnder(view: WorldView, seat: Seat, crosshair: Point, tick: number): Actor | undefined {
  let best: Actor | undefined;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const actor of view.actors) {
    if (!isTarget(actor) || !actor.isLive(tick) || actor.isTakenBy(seat)) continue;
    const gap = distance(actor.at(tick), crosshair);
    const reach = actor.kind.shape.radius + (seat.assist ? ASSIST_PIXELS : 0);
    const rank = isStanding(actor, tick) ? gap : gap + FIELD.width;
    if (gap > reach || rank >= bestRank) continue;
    best = actor;
    bestRank = rank;
  }
  return best;
}

/** A shot hits only if the player had a bullet left. */
export function instantHit(
  view: WorldView,
  seat: Seat,
  from: Crosshair,
  to: Crosshair,
  tick: number,
): Actor | undefined {
  return to.shotTick === tick && to.shotsFired > from.shotsFired ? targetUnder(view, seat, to, tick) : undefined;
}

function walkOf(actorState: ActorState, lastStep: number): readonly Point[] {
  let walk = walks.get(actorState);
  if (!walk) {
    walk = [{ x: actorState.x, y: actorState.y }];
    walks.set(actorState, walk);
  }
  while (walk.length <= lastStep) {
    const { x, y } = walk.at(-1) as Point;
    walk.push({
      x: stepWithin(x, noise(actorState.variant, 2 * walk.length), FIELD.width),
      y: stepWithin(y, noise(actorState.variant, 2 * walk.length + 1), FIELD.height),
    });
  }
  return walk;
}

function stepWithin(position: number, roll: number, size: number): number {
  const next = position + (Math.floor(roll * 3) - 1) * STEP_PIXELS;
  return next < TARGET_RADIUS || next > size - TARGET_RADIUS ? position : next;
}
