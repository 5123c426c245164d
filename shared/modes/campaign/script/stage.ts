import type { Pattern } from '../../../motion/pattern.ts';
import type { Figure } from '../../../sim/figure.ts';
import type { Script } from '../../../sim/script.ts';
import { type Ammo, type By, type Loaded, Magazine } from '../bullets/ammo.ts';
import type { Enemy } from '../kinds.ts';
import type { Hint, StageId } from '../outline.ts';
import type { Attack } from './attack.ts';
import type { Cue } from './cue.ts';
import type { Route } from './routes.ts';

/** It ends with its enemy, which holds its fire while it is out of sight or low among the players. */
export interface TroopCue extends Cue {
  readonly self: Figure;
}

/** A kind of enemy, armed in one way. */
export interface Troop {
  readonly kind: Enemy;
  readonly patterns: readonly Pattern[];
  play(cue: TroopCue): void;
}

export function troop<Name extends string>(
  kind: Enemy,
  ammo: (by: By) => Record<Name, Ammo>,
  play: (cue: TroopCue, ammo: Loaded<Name>) => void,
): Troop {
  const magazine = new Magazine(kind.id, ammo);
  return { kind, patterns: magazine.patterns, play: (cue) => play(cue, magazine.at(cue.difficulty)) };
}

export function unarmed(kind: Enemy): Troop {
  return { kind, patterns: [], play: () => undefined };
}

export interface StageCue {
  /** Sends one enemy along each route, `gapTicks` apart, and returns at once. */
  send(troop: Troop, routes: Route | readonly Route[], gapTicks?: number): void;
  hint(hint: Hint): void;
}

export interface Boss {
  readonly kind: Enemy;
  readonly attacks: readonly Attack[];
}

/** Played in this order: opening, mid-boss, approach, boss. */
export interface Stage {
  readonly id: StageId;
  /** Those that first appear in this stage. */
  readonly troops: readonly Troop[];
  opening(cue: StageCue): Script;
  readonly midBoss: Boss;
  approach(cue: StageCue): Script;
  readonly boss: Boss;
}
