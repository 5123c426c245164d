import type { Seat } from '../../../protocol/match-state.ts';
import type { PlayerShip } from '../../../shooter/fight/player-ship.ts';
import { breakdownState } from '../state.ts';

const STAGE_POINTS = 5000;
const SPARE_LIFE_POINTS = 1000;

/** What the end of a stage and a continue do to each seat's score. */
export class StageScores {
  private readonly startScores = new Map<Seat, number>();

  /** Pays the bonus, and publishes the breakdown. */
  finishStage({ seat, scorecard }: PlayerShip, stageNumber: number): void {
    const stageBonus = seat.away ? 0 : stageNumber * STAGE_POINTS + seat.hp * SPARE_LIFE_POINTS;
    seat.score += stageBonus;
    const stageScore = seat.score - this.startScoreOf(seat);
    Object.assign(breakdownState.of(seat), scorecard.tally, { stageBonus, stageScore });
    scorecard.resetTally();
    this.startScores.set(seat, seat.score);
  }

  /** A continue costs half of the score from the earlier stages. */
  payForContinue({ seat }: PlayerShip): void {
    this.startScores.set(seat, Math.floor(this.startScoreOf(seat) / 2));
  }

  /** The points of the failed try are lost, so playing a stage twice never pays. */
  restartStage({ seat, scorecard }: PlayerShip): void {
    seat.score = this.startScoreOf(seat);
    scorecard.resetTally();
  }

  private startScoreOf(seat: Seat): number {
    return this.startScores.get(seat) ?? 0;
  }
}
