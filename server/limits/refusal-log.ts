import type { Logger } from 'pino';
import type { RoomMetrics } from '../../shared/room/services.ts';
import type { Refusal } from './refusal.ts';

const PERIOD_MS = 60_000;
export const LINES_PER_PERIOD = 20;

/** Counts every refusal, and logs those that a limit caused: each limit and address once a minute, then a total. */
export class RefusalLog {
  private readonly logged = new Set<string>();
  private unlogged: Record<string, number> = {};
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly log: Logger,
    private readonly metrics: Pick<RoomMetrics, 'refused'>,
  ) {}

  note({ problem, reason, retryAfterSeconds }: Refusal, address?: string): void {
    this.metrics.refused(reason);
    if (problem !== 'tooManyRequests' && problem !== 'serverFull') return;
    this.timer ??= setTimeout(() => this.flush(), PERIOD_MS).unref();
    const key = `${reason} ${address}`;
    if (this.logged.has(key) || this.logged.size >= LINES_PER_PERIOD) {
      this.unlogged[reason] = (this.unlogged[reason] ?? 0) + 1;
      return;
    }
    this.logged.add(key);
    this.log.warn({ problem, reason, address, retryAfterSeconds }, 'refused by a limit');
  }

  flush(): void {
    if (Object.keys(this.unlogged).length > 0) this.log.warn({ counts: this.unlogged }, 'more were refused by limits');
    clearTimeout(this.timer);
    this.timer = undefined;
    this.logged.clear();
    this.unlogged = {};
  }
}
