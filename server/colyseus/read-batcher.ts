import { pendingJobs } from '../base/pending-jobs.ts';

/** As 16 connections send. With fewer, a tick has too few packets to make a batch. */
export const MIN_PACKETS_PER_PATCH = 12;

const neverNotified = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/**
 * Waking for each packet costs more than reading many at once, and no input is used before the next tick. So a server
 * with many players blocks until then, and reads all that has come in one go. Node has no other way to stop watching
 * sockets for a moment that does not cost a system call for each.
 */
export class ReadBatcher {
  private packetCount = 0;
  private hasManyPackets = false;

  /** `onBlocked` gets the time spent blocked, which Node would count as busy. */
  constructor(private readonly onBlocked: (milliseconds: number) => void) {}

  get isOn(): boolean {
    return this.hasManyPackets && pendingJobs.count === 0;
  }

  notePacket(): void {
    this.packetCount++;
  }

  notePatch(): void {
    this.hasManyPackets = this.packetCount >= MIN_PACKETS_PER_PATCH;
    this.packetCount = 0;
  }

  block(milliseconds: number): void {
    Atomics.wait(neverNotified, 0, 0, milliseconds);
    this.onBlocked(milliseconds);
  }
}
