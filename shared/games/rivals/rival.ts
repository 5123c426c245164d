import type { Seat } from '../../protocol/match-state.ts';
import { GrazeDetector } from '../../shooter/graze.ts';
import { isGhost } from '../../sim/ghosts.ts';
import type { World } from '../../sim/world.ts';
import { AttackQueue } from './attack-queue.ts';
import { type Chain, ChainReaction } from './chains.ts';
import { FULL_METER, rivalState, sideOfSeat } from './state.ts';

const METER_PER_GRAZE = 1;

/** What the server keeps for one player, beyond their synced seat. */
export class Rival {
  readonly side: number;
  private readonly meterRate: number;
  readonly chain: ChainReaction;
  readonly queue: AttackQueue;
  readonly grazeDetector = new GrazeDetector(() => this.fillMeter(METER_PER_GRAZE));
  /** Set while they have no hearts. */
  knockoutTick: number | undefined;
  /** Who last took one of their hearts, and when. */
  lastHit: { by: Rival; tick: number } | undefined;
  /** When they were last given a target. */
  targetTick = 0;
  awayTicks = 0;
  /** What they have scored by chains, hits and knockouts. */
  points = 0;

  constructor(
    world: World,
    readonly seat: Seat,
    onChain: (rival: Rival, chain: Chain, tick: number) => void,
  ) {
    this.meterRate = world.view.options.twist === 'overcharge' ? 3 : 1;
    this.side = sideOfSeat(world.view, seat);
    this.chain = new ChainReaction(world, seat, (chain, tick) => onChain(this, chain, tick));
    this.queue = new AttackQueue(world, seat);
  }

  get isAlive(): boolean {
    return this.knockoutTick === undefined;
  }

  fillMeter(amount: number): void {
    const state = rivalState.of(this.seat);
    if (!isGhost(this.seat)) state.meter = Math.min(FULL_METER, state.meter + amount * this.meterRate);
  }
}
