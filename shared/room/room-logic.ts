import { decodeInputs } from '../protocol/input.ts';
import type { Command, Emote, HostCommand, JoinOptions } from '../protocol/messages.ts';
import type { Problem } from '../protocol/problems.ts';
import { isOrdinaryMember, type Member, NOT_SEATED, RoomState, SaveResult } from '../protocol/room-state.ts';
import { seconds, TICKS_PER_SECOND } from '../protocol/timing.ts';
import type { GameRules } from '../sim/game-rules.ts';
import { HostRole } from './host-role.ts';
import { MatchSequencer } from './match-sequencer.ts';
import { type MemberRecord, Roster } from './roster.ts';
import type { RoomServices } from './services.ts';

/** How long a new room waits for its creator. */
export const FIRST_ENTRY_TICKS = seconds(10);
/** How long the last result stays up before a stopping server closes the room. */
const FAREWELL_TICKS = seconds(2);

/** What the lobby asks of whoever holds the sockets. */
export interface Sockets {
  emote(member: Member, emote: Emote): void;
  kick(member: Member): void;
}

/** Everything about a room but its sockets. Its only clock is the calls to `tick`. */
export class RoomLogic {
  readonly state = new RoomState({ saveResult: new SaveResult() });
  readonly roster = new Roster(this.state);
  readonly sequencer: MatchSequencer;
  nowTick = 0;
  private readonly host = new HostRole(this.state, this.roster);
  private lastActiveTick = 0;
  private lastPlayedTick = Number.NEGATIVE_INFINITY;
  private wasEntered = false;
  private peopleCount = 0;

  constructor(
    allRules: readonly [GameRules, ...GameRules[]],
    private readonly services: RoomServices,
    private readonly sockets: Sockets,
  ) {
    this.state.holdSeconds = services.holdSeconds;
    this.sequencer = new MatchSequencer(this.state, this.roster, allRules, services);
  }

  /** Why the room should close now, if it should. */
  get reasonToClose(): Problem | undefined {
    const { state, nowTick } = this;
    if (state.closing && !this.sequencer.live && nowTick - this.lastPlayedTick >= FAREWELL_TICKS) {
      return 'serverStopping';
    }
    if (this.peopleCount === 0) return this.wasEntered || nowTick >= FIRST_ENTRY_TICKS ? 'roomNotFound' : undefined;
    return nowTick - this.lastActiveTick >= seconds(this.services.idleSeconds) ? 'roomIdle' : undefined;
  }

  /** Ticks since a match last moved, or since the room was made. */
  get restTicks(): number {
    return this.nowTick - Math.max(0, this.lastPlayedTick);
  }

  enter(options: JoinOptions, connection: string): Member | Problem {
    const entry = this.roster.admit(options, connection);
    if (typeof entry === 'string') return entry;
    const { member } = entry;
    if (member.seat !== NOT_SEATED) this.sequencer.live?.match.forgetInputs(member.seat);
    // A link that keeps coming back by itself is no sign that anyone is there.
    if (!options.resume) this.lastActiveTick = this.nowTick;
    this.wasEntered = true;
    this.settle();
    return member;
  }

  /** Its link is gone. Its place, seat, colour and role wait for it. */
  hold(member: Member): void {
    const entry = this.roster.find(member.id);
    if (!entry) return;
    member.connection = '';
    entry.heldSinceTick = this.nowTick;
    this.settle();
  }

  leave(member: Member): void {
    const entry = this.roster.find(member.id);
    if (!entry) return;
    // A host who only loses the link leaves the pause to the next one: the others may have walked away.
    if (member.id === this.state.hostId) this.sequencer.pause(false);
    this.remove(entry);
    this.settle();
  }

  /** Says whether the packet was well formed. */
  receiveInputs(member: Member, packet: Uint8Array, owedTicks = 0): boolean {
    const match = this.sequencer.live?.match;
    if (!match || member.seat === NOT_SEATED) return true;
    const { serial, tick } = match.state;
    const inputs = decodeInputs(packet, serial, tick);
    if (!inputs) return false;
    const lateCount = match.receive(member.seat, inputs, owedTicks);
    for (let count = 0; count < lateCount; count++) this.services.meter.lateInput();
    return true;
  }

  /** A command that does not fit the moment is dropped: it may have crossed a change on its way. */
  command(member: Member, command: Command): void {
    this.lastActiveTick = this.nowTick;
    if (command.type === 'ready') {
      member.ready = command.ready;
    } else if (command.type === 'emote') {
      this.sockets.emote(member, command.emote);
    } else if (command.type === 'colour') {
      const entry = this.roster.find(member.id);
      if (entry) entry.wishedColour = command.colour;
      this.settle();
    } else if (command.type === 'rename') {
      this.roster.rename(member, command.name);
      this.settle();
    } else if (member.id === this.state.hostId) {
      this.hostCommand(command);
      this.settle();
    } else {
      this.services.meter.refused('notHost');
    }
  }

  tick(): void {
    this.nowTick++;
    if (this.sequencer.tick()) this.lastActiveTick = this.lastPlayedTick = this.nowTick;
    if (this.nowTick % TICKS_PER_SECOND === 0) this.reviewHolds();
  }

  /** The room is gone, and so is everyone in it. */
  close(): void {
    this.sequencer.live?.booking.release();
    this.countPeople(0);
  }

  private hostCommand(command: HostCommand): void {
    const { state, sequencer } = this;
    switch (command.type) {
      case 'select':
        sequencer.select(command.selection);
        break;
      case 'option':
        sequencer.setOption(command.key, command.value);
        break;
      case 'cupPicks':
        sequencer.pickCupGames(command.games);
        break;
      case 'start':
        sequencer.start();
        break;
      case 'retry':
        sequencer.retry();
        break;
      case 'lobby':
        sequencer.toLobby();
        break;
      case 'pause':
        sequencer.pause(command.paused);
        break;
      case 'endMatch':
        sequencer.live?.stop();
        break;
      case 'endCup':
        sequencer.endCup();
        break;
      case 'addBot':
        this.roster.addBot(command.skill);
        break;
      case 'remove':
      case 'makeHost':
        this.actOn(this.roster.find(command.memberId), command.type);
        break;
      case 'unkick':
        this.roster.kicks.undo(command.memberId);
        break;
      case 'lock':
        state.locked = command.locked;
        break;
      case 'hideCode':
        state.codeHidden = command.hidden;
        break;
      case 'boards':
        state.onBoards = command.onBoards;
        break;
      default:
        command satisfies never;
    }
  }

  private actOn(target: MemberRecord | undefined, action: 'remove' | 'makeHost'): void {
    if (!target || !isOrdinaryMember(this.state, target.member)) return;
    if (action === 'makeHost') this.host.handTo(target);
    else this.kick(target);
  }

  /** It holds for the whole browser, unless that is the host's own, or only a player's big screen was meant. */
  private kick(target: MemberRecord): void {
    const { roster, state } = this;
    const { person, member } = target;
    const others = roster.people.filter((entry) => entry !== target && entry.person?.browser === person?.browser);
    const isWholeBrowser = others.every((other) => member.role !== 'screen' && isOrdinaryMember(state, other.member));
    if (person) roster.kicks.add(member, { person, isWholeBrowser });
    for (const entry of isWholeBrowser ? [target, ...others] : [target]) {
      this.remove(entry);
      this.sockets.kick(entry.member);
    }
  }

  private reviewHolds(): void {
    const held = this.roster.all.filter(({ heldSinceTick }) => heldSinceTick !== undefined);
    if (held.length === 0) return;
    const expiredTick = this.nowTick - seconds(this.services.holdSeconds);
    for (const entry of held) if ((entry.heldSinceTick ?? this.nowTick) <= expiredTick) this.remove(entry);
    this.settle();
  }

  private remove(entry: MemberRecord): void {
    this.sequencer.live?.leave(entry.member);
    this.roster.remove(entry);
  }

  /** Restores what must hold after any change of members. */
  private settle(): void {
    this.sequencer.settle();
    this.host.settle(this.nowTick);
    // Nobody is left who could unlock it.
    if (!this.state.hostId) this.state.locked = false;
    this.countPeople(this.roster.people.length);
  }

  private countPeople(count: number): void {
    if (count !== this.peopleCount) this.services.meter.membersChanged(count - this.peopleCount);
    this.peopleCount = count;
  }
}
