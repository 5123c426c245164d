import type { AdminProblem } from '../../../shared/protocol/admin.ts';

const STATUS: Partial<Record<AdminProblem, number>> = {
  badRequest: 400,
  noticeEmpty: 400,
  noticeTooLong: 400,
  adminClosed: 404,
  notFound: 404,
  backupRunning: 409,
};

/** A request of the owner's that cannot be done. */
export class AdminError extends Error {
  readonly status: number;

  constructor(readonly problem: AdminProblem) {
    super(problem);
    this.status = STATUS[problem] ?? 503;
  }
}
