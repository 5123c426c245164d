import { performance } from 'node:perf_hooks';
import { LOAD_SMOOTHING } from '../../shared/room/capacity.ts';

const SAMPLE_EVERY_MS = 1000;

/** The share of recent time that the event loop was busy. Near 100%, ticks begin to run late. */
export class LoadGauge {
  percent = 0;
  private last = performance.eventLoopUtilization();
  private blockedMs = 0;
  private readonly timer = setInterval(() => this.sample(), SAMPLE_EVERY_MS).unref();

  /** For time in which the loop was blocked, with nothing to do. */
  noteIdle(milliseconds: number): void {
    this.blockedMs += milliseconds;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private sample(): void {
    const now = performance.eventLoopUtilization();
    const { active, idle } = performance.eventLoopUtilization(now, this.last);
    const utilization = Math.max(0, active - this.blockedMs) / (active + idle);
    this.last = now;
    this.blockedMs = 0;
    this.percent += (utilization * 100 - this.percent) * LOAD_SMOOTHING;
  }
}
