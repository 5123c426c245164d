import { createHash } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { JournalIndex } from '../store/journal-rows.ts';

/** The most that one look adds to a silence. A longer gap was this process's own, or the database's. */
const MAX_STEP_MS = 1500;

export type Owner = JournalIndex['owners'][number] & {
  /** For how long this process has watched its heartbeat stand still. */
  readonly silentMs: number;
  /** This process was started in its place. */
  readonly isPredecessor: boolean;
};

/** Two processes cannot listen on one port of one machine, so an owner with this process's place has ended. */
export function listeningPlaceOf({ address, port }: AddressInfo): string {
  const adapters = Object.values(networkInterfaces()).flatMap((addresses = []) => addresses.map(({ mac }) => mac));
  const facts = [hostname(), [...new Set(adapters)].sort(), address, port];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex');
}

/** Watches the heartbeats of the processes that share a database. It compares no clocks. */
export class OwnerWatch {
  private owners: Map<string, Owner> | undefined;
  private lookedAtMs = 0;

  constructor(
    private readonly ownId: string,
    private readonly ownPlace: string,
  ) {}

  /**
   * The predecessor is the owner that had this place. If none had, it is any that was there at the start and has not
   * written since.
   */
  update(rows: JournalIndex['owners'], nowMs = performance.now()): ReadonlyMap<string, Owner> {
    const { owners: before, ownPlace } = this;
    const stepMs = Math.min(nowMs - this.lookedAtMs, MAX_STEP_MS);
    const others = rows.filter(({ id }) => id !== this.ownId);
    const isPlaceNew = !before && others.every(({ place }) => place !== ownPlace);
    this.lookedAtMs = nowMs;
    this.owners = new Map();
    for (const row of others) {
      const known = before?.get(row.id);
      const isSilent = known?.heartbeat === row.heartbeat;
      this.owners.set(row.id, {
        ...row,
        silentMs: isSilent ? known.silentMs + stepMs : 0,
        isPredecessor: isPlaceNew || row.place === ownPlace || (isSilent && known.isPredecessor),
      });
    }
    return this.owners;
  }
}
