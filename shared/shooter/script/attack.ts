import type { Point } from '../../math/geometry.ts';
import type { Pattern } from '../../motion/pattern.ts';
import type { Actor } from '../../sim/actor.ts';
import { type Ammo, type NamedPatterns, PatternSet } from '../bullets/ammo.ts';
import type { ByDifficulty } from '../difficulty.ts';
import type { Fight } from '../fight/fight.ts';
import type { AttackId } from '../ids.ts';
import type { EnemyKind } from '../kinds.ts';
import type { Side } from '../sides.ts';
import type { ScriptContext } from './context.ts';

export interface BossContext extends ScriptContext {
  readonly boss: Actor;
  readonly fight: Fight;
  isShielded(): boolean;
  /** Raises or drops a shield that needs no parts. It acts at once, and not on the script's tick. */
  setShield(isUp: boolean): void;
  /** Runs an action when the attack ends, however it ends. */
  onEnd(action: () => void): void;
}

/** The script context of a boss part. Its scripts stop when the part is destroyed. */
export interface PartContext extends ScriptContext {
  readonly part: Actor;
  /** The part's index in `Guard.posts`, and the side of the boss that it is on. */
  readonly post: number;
  readonly side: Side;
}

/** Parts that shield their boss until all of them are destroyed. */
export interface Guard {
  readonly kind: EnemyKind;
  /** From the boss's centre. */
  readonly posts: readonly Point[];
  /** A destroyed twin comes back, unless the other is destroyed soon after it. */
  readonly areTwins?: boolean;
}

export interface AttackSpec<Name extends string> {
  /** The boss's health against one player. */
  readonly hp: number;
  readonly guard?: Guard;
  ammo(by: ByDifficulty): Record<Name, Ammo>;
  play(context: BossContext, ammo: NamedPatterns<Name>): void;
  playPart?(context: PartContext, ammo: NamedPatterns<Name>): void;
}

export interface Attack {
  readonly id: AttackId;
  readonly hp: number;
  readonly guard: Guard | undefined;
  readonly patterns: readonly Pattern[];
  play(context: BossContext): void;
  playPart(context: PartContext): void;
}

export function attack<Name extends string>(id: AttackId, spec: AttackSpec<Name>): Attack {
  const patternSet = new PatternSet(id, spec.ammo);
  return {
    id,
    hp: spec.hp,
    guard: spec.guard,
    patterns: patternSet.patterns,
    play: (context) => spec.play(context, patternSet.at(context.difficulty)),
    playPart: (context) => spec.playPart?.(context, patternSet.at(context.difficulty)),
  };
}

/** Two positions, mirrored about the boss's centre. */
export function pair(x: number, y: number): Point[] {
  return [
    { x: -x, y },
    { x, y },
  ];
}
