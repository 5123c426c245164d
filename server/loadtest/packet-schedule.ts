import { Random } from '../../shared/math/random.ts';

export interface NetworkConditions {
  /** The round trip. Each direction gets half. */
  lagMs: number;
  /** Each packet, in each direction, is up to this much early or late. */
  jitterMs: number;
  /** Both directions carry nothing for `forMs`, once in every `everyMs`. What was sent meanwhile arrives in a burst. */
  stall?: { everyMs: number; forMs: number };
}

/** When the packets of one direction of one connection arrive. Like TCP, it never reorders them. */
export class PacketSchedule {
  private readonly random: Random;
  private lastArrivalMs = 0;

  /** `conditions` is read afresh for each packet, so it can be changed on the way. */
  constructor(
    private readonly conditions: Readonly<NetworkConditions>,
    seed: number,
  ) {
    this.random = new Random(seed, 'link');
  }

  arrivalOf(sentMs: number): number {
    const { lagMs, jitterMs, stall } = this.conditions;
    let arrivalMs = sentMs + Math.max(0, lagMs / 2 + (2 * this.random.next() - 1) * jitterMs);
    if (stall) {
      const untilNextCycleMs = stall.everyMs - (arrivalMs % stall.everyMs);
      if (untilNextCycleMs < stall.forMs) arrivalMs += untilNextCycleMs;
    }
    this.lastArrivalMs = Math.max(this.lastArrivalMs, arrivalMs);
    return this.lastArrivalMs;
  }
}
