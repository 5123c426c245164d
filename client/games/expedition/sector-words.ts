import { LAST_SECTOR, SETTINGS } from '../../../shared/games/expedition/ids.ts';
import type { Sector } from '../../../shared/games/expedition/sector.ts';
import { STAGES } from '../../../shared/shooter/stages/index.ts';

export const RISK_COLOUR = 0xff9aa6;

/** The key of a sector's name: its twist, or its boss. */
export function sectorNameKey({ twist, setting }: Sector): string {
  return twist === 'boss' ? `boss.${STAGES[SETTINGS.indexOf(setting)]?.boss.kind.id}` : `twist.${twist}`;
}

/** The key and values of "Sector 3 of 12". Beyond the last sector there is no count. */
export function sectorPlace(number: number): [key: string, values: Record<string, number>] {
  return [number > LAST_SECTOR ? 'sector.beyond' : 'sector.of', { number, count: LAST_SECTOR }];
}
