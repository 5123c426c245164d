import type { Seat } from '../../../protocol/match-state.ts';
import { byDifficulty } from '../../../shooter/difficulty.ts';
import type { Fight } from '../../../shooter/fight/fight.ts';
import { MAX_BOMBS, MAX_LIVES } from '../../../shooter/fight/pickups.ts';
import { ASSIST_LIVES, type PlayerShip, START_BOMBS } from '../../../shooter/fight/player-ship.ts';
import { MAX_POWER, shipState } from '../../../shooter/fight/state.ts';
import { hasBoss, LAST_SECTOR, type RewardId } from '../ids.ts';
import { isLargeTeam } from './challenge.ts';

/** The least that a ship starts a later sector with. */
const LEAST_LIVES = 2;
const LEAST_BOMBS = 1;
const POWER_PER_SECTOR = 10;
const REWARD_BOMBS = 2;
/** Both are multiplied by the sector's number. */
const SECTOR_POINTS = 1000;
const BOUNTY_POINTS = 2000;
const WIN_POINTS = 25_000;

/** Gives a ship at least what a newcomer to this sector gets. */
export function equip({ difficulty }: Fight, player: PlayerShip, number: number): void {
  player.restore(byDifficulty(difficulty)(6, 4, 3) + assistLivesOf(player.seat), START_BOMBS, powerAt(number));
}

/** After a sector the fallen return, and after a boss a small team is equipped anew. */
export function resupply(fight: Fight, player: PlayerShip, clearedNumber: number, reward: RewardId | undefined): void {
  const { seat } = player;
  if (hasBoss(clearedNumber) && !isLargeTeam(fight)) equip(fight, player, clearedNumber + 1);
  else player.restore(LEAST_LIVES + assistLivesOf(seat), LEAST_BOMBS, powerAt(clearedNumber + 1));
  const ship = shipState.of(seat);
  if (reward === 'life') seat.hp = Math.max(seat.hp, Math.min(MAX_LIVES, seat.hp + 1));
  if (reward === 'bombs') ship.bombs = Math.max(ship.bombs, Math.min(MAX_BOMBS, ship.bombs + REWARD_BOMBS));
}

export function payForSector(seat: Seat, number: number, hasBounty: boolean): void {
  seat.score += number * (SECTOR_POINTS + (hasBounty ? BOUNTY_POINTS : 0)) + (number === LAST_SECTOR ? WIN_POINTS : 0);
}

function assistLivesOf(seat: Seat): number {
  return seat.assist ? ASSIST_LIVES : 0;
}

function powerAt(number: number): number {
  return Math.min(MAX_POWER, number * POWER_PER_SECTOR);
}
