import { Encoder } from '@colyseus/schema';
import type { BotSkill } from '../protocol/bot-skill.ts';
import { BotRunner } from './bot-runner.ts';
import type { GameRules } from './game-rules.ts';
import { Match, type MatchSetup } from './match.ts';

/** A match outside any room: for tests, replays and the game behind the home page. */
export class HeadlessMatch extends Match {
  readonly bots: BotRunner = new BotRunner(this);
  // A schema records every change until an encoder takes it. Outside a capture, this one discards them.
  private readonly encoder: Encoder = new Encoder(this.state);
  private patches: Uint8Array[] | undefined;

  /** The game's own bot plays every seat. `skills` is one for all, or one for each seat. */
  static ofBots(
    rules: GameRules,
    count: number,
    setup: Omit<MatchSetup, 'seatSetups'>,
    skills: BotSkill | readonly BotSkill[] = 'ace',
    assistedSeats: readonly number[] = [],
  ): HeadlessMatch {
    const seatSetups = Array.from({ length: count }, (_, colour) => ({
      name: `Bot ${colour + 1}`,
      colour,
      bot: true,
      assist: assistedSeats.includes(colour),
    }));
    const match = new HeadlessMatch(rules, { ...setup, seatSetups });
    for (const seat of match.view.seats)
      match.bots.add(seat, typeof skills === 'string' ? skills : (skills[seat.index] as BotSkill));
    return match;
  }

  override step(): void {
    this.bots.fly();
    super.step();
    this.patches?.push(this.encoder.encode().slice());
    this.encoder.discardChanges();
  }

  /** Returns a list that starts with the whole state, encoded, and to which each later step adds its changes. */
  capture(): Uint8Array[] {
    this.patches = [this.encoder.encodeAll().slice()];
    this.encoder.discardChanges();
    return this.patches;
  }

  /** Steps until that tick, or until the match is over. */
  runTo(tick = Number.POSITIVE_INFINITY): this {
    while (this.state.tick < tick && !this.isOver) this.step();
    return this;
  }
}
