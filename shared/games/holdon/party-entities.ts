import { box, circle, type Shape } from '../../math/sweep.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind, GameOptions } from '../../sim/game-rules.ts';
import { BLOCKS, placeAfter, travelAt } from './entities.ts';

// Every score is in hundredths of a second.

/** Each speed level lasts this many times as long as in the original. */
const LEVEL_STRETCH = 2;
export const GHOST_WAIT_TICKS = seconds(5);
export const GHOST_HIT_POINTS = 200;
/** A pass is a near miss if it came this close, once it has opened up to twice that. */
export const NEAR_MISS_PIXELS = 7;
export const CLOCK_LIFE_TICKS = seconds(2.5);

/** With the rewind twist, the blocks go backward for the last part of each stretch of this length. */
const REWIND_EVERY_PIXELS = 700;
const REWIND_PIXELS = 200;

/** The hazard that a ghost steers. */
export const chaser: ActorKind = { id: 'chaser', shape: box(24, 24), harmful: true, hp: 0 };
/** A pickup that adds time. Each player can take each one. */
export const clock: ActorKind = { id: 'clock', shape: circle(10), harmful: false, hp: 0 };
export const babyBlock: ActorKind = block('baby', box(16, 16), partyTravelAt);

/** The four blocks keep their indexes. */
export const PARTY_KINDS: readonly ActorKind[] = kindsWith(partyTravelAt);
export const REWIND_KINDS: readonly ActorKind[] = kindsWith(rewoundTravelAt);

export function levelStretchOf(options: GameOptions): number {
  return options.ruleset === 'party' ? LEVEL_STRETCH : 1;
}

export function isBlock({ kind }: Actor): boolean {
  return kind !== chaser && kind !== clock;
}

/** From 1.50 s when it appears down to 0.50 s. With the assist it keeps its value. */
export function clockPoints(actor: Actor, seat: Seat, tick: number): number {
  const ageTicks = seat.assist ? 0 : tick - actor.startTick;
  return 150 - Math.floor((100 * ageTicks) / CLOCK_LIFE_TICKS);
}

export function nearMissPoints(gapTenths: number): number {
  return 10 + Math.floor((10 * NEAR_MISS_PIXELS - gapTenths) / 3);
}

export function isRewinding(tick: number): boolean {
  return partyTravelAt(tick) % REWIND_EVERY_PIXELS >= REWIND_EVERY_PIXELS - REWIND_PIXELS;
}

function partyTravelAt(tick: number): number {
  return LEVEL_STRETCH * travelAt(tick / LEVEL_STRETCH);
}

function rewoundTravelAt(tick: number): number {
  const travel = partyTravelAt(tick);
  const pastRewinds = Math.floor(travel / REWIND_EVERY_PIXELS);
  const rewinding = Math.max(0, (travel % REWIND_EVERY_PIXELS) - (REWIND_EVERY_PIXELS - REWIND_PIXELS));
  return travel - 2 * (pastRewinds * REWIND_PIXELS + rewinding);
}

function kindsWith(travelOn: (tick: number) => number): ActorKind[] {
  return [...BLOCKS.map(({ id, shape }) => block(id, shape, travelOn)), babyBlock, chaser, clock];
}

function block(id: string, shape: Shape, travelOn: (tick: number) => number): ActorKind {
  return {
    id,
    shape,
    harmful: true,
    hp: 0,
    locate: (actorState, tick, out) => placeAfter(travelOn(tick), shape, out, actorState.variant, out),
  };
}
