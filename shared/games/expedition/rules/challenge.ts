import { seconds } from '../../../protocol/timing.ts';
import { byDifficulty, DIFFICULTIES, type Difficulty } from '../../../shooter/difficulty.ts';
import { STORY, type Tuning } from '../../../shooter/fight/tuning.ts';
import { LAST_SECTOR, RISKS, type RiskId } from '../ids.ts';
import type { Sector } from '../sector.ts';

// How hard a sector is, from its number, its risk and the host's choice of difficulty.

export const TUNING: Tuning = { ...STORY, attackTicks: seconds(30), powerKept: 0.85, bombsAfterDeath: 1 };

/** Enemies' health keeps pace with the builds. */
const HP_PER_SECTOR = 0.16;
/** After the win it outgrows them. */
const HP_GROWTH_ONWARD = 1.12;
const ARMOUR = 1.5;
/** After the win, patterns go up a difficulty, and each of these many sectors adds a stream of formations. */
const SECTORS_PER_STREAM = 4;

export function hpScaleOf(number: number, { risk }: Sector): number {
  let scale = 1 + HP_PER_SECTOR * (number - 1);
  for (let onward = LAST_SECTOR; onward < number; onward++) scale *= HP_GROWTH_ONWARD;
  return risk === 'armoured' ? scale * ARMOUR : scale;
}

/** The difficulty whose patterns a sector's enemies fire. */
export function patternDifficultyOf(difficulty: Difficulty, number: number, { risk }: Sector): Difficulty {
  const steps = Number(risk === 'barrage') + Number(number > LAST_SECTOR);
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + steps] ?? 'hard';
}

/** How many streams of formations come beside the first. */
export function extraStreamsOf(number: number, { risk }: Sector): number {
  return Number(risk === 'reinforced') + Math.max(0, Math.floor((number - LAST_SECTOR) / SECTORS_PER_STREAM));
}

/** The risks that would make a difference. Hard has no denser patterns. */
export function risksAt(difficulty: Difficulty): RiskId[] {
  return RISKS.filter((risk) => risk !== 'none' && (risk !== 'barrage' || difficulty !== 'hard'));
}

export function startLivesAt(difficulty: Difficulty): number {
  return byDifficulty(difficulty)(6, 4, 3);
}
