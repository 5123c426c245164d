import { Random } from '../math/random.ts';
import { toInput } from '../protocol/input.ts';
import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import type { Match } from './match.ts';
import type { Pilot, Skill } from './mode.ts';

/** Flies seats from inside the process. Their inputs go in like anyone's, so a replay needs no bot. */
export class BotCrew {
  private readonly pilots = new Map<Seat, Pilot>();

  constructor(private readonly match: Match) {}

  add(seat: Seat, skill: Skill): void {
    this.assign(seat, this.match.mode.bot(skill, new Random(this.match.setup.seed, `bot ${seat.index}`)));
  }

  assign(seat: Seat, pilot: Pilot): void {
    this.pilots.set(seat, pilot);
  }

  /** Call before each step. */
  fly(): void {
    const { scene, state } = this.match;
    const tick = state.tick + 1;
    for (const [seat, pilot] of this.pilots) {
      if (seat.status === SeatStatus.left) continue;
      const isFlying = tick > 0 && seat.status !== SeatStatus.out;
      const intent = isFlying
        ? pilot(scene, seat, this.match.bodyOf(seat), tick)
        : { x: seat.x, y: seat.y, buttons: 0 };
      this.match.receive(seat.index, [toInput(tick, intent)]);
    }
  }
}
