import { Random } from '../math/random.ts';
import type { BotSkill } from '../protocol/bot-skill.ts';
import { toInput } from '../protocol/input.ts';
import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import type { Controller } from './game-rules.ts';
import type { Match } from './match.ts';

/** Wraps a controller so that it holds still during the countdown, and once its seat is out. */
export function onlyInPlay(controller: Controller): Controller {
  return (view, seat, body, tick) =>
    tick > 0 && seat.status !== SeatStatus.out
      ? controller(view, seat, body, tick)
      : { x: body.x, y: body.y, buttons: 0 };
}

/** Plays seats from inside the process. Their inputs are recorded like anyone's, so a replay needs no bot. */
export class BotRunner {
  private readonly controllers = new Map<Seat, Controller>();

  constructor(private readonly match: Match) {}

  add(seat: Seat, skill: BotSkill): void {
    this.assign(seat, this.match.rules.bot(skill, new Random(this.match.setup.seed, `bot ${seat.index}`)));
  }

  assign(seat: Seat, controller: Controller): void {
    this.controllers.set(seat, onlyInPlay(controller));
  }

  /** Call before each step. */
  fly(): void {
    const { view, state } = this.match;
    const tick = state.tick + 1;
    for (const [seat, controller] of this.controllers) {
      if (seat.status === SeatStatus.left) continue;
      const intent = controller(view, seat, this.match.bodyOf(seat), tick);
      this.match.receive(seat.index, [toInput(tick, intent)]);
    }
  }
}
