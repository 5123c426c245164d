import { Encoder } from '@colyseus/schema';
import type { BotSkill } from '../protocol/bot-skill.ts';
import { BotRunner } from './bot-runner.ts';
import type { GameRules } from './game-rules.ts';
import { Match, type MatchSetup } from './match.ts';
import { SchemaWriter } from './schema-writer.ts';

/** A match outside any room: for tests, replays and the game behind the home page. */
export class HeadlessMatch extends Match {
  readonly bots: BotRunner = new BotRunner(this);
  private captureStep: (() => void) | undefined;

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
    this.captureStep?.();
  }

  /** Returns a list that starts with the whole state, encoded, and to which each later step adds its changes. */
  capture(): Uint8Array[] {
    const writer = new SchemaWriter(this.world);
    const encoder = new Encoder(writer.schema);
    const patches = [encoder.encodeAll().slice()];
    encoder.discardChanges();
    this.captureStep = (): void => {
      writer.write();
      patches.push(encoder.encode().slice());
      encoder.discardChanges();
    };
    return patches;
  }

  /** Steps until that tick, or until the match is over. */
  runTo(tick = Number.POSITIVE_INFINITY): this {
    while (this.state.tick < tick && !this.isOver) this.step();
    return this;
  }
}
