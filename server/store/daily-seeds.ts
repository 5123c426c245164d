import { createHmac, randomBytes } from 'node:crypto';
import { dayOf } from '../../shared/replay/api.ts';
import type { DailySeed } from '../../shared/room/services.ts';
import { addDailySecret, type DailySecret, readDailySecret } from './daily-secret.ts';
import type { Store } from './store.ts';

/** A restore can change the secret under a running server. */
const REREAD_MS = 10_000;

/** Gives each game one seed for each UTC day. A replay shows its seed, which tells nothing of any other. */
export class DailySeeds {
  private known: DailySecret | undefined;
  private readonly timer = setInterval(() => void this.refresh(), REREAD_MS).unref();

  constructor(private readonly store: Store) {}

  /** Missing until the database has answered once. */
  seedFor(gameId: string, nowMs = Date.now()): DailySeed | undefined {
    if (!this.known) return undefined;
    const day = dayOf(nowMs);
    return { day, seed: createHmac('sha256', this.known.secret).update(`${gameId} ${day}`).digest().readUInt32BE() };
  }

  /** Never rejects: the archive logs a database that cannot be used. */
  async refresh(): Promise<void> {
    try {
      this.known = (await this.store.read(readDailySecret)) ?? (await this.storeFirst());
    } catch {}
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** A database that has been replaced gets the secret that is in use. */
  private storeFirst(): Promise<DailySecret | undefined> {
    const secret = this.known ?? { secret: randomBytes(32).toString('hex'), drawn_at: Date.now() };
    return this.store.write(async (db) => {
      if (!(await readDailySecret(db))) await addDailySecret(db, secret);
      return readDailySecret(db);
    });
  }
}
