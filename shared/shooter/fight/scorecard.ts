import type { Seat } from '../../protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../protocol/timing.ts';
import { HEAT_PER_MULTIPLIER, MAX_MULTIPLIER, multiplierOf, shipState } from './state.ts';

const GRAZE_POINTS = 5;
const HEAT_PER_GRAZE = 2;
export const CAPTURE_POINTS = 1000;
const RESCUE_POINTS = 500;
const MAX_HEAT = HEAT_PER_MULTIPLIER * MAX_MULTIPLIER - 1;
/** Grazes are added to the synced state in batches, to save bandwidth. */
const GRAZE_BATCH_TICKS = 20;

type Tally = Record<'stageKills' | 'stageGraze' | 'stageCaptures' | 'stageRescues' | 'stageDeaths', number>;

function emptyTally(): Tally {
  return { stageKills: 0, stageGraze: 0, stageCaptures: 0, stageRescues: 0, stageDeaths: 0 };
}

/** One seat's score. Every point is multiplied, and only grazing raises the multiplier. */
export class Scorecard {
  /** For the current stage. */
  tally: Tally = emptyTally();
  private pendingGrazes = 0;
  private pendingDamage = 0;

  constructor(private readonly seat: Seat) {}

  /** Returns the points after the multiplier. */
  award(points: number): number {
    const earned = points * multiplierOf(this.seat);
    this.seat.score += earned;
    return earned;
  }

  graze(): void {
    this.pendingGrazes++;
  }

  /** For a game that pays for damage, a point for each. */
  recordDamage(damage: number): void {
    this.pendingDamage += damage;
  }

  /** Adds the pending grazes and damage. A higher multiplier decays faster, so a player must keep grazing to hold it. */
  advance(tick: number): void {
    if (tick % GRAZE_BATCH_TICKS !== 0) return;
    const { seat, pendingGrazes: grazes } = this;
    const decay = tick % TICKS_PER_SECOND === 0 ? multiplierOf(seat) - 1 : 0;
    this.pendingGrazes = 0;
    this.tally.stageGraze += grazes;
    shipState.of(seat).graze += grazes;
    shipState.of(seat).heat = Math.min(MAX_HEAT, shipState.of(seat).heat + grazes * HEAT_PER_GRAZE - decay);
    this.award(grazes * GRAZE_POINTS + this.pendingDamage);
    this.pendingDamage = 0;
  }

  recordDeath(): void {
    this.tally.stageDeaths++;
    shipState.of(this.seat).deaths++;
    shipState.of(this.seat).heat = 0;
  }

  recordRescue(): void {
    this.tally.stageRescues++;
    shipState.of(this.seat).rescues++;
    this.award(RESCUE_POINTS);
  }

  resetTally(): void {
    this.tally = emptyTally();
  }
}
