/**
 * Counts the process's jobs that take many turns of the event loop, such as HTTP requests and database transactions. The
 * `ReadBatcher` lets the loop run freely while there is one.
 */
class PendingJobs {
  count = 0;

  async track<Result>(job: Promise<Result>): Promise<Result> {
    this.count++;
    try {
      return await job;
    } finally {
      this.count--;
    }
  }
}

export const pendingJobs: PendingJobs = new PendingJobs();
