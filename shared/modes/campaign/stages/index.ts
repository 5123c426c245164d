import type { Pattern } from '../../../motion/pattern.ts';
import type { Attack } from '../script/attack.ts';
import type { Boss, Stage } from '../script/stage.ts';
import { city } from './city/index.ts';
import { dawn } from './dawn/index.ts';
import { glacier } from './glacier/index.ts';
import { orbit } from './orbit/index.ts';
import { thunder } from './thunder/index.ts';

export const STAGES: readonly Stage[] = [dawn, city, glacier, thunder, orbit];

export interface Billing {
  readonly stage: Stage;
  readonly boss: Boss;
  readonly attack: Attack;
}

/** Every attack, in the order of play. */
export const BILLINGS: readonly Billing[] = STAGES.flatMap((stage) =>
  [stage.midBoss, stage.boss].flatMap((boss) => boss.attacks.map((attack) => ({ stage, boss, attack }))),
);

export const PATTERNS: readonly Pattern[] = [
  ...STAGES.flatMap(({ troops }) => troops),
  ...BILLINGS.map(({ attack }) => attack),
].flatMap(({ patterns }) => patterns);
