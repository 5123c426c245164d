import { Encoder } from '@colyseus/schema';
import { BotCrew } from './bot-crew.ts';
import { Match, type MatchSetup } from './match.ts';
import type { Mode, Skill } from './mode.ts';

/** A match outside any room: for tests, replays and the game behind the home page. */
export class HeadlessMatch extends Match {
  readonly crew: BotCrew = new BotCrew(this);
  // A schema notes its changes for an encoder. With none to discard them, they pile up.
  private readonly encoder: Encoder = new Encoder(this.state);

  /** Every seat is flown by the game's own bot. */
  static ofBots(mode: Mode, count: number, setup: Omit<MatchSetup, 'entrants'>, skill: Skill = 'ace'): HeadlessMatch {
    const entrants = Array.from({ length: count }, (_, colour) => ({ name: `Bot ${colour + 1}`, colour, bot: true }));
    const match = new HeadlessMatch(mode, { ...setup, entrants });
    for (const seat of match.scene.seats) match.crew.add(seat, skill);
    return match;
  }

  override step(): void {
    this.crew.fly();
    super.step();
    this.encoder.discardChanges();
  }

  /** Steps until that tick, or until the match is over. */
  runTo(tick = Number.POSITIVE_INFINITY): this {
    while (this.state.tick < tick && !this.isOver) this.step();
    return this;
  }
}
