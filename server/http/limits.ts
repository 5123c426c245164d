import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '../refusal.ts';
import type { Caller } from './caller.ts';

/** For each address. docs/hosting.md has the table, and a test keeps a party of 30 clear of all of them. */
export const RATES = {
  requests: { points: 6000, duration: 60 },
  apiRequests: { points: 900, duration: 60 },
  joins: { points: 600, duration: 60 },
  creations: { points: 90, duration: 60 },
  wrongCodes: { points: 120, duration: 600 },
  wrongPasswords: { points: 60, duration: 600 },
} as const;
export const HELD_BY_ADDRESS = { rooms: 40, sockets: 128, httpConnections: 512 } as const;

export const SOCKETS_PER_ROOM = 32;
export const MAX_BODY_BYTES = 16 * 1024;
export const MAX_MESSAGE_BYTES = 4 * 1024;
export const REQUEST_TIMEOUT_MS = 10_000;
/** An answer that nobody reads holds its file or its replay. Node gives a write that has stalled up to two of these. */
export const UNREAD_TIMEOUT_MS = 30_000;
/** Browsers and proxies send one request at a time on a connection. */
export const MAX_PIPELINED_REQUESTS = 16;
/** Longer than proxies keep an idle connection, so that none sends a request down one just as it closes. */
export const KEEP_ALIVE_MS = 125_000;

/** Once all addresses together have guessed wrong this many times one address's allowance, each gets only a few. */
const SIEGE_FACTOR = 10;
const GUESSES_UNDER_SIEGE = 3;
const EVERYONE = 'everyone';

type RateName = keyof typeof RATES;

export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(private readonly name: RateName) {
    this.limiter = new RateLimiterMemory(RATES[name]);
  }

  async spend({ address, isAdmin }: Caller): Promise<void> {
    if (isAdmin) return;
    await this.limiter.consume(address).catch(() => {
      throw new Refusal('tooManyRequests', this.name);
    });
  }
}

/** Counts only wrong guesses, but then refuses right ones too: otherwise the answer would still tell them apart. */
export class GuessLimit {
  private readonly misses: RateLimiterMemory;

  constructor(private readonly name: RateName) {
    this.misses = new RateLimiterMemory(RATES[name]);
  }

  /** Returns the guess's outcome, which is falsy for a wrong one. */
  async judge<T>({ address, isAdmin }: Caller, guess: () => T | Promise<T>): Promise<T> {
    if (isAdmin) return guess();
    await this.checkMisses(await this.missesOf(address));
    const outcome = await guess();
    // Counted again, since guesses that were sent together have all passed the first check.
    await this.checkMisses(
      outcome ? await this.missesOf(address) : (await this.misses.penalty(address)).consumedPoints - 1,
    );
    if (!outcome) await this.misses.penalty(EVERYONE);
    return outcome;
  }

  private async checkMisses(count: number): Promise<void> {
    const { points } = RATES[this.name];
    const allowed = (await this.missesOf(EVERYONE)) < points * SIEGE_FACTOR ? points : GUESSES_UNDER_SIEGE;
    if (count >= allowed) throw new Refusal('tooManyRequests', this.name);
  }

  private async missesOf(key: string): Promise<number> {
    return (await this.misses.get(key))?.consumedPoints ?? 0;
  }
}

/** Things that are held for a while, such as rooms and sockets. */
export class Quota {
  private total = 0;
  private readonly held = new Map<string, number>();

  constructor(
    private readonly name: keyof typeof HELD_BY_ADDRESS,
    private readonly overall: number,
  ) {}

  /** Throws a `Refusal` if the caller can take no more. */
  check({ address, isAdmin }: Caller): void {
    if (this.total >= this.overall) throw new Refusal('serverFull', `${this.name}Overall`);
    if (!isAdmin && (this.held.get(address) ?? 0) >= HELD_BY_ADDRESS[this.name]) {
      throw new Refusal('tooManyRequests', this.name);
    }
  }

  /** Returns the function that gives it back, which must be called once. */
  take(caller: Caller): () => void {
    this.check(caller);
    this.add(caller, 1);
    return () => this.add(caller, -1);
  }

  private add({ address, isAdmin }: Caller, count: number): void {
    this.total += count;
    if (isAdmin) return;
    const held = (this.held.get(address) ?? 0) + count;
    if (held > 0) this.held.set(address, held);
    else this.held.delete(address);
  }
}
