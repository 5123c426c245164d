import type { Point } from '../../math/geometry.ts';
import type { Pattern } from '../../motion/pattern.ts';
import type { Actor } from '../../sim/actor.ts';
import { type Ammo, type NamedPatterns, PatternSet } from '../bullets/ammo.ts';
import type { ByDifficulty } from '../difficulty.ts';
import type { StageId } from '../ids.ts';
import type { EnemyKind } from '../kinds.ts';
import type { Attack } from './attack.ts';
import type { ScriptContext } from './context.ts';
import type { Formation } from './formation.ts';

/** The script context of a small enemy. It stops with the enemy, and fires only from the upper part of the field. */
export interface TroopContext extends ScriptContext {
  readonly self: Actor;
  /** The ship in the middle of the largest bunch of ships, if three or more are bunched. */
  crowd(): Point | undefined;
}

/** A kind of enemy, armed in one way. */
export interface Troop {
  readonly kind: EnemyKind;
  readonly patterns: readonly Pattern[];
  play(context: TroopContext): void;
}

/** A kind that is armed in several ways needs an `id` for each. */
export function troop<Name extends string>(
  kind: EnemyKind,
  ammo: (by: ByDifficulty) => Record<Name, Ammo>,
  play: (context: TroopContext, ammo: NamedPatterns<Name>) => void,
  id = kind.id,
): Troop {
  const patternSet = new PatternSet(id, ammo);
  return { kind, patterns: patternSet.patterns, play: (context) => play(context, patternSet.at(context.difficulty)) };
}

export function unarmed(kind: EnemyKind): Troop {
  return { kind, patterns: [], play: () => undefined };
}

export interface Boss {
  readonly kind: EnemyKind;
  readonly attacks: readonly Attack[];
}

/** Played in this order: opening, mid-boss, approach, boss. */
export interface Stage {
  readonly id: StageId;
  /** The enemies that first appear in this stage. */
  readonly troops: readonly Troop[];
  readonly opening: readonly Formation[];
  readonly midBoss: Boss;
  readonly approach: readonly Formation[];
  readonly boss: Boss;
}
