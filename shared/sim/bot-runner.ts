import { Random } from '../math/random.ts';
import type { BotSkill } from '../protocol/bot-skill.ts';
import { toInput } from '../protocol/input.ts';
import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import type { Controller } from './game-rules.ts';
import type { Match } from './match.ts';

/** Flies seats from inside the process. Their inputs go in like anyone's, so a replay needs no bot. */
export class BotRunner {
  private readonly controllers = new Map<Seat, Controller>();

  constructor(private readonly match: Match) {}

  add(seat: Seat, skill: BotSkill): void {
    this.assign(seat, this.match.rules.bot(skill, new Random(this.match.setup.seed, `bot ${seat.index}`)));
  }

  assign(seat: Seat, controller: Controller): void {
    this.controllers.set(seat, controller);
  }

  /** Call before each step. */
  fly(): void {
    const { view, state } = this.match;
    const tick = state.tick + 1;
    for (const [seat, controller] of this.controllers) {
      if (seat.status === SeatStatus.left) continue;
      const isFlying = tick > 0 && seat.status !== SeatStatus.out;
      const intent = isFlying
        ? controller(view, seat, this.match.bodyOf(seat), tick)
        : { x: seat.x, y: seat.y, buttons: 0 };
      this.match.receive(seat.index, [toInput(tick, intent)]);
    }
  }
}
