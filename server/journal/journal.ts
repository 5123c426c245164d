import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { pendingJobs } from '../base/pending-jobs.ts';
import type { OpenArchive } from '../store/archive.ts';
import { writeJournal } from '../store/journal-rows.ts';
import { type JournalWriter, type PendingChange, RoomJournal } from './room-journal.ts';

const WRITE_EVERY_MS = 1000;
/** A change of members or settings is written this soon, but such writes keep the longer gap between them. */
const SOON_MS = 5;
const SOON_GAP_MS = 200;
/** Connecting is costly, so a database that fails is tried less often. */
const RETRY_MS = 3000;
/** Other processes take over the rooms of one that has written nothing for this long. */
export const SILENCE_MS = 4000;
/** After a gap this long, a process must ask whether it still has its rooms. */
const DOUBT_MS = SILENCE_MS - WRITE_EVERY_MS;
/** A database that hangs must not hold up the exit for longer than a container is given. */
const CLOSING_MS = 6000;
const ROOMS_PER_SLICE = 16;

export interface JournalOptions {
  readonly archive: OpenArchive;
  readonly log: Logger;
  readonly processId: string;
  /** Whether other processes can tell, without the database, that this one is alive. */
  isSeenAlive(): boolean;
}

/** Writes the journals of all of this process's rooms, in one transaction a second. It is also the heartbeat. */
export class Journal implements JournalWriter {
  private readonly rooms = new Map<string, RoomJournal>();
  private readonly due = new Set<RoomJournal>();
  private place = '';
  private heartbeat = 0;
  private confirmedHeartbeat = 0;
  private phase: 'open' | 'closing' | 'closed' = 'open';
  private lastWrite: Promise<unknown> = Promise.resolve();
  private nextWrite: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private soonTimer: NodeJS.Timeout | undefined;
  private awakeAtMs = performance.now();
  private writtenAtMs = performance.now();
  private soonAtMs = 0;
  private failedAtMs: number | undefined;
  private wasPaused = false;

  constructor(private readonly options: JournalOptions) {}

  /** False while another process may have taken this one's rooms: after a pause, or when it is cut off from all. */
  get mayRunRooms(): boolean {
    const nowMs = performance.now();
    if (this.wasPaused || nowMs - this.awakeAtMs > DOUBT_MS) return false;
    return nowMs - this.writtenAtMs < DOUBT_MS || this.options.isSeenAlive();
  }

  /** `place` stands for the machine and port that this process listens on. */
  start(place: string): void {
    this.place = place;
    this.awakeAtMs = performance.now();
    this.timer = setInterval(() => this.onTimer(), WRITE_EVERY_MS).unref();
    this.writeQuietly();
  }

  has(code: string): boolean {
    return this.rooms.has(code);
  }

  /** Nothing is written for it until `add`. */
  create(): RoomJournal {
    return new RoomJournal(this.options.archive, this, this.options.log);
  }

  add(room: RoomJournal): void {
    this.rooms.set(room.code, room);
    this.writeSoon(room);
  }

  flush(room?: RoomJournal): Promise<void> {
    if (room) this.due.add(room);
    return this.write();
  }

  writeSoon(room: RoomJournal): void {
    if (this.failedAtMs !== undefined) return;
    this.due.add(room);
    this.soonTimer ??= setTimeout(
      () => {
        this.soonTimer = undefined;
        this.soonAtMs = performance.now();
        this.writeQuietly();
      },
      Math.max(SOON_MS, this.soonAtMs + SOON_GAP_MS - performance.now()),
    ).unref();
  }

  /** Writes every room a last time, and leaves them to the next process. Resolves to the running matches that are lost. */
  async close(): Promise<number> {
    clearInterval(this.timer);
    if (!this.timer) return 0;
    this.phase = 'closing';
    try {
      await Promise.race([this.writeAll(), sleep(CLOSING_MS, undefined, { ref: false }).then(() => Promise.reject())]);
      return 0;
    } catch {
      return [...this.rooms.values()].filter(({ runningMatch }) => runningMatch).length;
    } finally {
      this.phase = 'closed';
    }
  }

  private onTimer(): void {
    const nowMs = performance.now();
    const wasPaused = nowMs - this.awakeAtMs > DOUBT_MS;
    this.awakeAtMs = nowMs;
    if (this.rooms.size === 0) return;
    if (!wasPaused && this.failedAtMs !== undefined && nowMs - this.failedAtMs < RETRY_MS) return;
    this.wasPaused ||= wasPaused;
    void this.writeAll()
      .catch(() => {})
      .then(() => {
        if (wasPaused) this.wasPaused = false;
      });
  }

  private writeAll(): Promise<void> {
    for (const room of this.rooms.values()) this.due.add(room);
    return this.write();
  }

  private writeQuietly(): void {
    this.write().catch(() => {});
  }

  /** One write runs at a time, and all who ask meanwhile share the next. */
  private write(): Promise<void> {
    this.nextWrite ??= this.lastWrite.then(() => {
      this.nextWrite = undefined;
      return pendingJobs.track(this.writeDue());
    });
    this.lastWrite = this.nextWrite.catch(() => {});
    return this.nextWrite;
  }

  private async writeDue(): Promise<void> {
    if (this.phase === 'closed') throw new Error('The journal has been closed.');
    const { archive, processId, log } = this.options;
    const { place, confirmedHeartbeat } = this;
    const owner = { id: processId, place, heartbeat: ++this.heartbeat, stopped: Number(this.phase === 'closing') };
    const changes = await this.captureDue();
    let result: Awaited<ReturnType<typeof writeJournal>>;
    try {
      result = await archive.store.write((db) => writeJournal(db, owner, confirmedHeartbeat, [...changes.values()]));
    } catch (err) {
      if (this.failedAtMs === undefined && changes.size > 0) {
        log.error({ err }, 'rooms cannot be journaled, so a restart now would set them back');
      }
      this.failedAtMs = changes.size > 0 ? performance.now() : this.failedAtMs;
      for (const change of changes.values()) change.onFailed();
      throw err;
    }
    if (this.failedAtMs !== undefined) log.info('rooms are journaled again');
    this.failedAtMs = undefined;
    this.writtenAtMs = performance.now();
    this.confirmedHeartbeat = owner.heartbeat;
    if (result.wasReplaced) for (const room of this.rooms.values()) room.markUnwritten();
    for (const [room, change] of changes) {
      const isOwned = result.owned.has(room.code);
      if (isOwned) change.onWritten();
      if (!isOwned || change.isDeleted) this.rooms.delete(room.code);
      if (isOwned || change.isDeleted) continue;
      log.warn('another process has taken over a room of this one');
      room.abandon();
    }
  }

  private async captureDue(): Promise<Map<RoomJournal, PendingChange>> {
    const changes = new Map<RoomJournal, PendingChange>();
    const due = [...this.due];
    this.due.clear();
    for (const room of due) {
      if (this.rooms.get(room.code) !== room) continue;
      changes.set(room, room.capture());
      if (changes.size % ROOMS_PER_SLICE === 0) await setImmediate();
    }
    return changes;
  }
}
