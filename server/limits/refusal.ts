import type { Problem } from '../../shared/protocol/problems.ts';

const STATUS: Partial<Record<Problem, number>> = {
  badRequest: 400,
  passwordNeeded: 401,
  passwordWrong: 401,
  roomNotFound: 404,
  linkNotFound: 404,
  outdated: 409,
  tooManyRequests: 429,
  serverFull: 503,
  serverStopping: 503,
  serverUnavailable: 503,
};

/** A request that is turned down. The client is told the problem. The metrics and the log get the finer `reason`. */
export class Refusal extends Error {
  /** How long until the same request would pass, where that is known. */
  retryAfterSeconds: number | undefined;

  constructor(
    readonly problem: Problem,
    readonly reason: string = problem,
    readonly status: number = STATUS[problem] ?? 403,
  ) {
    super(problem);
  }

  static tooSoon(reason: string, waitMs: number): Refusal {
    const refusal = new Refusal('tooManyRequests', reason);
    refusal.retryAfterSeconds = Math.max(1, Math.ceil(waitMs / 1000));
    return refusal;
  }

  get headers(): Record<string, string> {
    return this.retryAfterSeconds === undefined ? {} : { 'Retry-After': String(this.retryAfterSeconds) };
  }

  get body(): { code: number; error: Problem; retryAfterSeconds?: number } {
    return { code: this.status, error: this.problem, retryAfterSeconds: this.retryAfterSeconds };
  }
}
