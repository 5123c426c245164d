import type { KeptWarning, ResultPage } from '../../protocol/kept.ts';
import type { Change, Memory } from './memory.ts';

export interface StoredRoom {
  /** Never shown to players. Unlike the link, it does not change. */
  readonly id: string;
  readonly link: string;
  name: string;
  /** The code under which it was last opened. */
  readonly code: string;
  readonly keptAtMs: number;
  readonly memory: Memory;
  /** Set if a further match would not fit in its history. */
  readonly limit: Extract<KeptWarning, '' | 'historyFull' | 'storageFull'>;
}

/** Where kept rooms are stored. A call rejects if the database fails, and gives undefined if the room is gone. */
export interface KeptStore {
  newId(): string;
  /** Gives undefined if the server has as many kept rooms as it allows. */
  create(room: Pick<StoredRoom, 'id' | 'name' | 'code' | 'memory'>, changes: Change[]): Promise<StoredRoom | undefined>;
  /** With no changes it only reads. */
  apply(id: string, changes: readonly Change[]): Promise<StoredRoom | undefined>;
  /** For a room that has closed. It keeps trying, and logs what it has to give up. */
  applyLater(id: string, changes: readonly Change[]): void;
  /** One transaction. The room gets a new link if `edit` raises its `linkVersion`. */
  edit(id: string, edit: (room: StoredRoom) => void): Promise<StoredRoom | undefined>;
  page(id: string, list: 'cups' | 'matches', skip: number): Promise<ResultPage>;
  dropOlderHalf(id: string): Promise<void>;
  delete(id: string): Promise<unknown>;
}
