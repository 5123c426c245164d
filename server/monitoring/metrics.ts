import type { Socket } from 'node:net';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { RoomMetrics } from '../../shared/room/services.ts';
import type { SaveQueueStatus } from '../store/save-queue.ts';

const TICK_BUCKETS_SECONDS = [0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.1];

/** The process's Prometheus metrics. Values are read at scrape time where possible, to keep the tick cheap. */
export class Metrics implements RoomMetrics {
  readonly registry = new Registry();
  private readonly sockets = new Set<Socket>();
  private readonly closedBytes = { bytesRead: 0, bytesWritten: 0 };
  private members = 0;
  private lateInputs = 0;
  private readonly tickSeconds = new Histogram({
    name: 'wingmates_tick_seconds',
    help: 'Time for one pass of the tick over every room.',
    buckets: TICK_BUCKETS_SECONDS,
    registers: [this.registry],
  });
  private readonly refusals = new Counter({
    name: 'wingmates_refusals_total',
    help: 'Requests, sockets and messages refused.',
    labelNames: ['reason'],
    registers: [this.registry],
  });

  /** `isScraped` is false when nobody can read the metrics. Sampling the event loop would then be wasted. */
  constructor(isScraped: boolean) {
    if (isScraped) collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 20 });
    this.gauge('players', 'People in rooms, watchers included.', () => this.members);
    this.gauge('sockets', 'Open game sockets.', () => this.sockets.size);
    this.total('late_inputs', 'Inputs dropped because their tick was already simulated.', () => this.lateInputs);
    this.total('received_bytes', 'Bytes read from game sockets.', () => this.bytes('bytesRead'));
    this.total('sent_bytes', 'Bytes written to game sockets.', () => this.bytes('bytesWritten'));
  }

  ticked(milliseconds: number): void {
    this.tickSeconds.observe(milliseconds / 1000);
  }

  lateInput(): void {
    this.lateInputs++;
  }

  refused(reason: string): void {
    this.refusals.inc({ reason });
  }

  membersChanged(by: number): void {
    this.members += by;
  }

  watchSocket(socket: Socket): void {
    this.sockets.add(socket);
    socket.once('close', () => {
      this.sockets.delete(socket);
      this.closedBytes.bytesRead += socket.bytesRead;
      this.closedBytes.bytesWritten += socket.bytesWritten;
    });
  }

  watchSaves(status: () => SaveQueueStatus): void {
    this.gauge('saves_waiting', 'Finished matches that are not saved yet.', () => status().waiting);
    this.total('save_retries', 'Saves that failed and were tried again.', () => status().retries);
    this.total('saves_lost', 'Matches that could not be saved.', () => status().lost);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `wingmates_${name}`,
      help,
      registers: [this.registry],
      collect: (): void => gauge.set(read()),
    });
  }

  private total(name: string, help: string, read: () => number): void {
    const counter: Counter = new Counter({
      name: `wingmates_${name}_total`,
      help,
      registers: [this.registry],
      collect: (): void => {
        counter.reset();
        counter.inc(read());
      },
    });
  }

  private bytes(direction: 'bytesRead' | 'bytesWritten'): number {
    let sum = this.closedBytes[direction];
    for (const socket of this.sockets) sum += socket[direction];
    return sum;
  }
}
