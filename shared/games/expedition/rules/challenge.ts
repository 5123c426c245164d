import { clamp } from '../../../math/geometry.ts';
import { seconds } from '../../../protocol/timing.ts';
import { DIFFICULTIES, type Difficulty } from '../../../shooter/difficulty.ts';
import type { Fight } from '../../../shooter/fight/fight.ts';
import { STORY, type Tuning } from '../../../shooter/fight/tuning.ts';
import { hasBoss, LAST_SECTOR, type RiskId, type SettingId } from '../ids.ts';
import type { Sector } from '../sector.ts';

// How hard a sector is, from its number, its risk, the team's size and the host's choice of difficulty.

export const TUNING: Tuning = {
  ...STORY,
  attackTicks: seconds(30),
  powerKept: 0.85,
  bombsAfterDeath: 1,
  troopHpPerPlayer: 0.45,
};

/** Enemies' health keeps pace with the builds, which grow by a factor with each pick. After the win it outgrows them. */
const HP_GROWTH = { troops: 1.2, boss: 1.11, onward: 1.22 };
/** A team's builds also work together, so with each sector its enemies gain a further share. */
const TEAM_HP_PER_SECTOR = { base: 0.07, perPlayer: 0.01, max: 0.13 };
const REVIVAL_SLOWDOWN = 2;
const SECTORS_WITHOUT_SLOWDOWN = 3;
const ARMOUR = 1.5;
/** The sectors that a setting suits. Before them its patterns are a difficulty lower, and after them one higher. */
const SUITED_SECTORS: Record<SettingId, readonly [first: number, last: number]> = {
  dawn: [1, 4],
  city: [1, 6],
  glacier: [4, LAST_SECTOR],
  thunder: [6, LAST_SECTOR],
  orbit: [9, LAST_SECTOR],
};
/** A team of this size can nearly always revive somebody. */
const LARGE_TEAM = 3;
/** After the win, each of these many sectors adds a stream of formations. */
const SECTORS_PER_STREAM = 4;

export function hpScaleOf({ team }: Fight, number: number, { twist, risk }: Sector): number {
  const growth = twist === 'boss' || twist === 'hunt' ? HP_GROWTH.boss : HP_GROWTH.troops;
  const teamShare = team.size > 1 ? TEAM_HP_PER_SECTOR.base + TEAM_HP_PER_SECTOR.perPlayer * team.size : 0;
  let scale = 1 + Math.min(teamShare, TEAM_HP_PER_SECTOR.max) * (number - 1);
  for (let passed = 1; passed < number; passed++) scale *= passed < LAST_SECTOR ? growth : HP_GROWTH.onward;
  return risk === 'armoured' ? scale * ARMOUR : scale;
}

/** The difficulty whose patterns a sector's enemies fire. */
export function patternDifficultyOf(fight: Fight, number: number, { setting, risk }: Sector): Difficulty {
  const [first, last] = SUITED_SECTORS[setting];
  const isRaised = risk === 'barrage' || number > last || (number === LAST_SECTOR && isLargeTeam(fight));
  const steps = Number(isRaised) - Number(number < first);
  return DIFFICULTIES[clamp(DIFFICULTIES.indexOf(fight.difficulty) + steps, 0, DIFFICULTIES.length - 1)] as Difficulty;
}

/** How many streams of formations come beside the first. */
export function extraStreamsOf(number: number, { risk }: Sector): number {
  return Number(risk === 'reinforced') + Math.max(0, Math.floor((number - LAST_SECTOR) / SECTORS_PER_STREAM));
}

/** The risks that would make a difference, whatever the team's size. */
export function risksAt(difficulty: Difficulty, number: number, setting: SettingId): RiskId[] {
  const risks: RiskId[] = ['armoured'];
  if (!hasBoss(number)) risks.push('reinforced');
  const [first, last] = SUITED_SECTORS[setting];
  // An early setting fires Easy's patterns on Easy, with the risk and without.
  const isBelowEasy = difficulty === 'easy' && number < first;
  if (difficulty !== 'hard' && !isBelowEasy && number !== LAST_SECTOR && number <= last) risks.push('barrage');
  return risks;
}

/**
 * A team whose revivals never slowed would hardly ever lose. Each slows the sector's next, by more in a later sector
 * and in a smaller team.
 */
export function reviveSpeedOf({ team }: Fight, number: number, revivals: number): number {
  return 1 / (1 + (REVIVAL_SLOWDOWN * Math.max(0, number - SECTORS_WITHOUT_SLOWDOWN) * revivals) / team.size);
}

export function isLargeTeam({ world }: Fight): boolean {
  return world.playerCount >= LARGE_TEAM;
}
