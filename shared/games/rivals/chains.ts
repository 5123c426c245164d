import { distance, isInside, type Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { FIELD } from '../../shooter/field.ts';
import type { Actor } from '../../sim/actor.ts';
import type { World } from '../../sim/world.ts';
import { isWaveEnemy, type WaveEnemyKind } from './entities.ts';

/** From one explosion to those that it sets off. */
const FUSE_TICKS = 5;
/** Shorter chains send nothing. */
export const MIN_CHAIN = 4;

export interface Chain {
  readonly length: number;
  /** Where its last explosion was. */
  readonly at: Point;
}

interface Fuse {
  readonly enemy: Actor;
  readonly tick: number;
}

export function powerOf(chainLength: number): number {
  return Math.max(0, chainLength - MIN_CHAIN + 1);
}

/** Whether an enemy's blast sets off another actor. One that has not come into view yet is safe. */
export function isInBlast(enemy: Actor, other: Actor, tick: number): boolean {
  const at = other.at(tick);
  const reach = (enemy.kind as WaveEnemyKind).blastRadius + other.kind.shape.radius;
  return distance(enemy.at(tick), at) < reach && isInside(at, FIELD, 0);
}

/** The chain in one sky. Whatever is shot while it burns adds to it. It runs on the player's own ticks, like their shots. */
export class ChainReaction {
  private length = 0;
  /** In the order of their ticks. */
  private fuses: Fuse[] = [];

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
    private readonly onEnd: (chain: Chain, tick: number) => void,
  ) {}

  /** A shot has hit this enemy. */
  ignite(enemy: Actor, tick: number): void {
    if (!this.isLit(enemy)) this.explode(enemy, tick);
  }

  advance(tick: number): void {
    while (this.fuses[0] && this.fuses[0].tick <= tick) {
      this.explode((this.fuses.shift() as Fuse).enemy, tick);
    }
  }

  private explode(enemy: Actor, tick: number): void {
    const { world, seat } = this;
    world.take(enemy, seat);
    this.length++;
    for (const other of world.view.actors) {
      if (!isWaveEnemy(other) || !isInBlast(enemy, other, tick)) continue;
      if (other.isLive(tick) && other.existsFor(seat) && !this.isLit(other)) {
        this.fuses.push({ enemy: other, tick: tick + FUSE_TICKS });
      }
    }
    if (this.fuses.length > 0) return;
    const { x, y } = enemy.at(tick);
    this.onEnd({ length: this.length, at: { x, y } }, tick);
    this.length = 0;
  }

  private isLit(enemy: Actor): boolean {
    return this.fuses.some((fuse) => fuse.enemy === enemy);
  }
}
