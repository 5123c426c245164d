import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { KeptRoomSummary } from '../../shared/protocol/admin.ts';
import type { ResultPage } from '../../shared/protocol/kept.ts';
import type { Change } from '../../shared/room/kept/memory.ts';
import type { KeptStore, StoredRoom } from '../../shared/room/kept/store.ts';
import { dropOlderHalf, readResults } from './kept-results.ts';
import {
  addKeptRoom,
  applyChanges,
  claimKeptRoom,
  deleteKeptRoom,
  editKeptRoom,
  type KeptLimits,
  listKeptRooms,
  randomId,
  readKeptRoom,
} from './kept-rooms.ts';
import { Store, type StoreLocation } from './store.ts';
import type { Database } from './tables.ts';

const RETRY_MS = 2000;
const LOG_EVERY_MS = 10_000;
/** A database that hangs must not hold up the exit. */
const CLOSING_MS = 2000;

/** The kept rooms in the database. It has a connection of its own, which opens on first use. */
export class KeptRoomStore implements KeptStore {
  private readonly store: Store;
  /** The changes of closed rooms that are still to be written, by the kept room's id. */
  private readonly late = new Map<string, Change[]>();
  private isClosed = false;
  private loggedAtMs = Number.NEGATIVE_INFINITY;

  constructor(
    location: StoreLocation,
    private readonly limits: KeptLimits,
    private readonly log: Logger,
  ) {
    this.store = Store.at(location);
  }

  newId(): string {
    return randomId();
  }

  list(): Promise<KeptRoomSummary[]> {
    return this.read(listKeptRooms);
  }

  findByLink(link: string): Promise<StoredRoom | undefined> {
    return this.read((db) => readKeptRoom(db, 'link', link, this.limits));
  }

  claim(room: StoredRoom, code: string): Promise<boolean> {
    return this.write((db) => claimKeptRoom(db, room, code));
  }

  create(
    room: Pick<StoredRoom, 'id' | 'name' | 'code' | 'memory'>,
    changes: Change[],
  ): Promise<StoredRoom | undefined> {
    return this.write(async (db) => {
      await addKeptRoom(db, room, this.limits);
      return applyChanges(db, room.id, this.limits, changes);
    });
  }

  apply(id: string, changes: readonly Change[]): Promise<StoredRoom | undefined> {
    if (changes.length === 0) return this.read((db) => readKeptRoom(db, 'id', id, this.limits));
    return this.write((db) => applyChanges(db, id, this.limits, changes));
  }

  applyLater(id: string, changes: readonly Change[]): void {
    const waiting = this.late.get(id);
    if (waiting) waiting.push(...changes);
    else void this.writeLate(id, [...changes]);
  }

  edit(id: string, edit: (room: StoredRoom) => void): Promise<StoredRoom | undefined> {
    return this.write((db) => editKeptRoom(db, id, this.limits, edit));
  }

  page(id: string, list: 'cups' | 'matches', skip: number): Promise<ResultPage> {
    return this.read((db) => readResults(db, id, list, skip));
  }

  dropOlderHalf(id: string): Promise<void> {
    return this.write((db) => dropOlderHalf(db, id));
  }

  /** Says whether it was there. If it is open, it goes on as an ordinary room. */
  delete(id: string): Promise<boolean> {
    return this.write((db) => deleteKeptRoom(db, id));
  }

  async close(): Promise<void> {
    const endMs = performance.now() + CLOSING_MS;
    while (this.late.size > 0 && performance.now() < endMs) await sleep(10);
    this.isClosed = true;
    if (this.late.size > 0) this.log.error({ rooms: this.late.size }, 'The last changes to some kept rooms are lost.');
    await Promise.race([this.store.close(), sleep(CLOSING_MS, undefined, { ref: false })]);
  }

  private async writeLate(id: string, waiting: Change[]): Promise<void> {
    this.late.set(id, waiting);
    while (waiting.length > 0 && !this.isClosed) {
      const sent = [...waiting];
      await this.apply(id, sent).then(
        () => waiting.splice(0, sent.length),
        () => sleep(RETRY_MS, undefined, { ref: false }),
      );
    }
    this.late.delete(id);
  }

  private read<T>(job: (db: Database) => Promise<T>): Promise<T> {
    return this.store.read(job).catch((error: unknown) => this.fail(error));
  }

  private write<T>(job: (db: Database) => Promise<T>): Promise<T> {
    return this.store.write(job).catch((error: unknown) => this.fail(error));
  }

  private fail(err: unknown): never {
    if (performance.now() - this.loggedAtMs >= LOG_EVERY_MS) {
      this.loggedAtMs = performance.now();
      this.log.error({ err }, 'Kept rooms cannot be read or written just now.');
    }
    throw err;
  }
}
