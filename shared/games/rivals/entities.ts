import { circle } from '../../math/sweep.ts';
import { pad } from '../../shooter/ship-pads.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';

/**
 * An enemy of the waves. One actor serves every sky: a player who destroys it takes it, so it is gone for them alone.
 * One hit destroys it, and its blast sets off the enemies near it.
 */
export interface WaveEnemyKind extends ActorKind {
  readonly blastRadius: number;
}

export const drone: WaveEnemyKind = { id: 'drone', shape: circle(12), harmful: true, hp: 1, blastRadius: 40 };
export const tanker: WaveEnemyKind = { id: 'tanker', shape: circle(17), harmful: true, hp: 1, blastRadius: 104 };

export function isWaveEnemy(actor: Actor): actor is Actor & { kind: WaveEnemyKind } {
  return actor.kind === drone || actor.kind === tanker;
}

/** By how often it has been returned. Shooting one down returns it, and the return after the last is a gunship. */
export const FIREBALLS: readonly ActorKind[] = [
  { id: 'fireball', shape: circle(12), harmful: true, hp: 4 },
  { id: 'returned-fireball', shape: circle(17), harmful: true, hp: 5 },
  { id: 'twice-returned-fireball', shape: circle(23), harmful: true, hp: 6 },
];

/** The mid-boss. */
export const gunship: ActorKind = { id: 'gunship', shape: circle(38), harmful: true, hp: 45 };

function queued(id: string): ActorKind {
  return { id, shape: circle(0), harmful: false, hp: 0 };
}

/**
 * Attacks that wait in their target's queue. The actor's position is where in the sender's sky it began, and its `hp` is
 * the power that is left to cancel. A return's variant is how often it has been returned, and the others' is the
 * sender's ship.
 */
export const queuedAttacks = {
  chain: queued('queued-chain'),
  return: queued('queued-return'),
  signature: queued('queued-signature'),
} as const;

const QUEUED_KINDS: readonly ActorKind[] = Object.values(queuedAttacks);

export function isQueuedAttack(actor: Actor): boolean {
  return QUEUED_KINDS.includes(actor.kind);
}

export const RIVALS_KINDS: readonly ActorKind[] = [drone, tanker, ...FIREBALLS, gunship, ...QUEUED_KINDS, pad];
