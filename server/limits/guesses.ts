import { createHash } from 'node:crypto';
import type { Caller } from './caller.ts';
import { type LimitSettings, scaled } from './per-address.ts';
import { Refusal } from './refusal.ts';

/** The different wrong guesses that an address may make in a row. */
export const GUESSES = { wrongCodes: 120, wrongLinks: 120, wrongPasswords: 60, wrongTokens: 10 } as const;
/** An address regains one guess this often. At 240 a day, finding one of 150 rooms takes over a month. */
export const REFILL_MS = 6 * 60_000;
/** A cap on the allowance, so that a high MAX_PLAYERS_PER_ADDRESS does not make codes guessable. */
const MAX_GUESSES = 1200;
/** How long a wrong guess is remembered, and free to repeat. */
const MEMORY_MS = 10 * 60_000;

/** Once all addresses together have used this many allowances within `MEMORY_MS`, each gets only a few guesses. */
const ATTACK_FACTOR = 10;
const GUESSES_UNDER_ATTACK = 3;

interface Guesser {
  /** When it will have all its guesses back. */
  refilledAtMs: number;
  /** When each wrong guess will be forgotten, by its hash. */
  readonly misses: Map<string, number>;
}

export interface GuessOptions extends LimitSettings {
  /** Each process counts for itself, so each gives guesses back that many times more slowly. */
  processCount?(): number;
  nowMs?(): number;
}

/** A token bucket of wrong guesses. An empty one refuses right guesses too, or the answer would tell them apart. */
export class GuessLimit {
  private readonly guessers = new Map<string, Guesser>();
  private readonly allowance: number;
  private period = { endMs: 0, misses: 0 };

  constructor(
    private readonly name: keyof typeof GUESSES,
    private readonly options: GuessOptions,
  ) {
    this.allowance = Math.min(MAX_GUESSES, scaled(GUESSES[name], options));
  }

  /** Why the caller may not make this guess now, if so. */
  refusalFor(caller: Caller, guess: string): Refusal | undefined {
    const guesser = this.guessers.get(caller.address);
    if (caller.isExempt || !guesser || this.isRepeat(caller, guess)) return undefined;
    const nowMs = this.nowMs();
    const waitMsWith = (allowance: number): number => guesser.refilledAtMs - (allowance - 1) * this.refillMs - nowMs;
    const attackMs = this.period.misses >= this.allowance * ATTACK_FACTOR ? this.period.endMs - nowMs : 0;
    const waitMs = Math.max(waitMsWith(this.allowance), Math.min(attackMs, waitMsWith(GUESSES_UNDER_ATTACK)));
    return waitMs > 0 ? Refusal.tooSoon(this.name, waitMs) : undefined;
  }

  /**
   * Whether the guess passes. Throws a `Refusal` if the caller has none left. A repeat stays wrong whatever has changed
   * since: otherwise an address could watch its old codes for free, until a new room got one of them.
   */
  attempt(caller: Caller, guess: string, isRight: boolean): boolean {
    if (caller.isExempt) return isRight;
    const refusal = this.refusalFor(caller, guess);
    if (refusal) throw refusal;
    if (this.isRepeat(caller, guess)) return false;
    if (!isRight) this.countMiss(caller, guess);
    return isRight;
  }

  private isRepeat({ address }: Caller, guess: string): boolean {
    return (this.guessers.get(address)?.misses.get(hashOf(guess)) ?? 0) > this.nowMs();
  }

  private countMiss({ address }: Caller, guess: string): void {
    const nowMs = this.nowMs();
    if (nowMs >= this.period.endMs) {
      this.period = { endMs: nowMs + MEMORY_MS, misses: 0 };
      this.forgetOld(nowMs);
    }
    this.period.misses++;
    const guesser = this.guessers.get(address) ?? { refilledAtMs: 0, misses: new Map() };
    guesser.refilledAtMs = Math.max(guesser.refilledAtMs, nowMs) + this.refillMs;
    guesser.misses.set(hashOf(guess), nowMs + MEMORY_MS);
    this.guessers.set(address, guesser);
  }

  private forgetOld(nowMs: number): void {
    for (const [address, { misses, refilledAtMs }] of this.guessers) {
      for (const [hash, untilMs] of misses) if (untilMs <= nowMs) misses.delete(hash);
      if (misses.size === 0 && refilledAtMs <= nowMs) this.guessers.delete(address);
    }
  }

  private get refillMs(): number {
    return REFILL_MS * (this.options.processCount?.() ?? 1);
  }

  private nowMs(): number {
    return this.options.nowMs?.() ?? performance.now();
  }
}

/** Guesses are kept as hashes: a wrong password may be long, or be the user's password for something else. */
function hashOf(guess: string): string {
  return createHash('sha256').update(guess).digest('base64');
}
