import { campaignGame } from './campaign/index.ts';
import { classicGame } from './classic/index.ts';
import { galleryGame } from './gallery/index.ts';
import type { Game } from './game.ts';
import { holdonGame } from './holdon/index.ts';
import { raidGame } from './raid/index.ts';
import { runnerGame } from './runner/index.ts';

/** The presentation of every game in the shared registry. */
export const games: readonly Game[] = [campaignGame, classicGame, raidGame, holdonGame, galleryGame, runnerGame];

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.mode.id === id);
}
