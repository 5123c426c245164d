import type { Pattern } from '../../motion/pattern.ts';
import type { Attack } from '../script/attack.ts';
import type { Formation } from '../script/formation.ts';
import type { Boss, Stage } from '../script/stage.ts';
import { city } from './city/index.ts';
import { dawn } from './dawn/index.ts';
import { glacier } from './glacier/index.ts';
import { orbit } from './orbit/index.ts';
import { RAIDERS } from './raiders.ts';
import { thunder } from './thunder/index.ts';

export const STAGES: readonly Stage[] = [dawn, city, glacier, thunder, orbit];

export interface AttackEntry {
  readonly stage: Stage;
  readonly boss: Boss;
  readonly attack: Attack;
}

/** Every attack, in the order of play. */
export function attacksOf(stages: readonly Stage[]): AttackEntry[] {
  return stages.flatMap((stage) =>
    [stage.midBoss, stage.boss].flatMap((boss) => boss.attacks.map((attack) => ({ stage, boss, attack }))),
  );
}

/** A stage's formations in the order of play, without its pauses. */
export function formationsOf({ opening, approach }: Stage): Formation[] {
  return [...opening, ...approach].filter(({ troops }) => troops.length > 0);
}

export function patternsOf(stages: readonly Stage[]): Pattern[] {
  const shooters = [...stages.flatMap(({ troops }) => troops), ...attacksOf(stages).map(({ attack }) => attack)];
  return shooters.flatMap(({ patterns }) => patterns);
}

export const PATTERNS: readonly Pattern[] = [
  ...patternsOf(STAGES),
  ...Object.values(RAIDERS).flatMap(({ patterns }) => patterns),
];
export const ATTACKS: readonly AttackEntry[] = attacksOf(STAGES);
