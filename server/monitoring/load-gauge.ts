import { performance } from 'node:perf_hooks';
import { LOAD_SMOOTHING } from '../../shared/room/capacity.ts';

const SAMPLE_EVERY_MS = 1000;

/** The share of recent time that the event loop was busy. Near 100%, ticks begin to run late. */
export class LoadGauge {
  percent = 0;
  private last = performance.eventLoopUtilization();
  private readonly timer = setInterval(() => this.sample(), SAMPLE_EVERY_MS).unref();

  stop(): void {
    clearInterval(this.timer);
  }

  private sample(): void {
    const now = performance.eventLoopUtilization();
    const { utilization } = performance.eventLoopUtilization(now, this.last);
    this.last = now;
    this.percent += (utilization * 100 - this.percent) * LOAD_SMOOTHING;
  }
}
