import type { Problem } from '../shared/protocol/problems.ts';

const STATUS: Partial<Record<Problem, number>> = {
  badRequest: 400,
  passwordNeeded: 401,
  passwordWrong: 401,
  roomNotFound: 404,
  outdated: 409,
  tooManyRequests: 429,
  serverFull: 503,
  serverStopping: 503,
  serverUnavailable: 503,
};

/** A request that is turned down. The client is told the problem. The metrics count the finer `reason`. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    readonly reason: string = problem,
    readonly status: number = STATUS[problem] ?? 403,
  ) {
    super(problem);
  }
}
