import { randomInt } from 'node:crypto';
import { type Member, NOT_SEATED, type Receipt } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { BotCrew } from '../../shared/sim/bot-crew.ts';
import { type Entrant, Match, type MatchSetup } from '../../shared/sim/match.ts';
import type { Mode } from '../../shared/sim/mode.ts';
import { isStillIn } from '../../shared/sim/scene.ts';
import type { Entry } from './roster.ts';
import type { Archive, Recording } from './services.ts';

/** How long bots fly on once every person is out or away. */
export const BOTS_ALONE_TICKS = seconds(3);
/** How long a match with every player away keeps another player waiting for the next. */
export const DESERTED_TICKS = seconds(15);

export interface MatchPlan {
  readonly mode: Mode;
  readonly setup: Omit<MatchSetup, 'seed' | 'entrants'>;
  readonly serial: number;
  readonly onBoards: boolean;
}

export function secretSeed(): number {
  return randomInt(2 ** 32);
}

/** A match in a room: members in its seats, bots at their controls, and a recording. */
export class LiveMatch {
  readonly match: Match;
  readonly isPractice: boolean;
  private readonly crew: BotCrew;
  private readonly recording: Recording;
  private onBoards: boolean;
  private botsAloneTicks = 0;
  private desertedTicks = 0;

  constructor({ mode, setup, serial, onBoards }: MatchPlan, players: readonly Entry[], archive: Archive) {
    this.match = new Match(mode, { ...setup, seed: secretSeed(), entrants: players.map(toEntrant) });
    this.match.state.serial = serial;
    this.isPractice = mode.isPractice?.(setup.options ?? {}) ?? false;
    this.onBoards = onBoards && !this.isPractice;
    this.crew = new BotCrew(this.match);
    this.recording = archive.record(this.match);
    for (const [index, player] of players.entries()) this.seat(player, index);
  }

  dropIn(player: Entry): void {
    if (this.match.takesLateJoiners) this.seat(player, this.match.join(toEntrant(player)).index);
  }

  /** Somebody who leaves once the match is decided has played all of it. */
  leave(member: Member): void {
    if (member.seat !== NOT_SEATED && !this.match.state.outcome) this.match.leave(member.seat);
  }

  stop(): void {
    this.match.state.paused = false;
    if (!this.match.state.outcome) this.match.stop();
  }

  /** Stops the match, and judges its last ticks without waiting for them. */
  abort(): void {
    this.stop();
    while (!this.match.isOver) this.match.step();
  }

  /** One tick of real time. Says whether the match moved. */
  tick(isAnyoneWaiting: boolean): boolean {
    const { match } = this;
    if (match.state.paused) return false;
    if (match.isDeserted) {
      this.desertedTicks = isAnyoneWaiting ? this.desertedTicks + 1 : 0;
      if (this.desertedTicks >= DESERTED_TICKS) this.stop();
      return false;
    }
    this.desertedTicks = 0;
    this.crew.fly();
    match.step();
    this.botsAloneTicks = this.isAnyPersonIn() ? 0 : this.botsAloneTicks + 1;
    if (this.botsAloneTicks >= BOTS_ALONE_TICKS) this.stop();
    return true;
  }

  /** Never rejects: the receipt tells the players how it went, and the archive has logged why. */
  async save(onBoards: boolean, receipt: Receipt): Promise<void> {
    receipt.status = 'saving';
    try {
      const { replayId, rank } = await this.recording.save({ onBoards: onBoards && this.onBoards });
      receipt.assign({ status: 'saved', replayId, rank });
    } catch {
      receipt.status = 'failed';
    }
  }

  private seat({ member, skill, isLoadTest }: Entry, index: number): void {
    const seat = this.match.scene.seats[index];
    member.seat = index;
    if (seat && skill) this.crew.add(seat, skill);
    if (skill || isLoadTest) this.onBoards = false;
  }

  private isAnyPersonIn(): boolean {
    return this.match.scene.seats.some((seat) => !seat.bot && !seat.away && isStillIn(seat));
  }
}

function toEntrant({ member: { name, colour, bot, connection } }: Entry): Entrant {
  return { name, colour, bot, away: !bot && !connection };
}
