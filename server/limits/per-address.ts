import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from '../settings/config.ts';
import type { Caller } from './caller.ts';
import { Refusal } from './refusal.ts';

/** For each address. docs/security.md has the table. */
export const RATES = {
  requests: { points: 6000, duration: 60 },
  apiRequests: { points: 900, duration: 60 },
  joins: { points: 600, duration: 60 },
  creations: { points: 90, duration: 60 },
  keeps: { points: 100, duration: 86_400 },
  unauthorized: { points: 30, duration: 60 },
  keptEdits: { points: 120, duration: 60 },
} as const;
export const HELD_BY_ADDRESS = { rooms: 40, sockets: 128, httpConnections: 512 } as const;
/** Reconnects, for each member of a room. A page that is reconnecting tries once a second. */
export const RETURNS = { points: 120, duration: 60 } as const;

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

export type LimitSettings = Pick<Config, 'maxPlayersPerAddress'>;

/** Raises a limit in proportion to MAX_PLAYERS_PER_ADDRESS. It never lowers one. */
export function scaled(limit: number, { maxPlayersPerAddress }: LimitSettings): number {
  return Math.ceil(limit * Math.max(1, maxPlayersPerAddress / HELD_BY_ADDRESS.sockets));
}

export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly name: keyof typeof RATES,
    settings: LimitSettings,
  ) {
    const { points, duration } = RATES[name];
    this.limiter = new RateLimiterMemory({ points: scaled(points, settings), duration });
  }

  /** Counts a request. Gives a refusal if that was one too many. */
  async spend({ address, isExempt }: Caller): Promise<Refusal | undefined> {
    if (isExempt) return undefined;
    return this.limiter.consume(address).then(
      () => undefined,
      ({ msBeforeNext }: RateLimiterRes) => Refusal.tooSoon(this.name, msBeforeNext),
    );
  }
}

/** Throws the refusal with the longest wait, if there is any, since a retry has to pass every limit. */
export function enforce(...refusals: (Refusal | undefined)[]): void {
  const [longest] = refusals
    .filter((refusal) => refusal !== undefined)
    .sort((a, b) => (b.retryAfterSeconds ?? 0) - (a.retryAfterSeconds ?? 0));
  if (longest) throw longest;
}

/** Limits how many of something, such as rooms or sockets, can be open at once: for each address, and in total. */
export class Quota {
  private total = 0;
  private readonly held = new Map<string, number>();
  private readonly perAddress: number;

  constructor(
    private readonly name: keyof typeof HELD_BY_ADDRESS,
    private readonly overall: number,
    settings: LimitSettings,
  ) {
    this.perAddress = name === 'sockets' ? settings.maxPlayersPerAddress : scaled(HELD_BY_ADDRESS[name], settings);
  }

  /** What exempt callers hold is not counted. */
  heldBy({ address, isExempt }: Caller): number {
    return isExempt ? 0 : (this.held.get(address) ?? 0);
  }

  /** Why the caller can take no more, if so. */
  refusalFor(caller: Caller): Refusal | undefined {
    if (this.heldBy(caller) >= this.perAddress) return new Refusal('tooManyRequests', this.name);
    return this.total >= this.overall ? new Refusal('serverFull', `${this.name}Overall`) : undefined;
  }

  /** Takes one, even past the limits. Returns the function that gives it back, which does so only once. */
  take(caller: Caller): () => void {
    let isHeld = true;
    this.add(caller, 1);
    return () => {
      if (isHeld) this.add(caller, -1);
      isHeld = false;
    };
  }

  private add(caller: Caller, count: number): void {
    this.total += count;
    if (caller.isExempt) return;
    const held = this.heldBy(caller) + count;
    if (held > 0) this.held.set(caller.address, held);
    else this.held.delete(caller.address);
  }
}
