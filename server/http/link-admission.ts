import { setTimeout as sleep } from 'node:timers/promises';
import { parseLink } from '../../shared/protocol/kept.ts';
import type { JoinOptions } from '../../shared/protocol/messages.ts';
import type { StoredRoom } from '../../shared/room/kept/store.ts';
import { type KeptRoomOpener, unavailable } from '../colyseus/kept-room-opener.ts';
import type { RoomManager, SeatReservation } from '../colyseus/room-manager.ts';
import type { Caller } from '../limits/caller.ts';
import type { GuessLimit } from '../limits/guesses.ts';
import { enforce, type RateLimit } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { KeptRoomStore } from '../store/kept-store.ts';

/** A room that is closing, or moving to another process, can neither be entered nor be declared gone for a while. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 250;

/** Lets people into a kept room by its link. */
export class LinkAdmission {
  /** The last entry under way for each link. They go one at a time, so that a group opens one room and not eight. */
  private readonly entries = new Map<string, Promise<unknown>>();

  constructor(
    private readonly rooms: RoomManager,
    private readonly opener: KeptRoomOpener,
    private readonly store: KeptRoomStore,
    private readonly wrongLinks: GuessLimit,
    private readonly creations: RateLimit,
  ) {}

  /** A link cannot be guessed, so a right one passes even from an address that has no guesses left. */
  async find(caller: Caller, typed: string): Promise<StoredRoom | undefined> {
    const link = parseLink(typed);
    const stored = link === undefined ? undefined : await this.store.findByLink(link).catch(unavailable);
    if (!stored) this.wrongLinks.attempt(caller, link ?? typed, false);
    return stored;
  }

  enter(caller: Caller, typed: string, options: JoinOptions): Promise<SeatReservation> {
    const link = parseLink(typed) ?? typed;
    const endMs = performance.now() + PATIENCE_MS;
    const entry = (this.entries.get(link) ?? Promise.resolve()).then(() => this.enterNow(caller, link, options, endMs));
    const settled: Promise<unknown> = entry
      .catch(() => {})
      .then(() => this.entries.get(link) === settled && this.entries.delete(link));
    this.entries.set(link, settled);
    return entry;
  }

  private async enterNow(caller: Caller, link: string, sent: JoinOptions, endMs: number): Promise<SeatReservation> {
    do {
      const stored = await this.find(caller, link);
      if (!stored) throw new Refusal('linkNotFound');
      const options = { ...sent, linkVersion: stored.memory.linkVersion };
      try {
        if (await this.opener.isOpen(stored, options)) return await this.rooms.join(caller, stored.code, options);
        enforce(await this.creations.spend(caller));
        const seat = await this.opener.open(caller, stored, options);
        if (seat) return seat;
      } catch (error) {
        if (!(error instanceof Refusal && ['roomNotFound', 'serverUnavailable'].includes(error.problem))) throw error;
        await sleep(RETRY_MS);
      }
    } while (performance.now() < endMs);
    return unavailable();
  }
}
