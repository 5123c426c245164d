import { DIFFICULTIES } from '../../shooter/difficulty.ts';
import type { GameOptions, GameRules } from '../../sim/game-rules.ts';
import { TWISTS } from './ids.ts';

export const OPTIONS: GameRules['options'] = {
  route: { values: ['random', 'daily'], default: 'random', board: 'separate' },
  difficulty: { values: DIFFICULTIES, default: 'normal' },
  practice: { values: ['off', ...TWISTS, 'boss'], default: 'off' },
  sector: { values: ['1', '4', '5', '8', '9', '12'], default: '1', board: 'off' },
};

export function isDaily({ route }: GameOptions): boolean {
  return route === 'daily';
}

export function firstSectorOf({ sector = '1' }: GameOptions): number {
  return Number(sector);
}
