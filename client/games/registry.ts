import type { GamePresentation } from '../presentation/game-presentation.ts';
import { campaignGame } from './campaign/index.ts';
import { classicGame } from './classic/index.ts';
import { expeditionGame } from './expedition/index.ts';
import { galleryGame } from './gallery/index.ts';
import { holdonGame } from './holdon/index.ts';
import { raidGame } from './raid/index.ts';
import { rivalsGame } from './rivals/index.ts';
import { runnerGame } from './runner/index.ts';

/** The presentation of every game in the shared registry. */
export const games: readonly GamePresentation[] = [
  campaignGame,
  expeditionGame,
  rivalsGame,
  classicGame,
  raidGame,
  holdonGame,
  galleryGame,
  runnerGame,
];

export function findGame(id: string): GamePresentation | undefined {
  return games.find((game) => game.rules.id === id);
}
