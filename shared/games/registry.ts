import type { GameRules } from '../sim/game-rules.ts';
import { campaign } from './campaign/index.ts';
import { classic } from './classic/index.ts';
import { expedition } from './expedition/index.ts';
import { gallery } from './gallery/index.ts';
import { holdon } from './holdon/index.ts';
import { raid } from './raid/index.ts';
import { rivals } from './rivals/index.ts';
import { runner } from './runner/index.ts';

/** Every game, in the lobby's order. The first is the default. */
export const allRules: readonly [GameRules, ...GameRules[]] = [
  campaign,
  expedition,
  rivals,
  classic,
  raid,
  holdon,
  gallery,
  runner,
];

export function findRules(id: string): GameRules | undefined {
  return allRules.find((rules) => rules.id === id);
}
