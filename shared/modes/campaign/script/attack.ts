import type { Point } from '../../../math/geometry.ts';
import type { Pattern } from '../../../motion/pattern.ts';
import type { Figure } from '../../../sim/figure.ts';
import { type Ammo, type By, type Loaded, Magazine } from '../bullets/ammo.ts';
import type { Enemy } from '../kinds.ts';
import type { AttackId } from '../outline.ts';
import type { Cue, Side } from './cue.ts';

export interface BossCue extends Cue {
  readonly boss: Figure;
  isShielded(): boolean;
}

/** It ends with its part. */
export interface PartCue extends Cue {
  readonly part: Figure;
  /** Which of the posts it holds, and on which side that is. */
  readonly post: number;
  readonly side: Side;
}

/** Parts that shield their boss while any of them stands. */
export interface Guard {
  readonly kind: Enemy;
  /** From the boss's centre. */
  readonly posts: readonly Point[];
  /** A twin is repaired unless the other falls soon after it. */
  readonly areTwins?: boolean;
}

interface AttackSpec<Name extends string> {
  /** The boss's health against one player. */
  readonly hp: number;
  readonly guard?: Guard;
  ammo(by: By): Record<Name, Ammo>;
  play(cue: BossCue, ammo: Loaded<Name>): void;
  playPart?(cue: PartCue, ammo: Loaded<Name>): void;
}

export interface Attack {
  readonly id: AttackId;
  readonly hp: number;
  readonly guard: Guard | undefined;
  readonly patterns: readonly Pattern[];
  play(cue: BossCue): void;
  playPart(cue: PartCue): void;
}

export function attack<Name extends string>(id: AttackId, spec: AttackSpec<Name>): Attack {
  const magazine = new Magazine(id, spec.ammo);
  return {
    id,
    hp: spec.hp,
    guard: spec.guard,
    patterns: magazine.patterns,
    play: (cue) => spec.play(cue, magazine.at(cue.difficulty)),
    playPart: (cue) => spec.playPart?.(cue, magazine.at(cue.difficulty)),
  };
}

/** A post on either side of the boss. */
export function pair(x: number, y: number): Point[] {
  return [
    { x: -x, y },
    { x, y },
  ];
}
