/** Why a join failed or a connection ended. The server sends one of these, and the page shows a message for it. */
const PROBLEMS = [
  'roomNotFound',
  'linkNotFound',
  'roomFull',
  'roomLocked',
  'kicked',
  'passwordNeeded',
  'passwordWrong',
  'tooManyRequests',
  'serverFull',
  'serverStopping',
  'serverUnavailable',
  'outdated',
  'badRequest',
  'seatExpired',
  'openedElsewhere',
  'roomIdle',
  'roomDisplaced',
  'roomClosed',
  'roomCrashed',
  'roomLost',
  'unreachable',
  'socketsBlocked',
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** A socket closed with this code carries a problem as its reason, and is not worth reconnecting. */
export const CLOSED_WITH_PROBLEM = 4100;

export function isProblem(text: unknown): text is Problem {
  return PROBLEMS.includes(text as Problem);
}
