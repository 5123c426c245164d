import type { Saved } from '../replay/api.ts';
import type { Match } from '../sim/match.ts';
import type { Capacity } from './capacity.ts';
import type { KeptStore } from './kept/store.ts';

/** All that a room needs from the process around it. */
export interface RoomServices {
  readonly metrics: RoomMetrics;
  readonly archive: Archive;
  readonly keptStore: KeptStore;
  readonly capacity: Capacity;
  /** A 32-bit seed that players cannot predict. */
  randomSeed(): number;
  /** Today's seed for a game's daily matches. Missing if the server has not been able to read its secret. */
  dailySeed(gameId: string): DailySeed | undefined;
  /** How long a disconnected member's place is held. */
  readonly holdSeconds: number;
  /** A room closes after this long with no command and no match. */
  readonly idleSeconds: number;
}

export interface DailySeed {
  /** Counted from 1970, in UTC. */
  readonly day: number;
  readonly seed: number;
}

export interface RoomMetrics {
  /** One pass of the tick over every room of the process. */
  ticked(milliseconds: number): void;
  /** One input was dropped, because its tick had already been simulated. */
  lateInput(): void;
  refused(reason: string): void;
  membersChanged(by: number): void;
}

export interface Archive {
  /** Call before the match's first step. */
  record(match: Match): Recording;
  /** Saves a recorded match from its input log, as far as that goes, or finds it if it is saved already. */
  recover(replayId: string, onLateSave?: LateSaveListener): Promise<Saved>;
}

export type LateSaveListener = (saved: Saved) => void;

export interface Recording {
  readonly replayId: string;
  /** Whether it may go on the boards, should it have to be recovered. */
  setOnBoards(onBoards: boolean): void;
  /**
   * Call once the match is over. Resolves when the result is durable, and rejects, having logged why, if it is not.
   * `onLateSave` is called if a later try works.
   */
  save(options: { onBoards: boolean; onLateSave?: LateSaveListener }): Promise<Saved>;
}
