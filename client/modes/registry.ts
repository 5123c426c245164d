import { classicGame } from './classic/index.ts';
import type { Game } from './game.ts';

/** The presentation of every game in the shared registry. */
export const games: readonly Game[] = [classicGame];

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.mode.id === id);
}
