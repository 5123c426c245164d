import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { RETURN_LIMIT_MS } from '../../shared/protocol/timing.ts';
import type { Membership } from '../../shared/room/roster.ts';
import { Refusal } from '../limits/refusal.ts';
import { forgetOwner, type JournalIndex, readIndex, readRoom, readSnapshot, takeRoom } from '../store/journal-rows.ts';
import type { Store } from '../store/store.ts';
import { type Journal, SILENCE_MS } from './journal.ts';
import { type Owner, OwnerWatch } from './owners.ts';
import { LAST_ATTEMPT, type RoomToRestore } from './restore.ts';

const LOOK_EVERY_MS = 1000;
const RETRY_MS = 3000;
/** How long a page's request waits for its room. The page gives up on a request after 3 s. */
const REQUEST_WAIT_MS = 2000;
/** A room with this many attempts is restored alone, so that one that kills the process is told from the others. */
const SUSPECT_ATTEMPTS = 2;

type ListedRoom = JournalIndex['rooms'][number];

/** Where restored rooms run. */
export interface RoomHost {
  readonly freeRoomCount: number;
  isOpen(code: string): boolean;
  /** Resolves to false if the journal cannot be used, and rejects if it is worth another try. */
  restore(room: RoomToRestore): Promise<boolean>;
}

export interface TakeoverOptions {
  readonly store: Store;
  readonly journal: Journal;
  readonly log: Logger;
  readonly processId: string;
  /** Whether pages can reach a room in any of the processes. */
  readonly isCluster: boolean;
  /** Whether a process that has stopped writing shows in another way that it is alive. */
  isAlive(processId: string): Promise<boolean>;
}

/**
 * Brings back the rooms of processes that have ended. In a cluster it takes anybody's. A lone server takes its
 * predecessor's, and those that a page asks it for, so a second server on the same database keeps its own.
 */
export class Takeover {
  /** The codes of the journaled rooms that this process does not run. Undefined until the database has answered. */
  private elsewhere: ReadonlySet<string> | undefined;
  private readonly askedFor = new Set<string>();
  private readonly restoring = new Map<string, Promise<unknown>>();
  private firstLook: Promise<unknown> | undefined;
  private isStopped = false;
  private isBusy = false;
  private hasWarned = false;
  private place = '';

  constructor(private readonly options: TakeoverOptions) {}

  /** Call once the server listens, which is what shows that the last owner of its place has ended. */
  start(place: string, host: RoomHost): void {
    this.place = place;
    void this.keepLooking(new OwnerWatch(this.options.processId, place), host);
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Whether a room has this code, as far as the journal shows, and does not run here. */
  isElsewhere(code: string): boolean {
    return this.elsewhere?.has(code) ?? false;
  }

  /** Answers for a room that no process has open. Undefined if the journal has no such room either. */
  async membershipOf(code: string, keyHash: string, isReturn: boolean): Promise<Membership | undefined> {
    if (!this.elsewhere) await Promise.race([this.firstLook, sleep(REQUEST_WAIT_MS, undefined, { ref: false })]);
    if (!this.elsewhere && isReturn) throw new Refusal('serverUnavailable');
    if (!this.isElsewhere(code)) return undefined;
    const snapshot = await this.options.store
      .read((db) => readSnapshot(db, code))
      .catch(() => Promise.reject(new Refusal('serverUnavailable')));
    if (!snapshot) return undefined;
    const isMember = snapshot.includes(keyHash);
    if (isMember || !isReturn) this.askedFor.add(code);
    if (isMember) await Promise.race([this.restoring.get(code), sleep(REQUEST_WAIT_MS, undefined, { ref: false })]);
    return isMember ? 'member' : 'stranger';
  }

  private async keepLooking(watch: OwnerWatch, host: RoomHost): Promise<void> {
    while (!this.isStopped) {
      const look = this.look(watch, host).then(
        () => LOOK_EVERY_MS,
        (err: unknown) => {
          // The archive and the journal report a database that fails.
          this.options.log.debug({ err }, 'could not look for rooms to take over');
          return RETRY_MS;
        },
      );
      this.firstLook ??= look;
      await sleep(await look, undefined, { ref: false });
    }
  }

  private async look(watch: OwnerWatch, host: RoomHost): Promise<void> {
    const { store, journal, log } = this.options;
    const index = await store.read(readIndex);
    const owners = watch.update(index.owners);
    const rooms = index.rooms.filter(({ code }) => !journal.has(code));
    this.elsewhere = new Set(rooms.map(({ code }) => code));
    for (const code of this.askedFor) if (!this.elsewhere.has(code)) this.askedFor.delete(code);
    if (this.isBusy) return;

    const endedIds = new Set<string>();
    for (const owner of owners.values()) {
      if (!rooms.some((room) => room.owner === owner.id)) await this.forgetIfEnded(owner);
      else if (await this.hasEnded(owner)) endedIds.add(owner.id);
      else if (!owner.isPredecessor) this.warnOfSecondServer();
    }
    const chosen = rooms
      .filter(({ code, owner: id }) => {
        const owner = owners.get(id);
        return !host.isOpen(code) && (!owner || (endedIds.has(id) && this.wants(code, owner)));
      })
      .sort((a, b) => a.attempts - b.attempts)
      .slice(0, Math.max(0, host.freeRoomCount));
    if (chosen.length === 0 || this.isStopped) return;
    this.isBusy = true;
    void this.takeInTurn(chosen, owners, host)
      .catch((err: unknown) => log.warn({ err }, 'could not take over rooms yet'))
      .finally(() => {
        this.restoring.clear();
        this.isBusy = false;
      });
  }

  private async hasEnded({ id, stopped, place, silentMs }: Owner): Promise<boolean> {
    if (stopped || place === this.place) return true;
    return silentMs >= SILENCE_MS && !(await this.options.isAlive(id));
  }

  /** A room that nobody has claimed by the time that its pages give up is taken too, so that its match is saved. */
  private wants(code: string, { isPredecessor, silentMs }: Owner): boolean {
    return this.options.isCluster || isPredecessor || this.askedFor.has(code) || silentMs >= RETURN_LIMIT_MS;
  }

  private async forgetIfEnded({ id, place, silentMs }: Owner): Promise<void> {
    if (place === this.place || silentMs >= RETURN_LIMIT_MS)
      await this.options.store.write((db) => forgetOwner(db, id));
  }

  private warnOfSecondServer(): void {
    if (this.options.isCluster || this.hasWarned) return;
    this.hasWarned = true;
    this.options.log.warn('another server uses this database without REDIS_URL, so each has only its own rooms');
  }

  private async takeInTurn(rooms: ListedRoom[], owners: ReadonlyMap<string, Owner>, host: RoomHost): Promise<void> {
    const suspects = rooms.filter(({ attempts }) => attempts >= SUSPECT_ATTEMPTS);
    const others = rooms.filter((room) => !suspects.includes(room));
    if (others.length > 0) await this.takeAll(others, owners, host);
    for (const suspect of suspects) {
      // This writes that the rooms so far did no harm.
      await this.options.journal.flush();
      if (!this.isStopped) await this.takeAll([suspect], owners, host);
    }
  }

  private async takeAll(rooms: ListedRoom[], owners: ReadonlyMap<string, Owner>, host: RoomHost): Promise<void> {
    const { store, processId, log } = this.options;
    const startMs = performance.now();
    const taking = store.write(async (db) => {
      const codes = new Set<string>();
      for (const room of rooms) {
        if (await takeRoom(db, room, owners.get(room.owner)?.heartbeat, processId)) codes.add(room.code);
      }
      return codes;
    });
    // Read one at a time, so that the heartbeat gets its turn at the database.
    let reading: Promise<unknown> = taking;
    for (const { code, owner, attempts } of rooms) {
      const isLate = Date.now() - (owners.get(owner)?.written_at ?? Date.now()) > RETURN_LIMIT_MS;
      const read = reading.then(async () => {
        if (!(await taking).has(code)) return undefined;
        return store.read((db) => readRoom(db, code, attempts < LAST_ATTEMPT.salvage));
      });
      reading = read;
      const restoring = read.then((stored) => stored && this.restore({ ...stored, isLate }, host));
      this.restoring.set(
        code,
        restoring.catch((err: unknown) => log.warn({ err }, 'could not restore a room yet')),
      );
    }
    await Promise.all(this.restoring.values());
    const { size } = await taking;
    if (size > 0) log.info({ rooms: size, ms: Math.round(performance.now() - startMs) }, 'restored rooms');
  }

  private async restore(stored: RoomToRestore, host: RoomHost): Promise<void> {
    const { journal, log } = this.options;
    if (this.isStopped) return;
    if (stored.snapshot && stored.attempts <= LAST_ATTEMPT.reopen && (await host.restore(stored))) return;
    if (stored.snapshot) log.error('the journal of a room is damaged, so only its matches are recovered');
    const closed = journal.create();
    closed.load(stored);
    closed.close();
    journal.add(closed);
    await closed.recoverAll();
  }
}
