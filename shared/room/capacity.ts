import type { BotSkill } from '../protocol/bot-skill.ts';
import { TICKS_PER_SECOND } from '../protocol/timing.ts';

/** The newest second's weight in a load average. One busy second, such as a burst of joins, must not count as full. */
export const LOAD_SMOOTHING = 0.4;

// Every cost here is a percentage of one core. The estimates are for a Cortex-A78.
const MATCH_COST = 0.15;
const SOCKET_COST = 0.05;
/** The worst case, with the most bullets. The server cannot know in advance how many a match will have. */
const BOT_COST: Record<BotSkill, number> = { novice: 0.3, average: 0.5, ace: 0.7 };

/** A match is cheap at first, so its estimate is used until it has been played for this long. */
export const ESTIMATE_SECONDS = 30;
/** After this long, the measured load includes the cost of a match's sockets. */
const GAUGE_LAG_SECONDS = 3;
/** A match is admitted only if this many like it would fit, so expensive matches leave space for cheap ones. */
const HEADROOM = 3;

export interface CapacityOptions {
  /** 100 admits everything. */
  readonly limitPercent: number;
  /** How busy the process has been lately. */
  loadPercent(): number;
  onRefusal?(): void;
  nowMs?(): number;
}

/** One match's share of the processor. */
export interface CpuReservation {
  /** Runs and times one tick. `tick` says whether the match moved. Call it during a pause too. */
  run(tick: () => boolean): boolean;
  /** Reserves for a bot that joins the running match. False if it does not fit. */
  addBot(skill: BotSkill): boolean;
  /** Call when the match is over. A second call does nothing. */
  release(): void;
}

/**
 * Decides whether another match fits in this process. The measured load lags behind matches that have just started,
 * and misses paused ones, so the expected cost of those is added to it.
 */
export class Capacity {
  private readonly costs = new Set<MatchCost>();

  constructor(private readonly options: CapacityOptions = { limitPercent: 100, loadPercent: () => 0 }) {}

  /** The load to expect once every admitted match is in full play. */
  get expectedPercent(): number {
    let percent = this.options.loadPercent();
    for (const cost of this.costs) percent += cost.unmeasured;
    return percent;
  }

  /** Undefined if the match does not fit just now. The first one always does, since it can slow no other. */
  reserve(people: number, bots: readonly BotSkill[]): CpuReservation | undefined {
    const fits = this.costs.size === 0 || this.admits(costOf(people, bots).unmeasured);
    return fits ? this.reserveAnyway(people, bots) : undefined;
  }

  /** For a match that was admitted before a restart. */
  reserveAnyway(people: number, bots: readonly BotSkill[]): CpuReservation {
    const cost = costOf(people, bots);
    this.costs.add(cost);
    const nowMs = this.options.nowMs ?? ((): number => performance.now());
    return {
      run: (tick: () => boolean): boolean => {
        const startMs = nowMs();
        const hasMoved = tick();
        cost.record(nowMs() - startMs, hasMoved);
        return hasMoved;
      },
      addBot: (skill: BotSkill): boolean => {
        if (this.costs.size > 1 && !this.admits(BOT_COST[skill])) return false;
        cost.raise(BOT_COST[skill]);
        return true;
      },
      release: (): void => void this.costs.delete(cost),
    };
  }

  private admits(cost: number): boolean {
    const { limitPercent, onRefusal } = this.options;
    if (limitPercent >= 100 || this.expectedPercent + cost * HEADROOM <= limitPercent) return true;
    onRefusal?.();
    return false;
  }
}

function costOf(people: number, bots: readonly BotSkill[]): MatchCost {
  const estimate = bots.reduce((sum, skill) => sum + BOT_COST[skill], MATCH_COST);
  return new MatchCost(estimate, people * SOCKET_COST);
}

class MatchCost {
  /** This match's part of the measured load, smoothed in the same way. */
  private recent = 0;
  /** The same, but it keeps its value through a pause. */
  private inPlay = 0;
  private estimateTicksLeft = ESTIMATE_SECONDS * TICKS_PER_SECOND;
  /** The latest whole seconds in a row without a pause. */
  private unbrokenSeconds = 0;
  private second = { ticks: 0, movedTicks: 0, spentMs: 0 };

  constructor(
    private estimate: number,
    private readonly socketCost: number,
  ) {}

  /** What the match will cost beyond what the load gauge shows of it. */
  get unmeasured(): number {
    const expected = this.estimateTicksLeft > 0 ? Math.max(this.estimate, this.inPlay) : this.inPlay;
    return Math.max(0, expected - this.recent) + (this.unbrokenSeconds < GAUGE_LAG_SECONDS ? this.socketCost : 0);
  }

  raise(by: number): void {
    this.estimate = (this.estimateTicksLeft > 0 ? this.estimate : this.inPlay) + by;
    this.estimateTicksLeft = ESTIMATE_SECONDS * TICKS_PER_SECOND;
  }

  record(spentMs: number, hasMoved: boolean): void {
    const { second } = this;
    second.spentMs += spentMs;
    if (hasMoved) second.movedTicks++;
    if (++second.ticks < TICKS_PER_SECOND) return;

    const percent = second.spentMs / 10;
    const wasUnbroken = second.movedTicks === second.ticks;
    this.recent += (percent - this.recent) * LOAD_SMOOTHING;
    if (wasUnbroken) this.inPlay += (percent - this.inPlay) * LOAD_SMOOTHING;
    this.unbrokenSeconds = wasUnbroken ? this.unbrokenSeconds + 1 : 0;
    if (wasUnbroken) this.estimateTicksLeft -= second.ticks;
    this.second = { ticks: 0, movedTicks: 0, spentMs: 0 };
  }
}
