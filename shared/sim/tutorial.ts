import type { Controller } from './game-rules.ts';
import type { WorldView } from './world-view.ts';

/** A short match that teaches a game, one lesson at a time. It runs in the page, and the player has the first seat. */
export interface Tutorial {
  readonly view: WorldView;
  /** In order. A lesson that has the id of one of the game's actions teaches that action. */
  readonly lessonIds: readonly string[];
  /** Equal to the number of lessons once all are over. */
  readonly lessonIndex: number;
  /** How much of the lesson the player has done, from 0 to 1. It stays at 1 for a moment before the next begins. */
  readonly progress: number;
  /** Advances by one tick. */
  step(): void;
  skipLesson(): void;
}

export interface TutorialModule {
  startTutorial(player: Controller, names: { readonly player: string; readonly wingmate: string }): Tutorial;
}
