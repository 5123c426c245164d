import { fold } from '../../../math/geometry.ts';
import { box } from '../../../math/sweep.ts';
import { degrees } from '../../../math/trig.ts';
import { seconds } from '../../../protocol/timing.ts';
import type { ActorKind } from '../../../sim/game-rules.ts';
import type { Gun } from '../../../sim/shots.ts';
import { fireBolts, type RaidBody, RELOAD_TICKS } from '../entities.ts';

export const PARTY_WAVE_COUNT = 6;
/** The match is lost if a UFO is still flying then. */
export const MATCH_TICKS = seconds(240);

export const cow: ActorKind = { id: 'cow', shape: box(48, 36), harmful: false, hp: 0 };

const HOSE_EVERY_TICKS = 6;
const HOSE_SWING_DEGREES = 50;
const HOSE_DEGREES_PER_TICK = 2;

/** Each pull of the trigger fires a burst, from a gun that swings from side to side. */
export const hose: Gun<RaidBody> = (shots, seat, body, tick) => {
  const age = tick - body.shotTick;
  if (body.shotTick === 0 || age < 0 || age >= RELOAD_TICKS || age % HOSE_EVERY_TICKS !== 0) return;
  const swing = fold(tick * HOSE_DEGREES_PER_TICK, -HOSE_SWING_DEGREES, HOSE_SWING_DEGREES);
  fireBolts(shots, seat, body, degrees(swing));
};
