import { seconds } from '../../protocol/timing.ts';

/** The figures in which the games and their modes differ. */
export interface Tuning {
  readonly attackTicks: number;
  /** Multiplies the health of each enemy, boss and part. It is asked anew for each, so it may change during a match. */
  enemyHpScale(): number;
  /** The share of a small enemy's health that each player after the first adds. */
  readonly troopHpPerPlayer: number;
  /** Whether raiders join the waves of a team. */
  readonly hasRaiders: boolean;
  /** The share of a boss's health that each player after the first adds. */
  readonly bossHpPerPlayer: number;
  /** The share of a boss's points that its defeat pays. */
  readonly bossPointsShare: number;
  readonly hasEndlessLives: boolean;
  /** The share of its power that a ship keeps when it is hit. */
  readonly powerKept: number;
  /** The least bombs that a ship has after a hit or a revival. */
  readonly bombsAfterDeath: number;
  readonly livesAfterRevival: number;
  /** The share of a revival's time that each other ship that is down adds. Without it, a large team never falls. */
  readonly reviveTimePerFallen: number;
  /** Whether a revival counts for the nearest ship in reach. Otherwise it counts for the first seat in reach. */
  readonly creditsNearestRescuer: boolean;
}

export const STORY: Tuning = {
  attackTicks: seconds(40),
  enemyHpScale: () => 1,
  troopHpPerPlayer: 0.6,
  hasRaiders: true,
  bossHpPerPlayer: 0.75,
  bossPointsShare: 1,
  hasEndlessLives: false,
  powerKept: 0.7,
  bombsAfterDeath: 2,
  livesAfterRevival: 1,
  reviveTimePerFallen: 4 / 3,
  creditsNearestRescuer: false,
};
