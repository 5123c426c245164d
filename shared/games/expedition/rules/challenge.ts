import { clamp } from '../../../math/geometry.ts';
import { seconds } from '../../../protocol/timing.ts';
import { byDifficulty, DIFFICULTIES, type Difficulty } from '../../../shooter/difficulty.ts';
import type { Fight } from '../../../shooter/fight/fight.ts';
import { STORY, type Tuning } from '../../../shooter/fight/tuning.ts';
import { hasBoss, LAST_SECTOR, type RiskId, SECTORS_PER_BOSS, type SettingId } from '../ids.ts';
import type { Sector } from '../sector.ts';

// How hard a sector is, from its number, its risk and the host's choice of difficulty.

export const TUNING: Tuning = {
  ...STORY,
  attackTicks: seconds(30),
  powerKept: 0.85,
  bombsAfterDeath: 1,
  troopHpPerPlayer: 1,
  bossHpPerPlayer: 1.2,
};

/** Enemies' health keeps pace with the builds. */
const HP_PER_SECTOR = 0.3;
const BOSS_HP_PER_SECTOR = 0.16;
/** After the win it outgrows them. */
const HP_GROWTH_ONWARD = 1.12;
/** Before this sector, a setting's patterns are a difficulty lower. */
const FULL_STRENGTH_FROM: Record<SettingId, number> = { dawn: 1, city: 1, glacier: 4, thunder: 8, orbit: 9 };
/** A team of this size can always revive somebody. So it has a life less, and its later bosses fire denser patterns. */
const LARGE_TEAM = 3;
const ARMOUR = 1.5;
/** After the win, patterns go up a difficulty, and each of these many sectors adds a stream of formations. */
const SECTORS_PER_STREAM = 4;

export function hpScaleOf(number: number, { twist, risk }: Sector): number {
  let scale = 1 + (twist === 'boss' ? BOSS_HP_PER_SECTOR : HP_PER_SECTOR) * (number - 1);
  for (let onward = LAST_SECTOR; onward < number; onward++) scale *= HP_GROWTH_ONWARD;
  return risk === 'armoured' ? scale * ARMOUR : scale;
}

/** The difficulty whose patterns a sector's enemies fire. */
export function patternDifficultyOf(
  { difficulty, world }: Fight,
  number: number,
  { setting, risk }: Sector,
): Difficulty {
  const isEarly = number < FULL_STRENGTH_FROM[setting];
  const isRaised =
    risk === 'barrage' || number > LAST_SECTOR || (isLaterBoss(number) && world.playerCount >= LARGE_TEAM);
  const steps = Number(isRaised) - Number(isEarly);
  return DIFFICULTIES[clamp(DIFFICULTIES.indexOf(difficulty) + steps, 0, DIFFICULTIES.length - 1)] as Difficulty;
}

/** How many streams of formations come beside the first. */
export function extraStreamsOf(number: number, { risk }: Sector): number {
  return Number(risk === 'reinforced') + Math.max(0, Math.floor((number - LAST_SECTOR) / SECTORS_PER_STREAM));
}

/** The risks that would make a difference. */
export function risksAt(difficulty: Difficulty, number: number): RiskId[] {
  const mayBeDensest = difficulty === 'hard' || number > LAST_SECTOR || isLaterBoss(number);
  return [
    'armoured',
    ...(hasBoss(number) ? [] : ['reinforced' as const]),
    ...(mayBeDensest ? [] : ['barrage' as const]),
  ];
}

export function startLivesOf({ difficulty, world }: Fight): number {
  return byDifficulty(difficulty)(6, 4, 3) - Number(world.playerCount >= LARGE_TEAM);
}

function isLaterBoss(number: number): boolean {
  return hasBoss(number) && number > SECTORS_PER_BOSS;
}
