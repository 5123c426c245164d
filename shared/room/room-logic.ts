import {
  type AddPlayer,
  Channel,
  type Command,
  type CouchProblem,
  type HostCommand,
  type InputChannel,
  type JoinOptions,
  type MemberCommand,
} from '../protocol/messages.ts';
import type { Problem } from '../protocol/problems.ts';
import { type Interruption, type Member, RoomState, SaveResult } from '../protocol/room-state.ts';
import { seconds, TICKS_PER_SECOND } from '../protocol/timing.ts';
import type { GameRules } from '../sim/game-rules.ts';
import { applyHostCommand, applyMemberCommand } from './commands.ts';
import { isLedBy, ownsSeat, readInputs } from './couch.ts';
import { HostRole } from './host-role.ts';
import { KeptRoom } from './kept/kept-room.ts';
import type { RecordedMatch } from './live-match.ts';
import { MatchSequencer } from './match-sequencer.ts';
import { Presence } from './presence.ts';
import { isMemberCommand } from './requests.ts';
import { ReturnWait } from './return-wait.ts';
import { type MemberRecord, Roster } from './roster.ts';
import type { RoomServices } from './services.ts';
import { loadFields } from './snapshot/fields.ts';
import { type RoomSnapshot, takeSnapshot } from './snapshot/room.ts';
import { loadState } from './snapshot/state.ts';
import type { Sockets } from './sockets.ts';

/** How long a new room waits for its creator, and the least that a restored one waits for its people. */
export const FIRST_JOIN_TICKS = seconds(10);
/** A host who gives one of these after a restart does not want to wait for the others. */
const ENDS_WAIT: readonly HostCommand['type'][] = ['pause', 'start', 'retry', 'lobby', 'endMatch', 'endCup'];

/** Everything about a room but its sockets. Its only clock is the calls to `tick`. */
export class RoomLogic {
  /** The room's clock starts again after a restart. */
  static readonly unsaved = [
    'nowTick',
    'lastActiveTick',
    'lastPlayedTick',
    'wasEntered',
    'isLate',
    'peopleCount',
    'expectedUntilTick',
  ];
  readonly state = new RoomState({ saveResult: new SaveResult() });
  readonly roster = new Roster(this.state);
  readonly sequencer: MatchSequencer;
  readonly kept: KeptRoom;
  readonly presence: Presence;
  nowTick = 0;
  /** What the server's log calls this room. It is held here so that it lasts through a restart. */
  logId = '';
  readonly host = new HostRole(this.state, this.roster);
  private readonly returnWait = new ReturnWait(this.state, this.roster);
  private lastActiveTick = 0;
  private lastPlayedTick = Number.NEGATIVE_INFINITY;
  private wasEntered = false;
  /** It was restored so late that its pages have probably stopped trying to return. */
  private isLate = false;
  private peopleCount = 0;
  private expectedUntilTick = 0;

  constructor(
    private readonly allRules: readonly [GameRules, ...GameRules[]],
    private readonly services: RoomServices,
    private readonly sockets: Sockets,
  ) {
    this.state.holdSeconds = services.holdSeconds;
    this.sequencer = new MatchSequencer(this.state, this.roster, allRules, services);
    this.kept = new KeptRoom(this.state, this.roster, this.sequencer.tally, services.keptStore);
    this.presence = new Presence(this.state, this.roster, this.sequencer, this.kept, sockets, () => this.nowTick);
  }

  /** Why the room should close now, if it should. */
  get reasonToClose(): Problem | undefined {
    const { nowTick } = this;
    if (nowTick < this.expectedUntilTick) return undefined;
    if (this.isLate && !this.wasEntered && nowTick >= FIRST_JOIN_TICKS) return 'roomNotFound';
    if (this.peopleCount === 0) return this.wasEntered || nowTick >= FIRST_JOIN_TICKS ? 'roomNotFound' : undefined;
    return nowTick - this.lastActiveTick >= seconds(this.services.idleSeconds) ? 'roomIdle' : undefined;
  }

  /** Ticks since a match last moved, or since the room was made. */
  get ticksSincePlay(): number {
    return this.nowTick - Math.max(0, this.lastPlayedTick);
  }

  /** Somebody is on their way by the room's link, so it stays open even if its last member leaves just then. */
  expectArrival(): void {
    this.expectedUntilTick = this.nowTick + FIRST_JOIN_TICKS;
  }

  /** Gives the connection's lead. */
  enter(options: JoinOptions, connection: string): Member | Problem {
    const lead = this.presence.enter(options, connection);
    if (typeof lead === 'string') return lead;
    // An automatic reconnect does not count as activity.
    if (!options.resume) this.lastActiveTick = this.nowTick;
    this.wasEntered = true;
    this.expectedUntilTick = 0;
    this.reconcile();
    return lead;
  }

  /** The lead has lost its connection. The seats, colours and roles of those on it are kept for `holdSeconds`. */
  hold(lead: Member): void {
    for (const record of this.roster.couchOf(lead)) this.presence.hold(record);
    this.reconcile();
  }

  /** Everybody on the lead's connection leaves. */
  leave(lead: Member): void {
    for (const record of this.roster.couchOf(lead).reverse()) this.presence.leave(record);
    this.reconcile();
  }

  /** Says whether the packet was well formed. Inputs for another's seat are dropped: it may have just been kicked. */
  receiveInputs(lead: Member, packet: Uint8Array, owedTicks = 0, channel: InputChannel = Channel.input): boolean {
    const match = this.sequencer.live?.match;
    if (!match) return true;
    const { metrics } = this.services;
    const parts = readInputs(lead, channel, packet, match.state);
    for (const { seat, inputs } of parts ?? []) {
      if (channel === Channel.input || ownsSeat(this.state, lead, seat)) {
        for (let late = match.receive(seat, inputs, owedTicks); late > 0; late--) metrics.lateInput();
      } else if (inputs.length > 0) {
        metrics.refused('notOwnSeat');
      }
    }
    return parts !== undefined;
  }

  /** A command that is invalid in the present state is ignored: the state may have changed since it was sent. */
  command(lead: Member, command: Exclude<Command, AddPlayer>): void {
    const { state, roster } = this;
    // A gamepad that goes to sleep is no sign of life.
    if (command.type !== 'unplugged') this.lastActiveTick = this.nowTick;
    if (command.type === 'pickGame') {
      for (const { member } of roster.couchOf(lead)) this.sequencer.pickNextGame(member, command.game);
    } else if (isMemberCommand(command)) {
      const record = roster.find(command.from ?? lead.id);
      if (record && isLedBy(lead, record.member)) this.memberCommand(record, command);
      else this.services.metrics.refused('notOwnSeat');
    } else if (isLedBy(lead, state.members.get(state.hostId))) {
      if (ENDS_WAIT.includes(command.type)) this.returnWait.cutShort();
      applyHostCommand(this, command);
      this.reconcile();
    } else {
      this.services.metrics.refused('notHost');
    }
  }

  /** Adds a couch player to the lead's connection, or says why not. */
  addPlayer(lead: Member, command: AddPlayer): CouchProblem | undefined {
    this.lastActiveTick = this.nowTick;
    const problem = this.presence.addPlayer(lead, command);
    this.reconcile();
    return problem;
  }

  tick(): void {
    this.nowTick++;
    const { sequencer, state } = this;
    this.returnWait.tick(sequencer.live);
    if ((sequencer.live || !state.awaitsPlayers) && sequencer.tick())
      this.lastActiveTick = this.lastPlayedTick = this.nowTick;
    if (this.nowTick % TICKS_PER_SECOND === 0) this.expireHolds();
    this.kept.tick(this.nowTick);
  }

  snapshot(): RoomSnapshot {
    const { allRules, services, sockets } = this;
    return takeSnapshot(this, [allRules, services, sockets, ...Object.values(services)]);
  }

  /** Call on a new room. `resumed` is its running match, which the caller then steps through its input log. */
  restore({ state, fields }: RoomSnapshot, resumed?: RecordedMatch): void {
    loadState(this.state, state);
    this.state.holdSeconds = this.services.holdSeconds;
    this.sequencer.prepareRestore(this.state.cupRounds.length > 0, resumed);
    loadFields(this, fields, this.state.members);
    this.sequencer.completeRestore();
  }

  /** Call after `restore`. Everybody's place is held, and play waits for them. */
  awaitReturn({ interruption, isLate }: { interruption: Interruption; isLate: boolean }): void {
    const { sequencer, roster } = this;
    this.isLate = isLate;
    sequencer.saves.resume();
    if (interruption) sequencer.interrupt(interruption);
    else sequencer.live?.takeUp(roster.players);
    this.returnWait.begin();
    for (const record of roster.people) this.presence.hold(record);
    this.returnWait.tick(sequencer.live);
    this.reconcile();
  }

  /** After an error, which may have left the match half stepped: saves it up to there, and goes to the lobby. */
  recover(): void {
    this.returnWait.cutShort();
    this.sequencer.interrupt('error');
    this.reconcile();
  }

  /** The room is gone, and so is everyone in it. */
  close(): void {
    this.sequencer.live?.reservation.release();
    this.kept.close();
    this.countPeople(0);
  }

  private memberCommand(record: MemberRecord, command: MemberCommand): void {
    if (command.type === 'emote') {
      this.sockets.emote(record.member, command.emote);
      return;
    }
    applyMemberCommand(this, record, command);
    this.reconcile();
  }

  private expireHolds(): void {
    if (this.roster.all.every(({ heldSinceTick }) => heldSinceTick === undefined)) return;
    const holdTicks = seconds(this.services.holdSeconds);
    this.presence.expireHolds((sinceTick) => (sinceTick === 0 ? Math.max(holdTicks, FIRST_JOIN_TICKS) : holdTicks));
    this.reconcile();
  }

  /** Updates seats, colours, the host and the lock. Call it after any change of members. */
  reconcile(): void {
    this.sequencer.reconcile();
    this.sequencer.tally.reconcile();
    this.kept.reconcile();
    this.host.reconcile(this.nowTick);
    // Nobody is left who could unlock it.
    if (!this.state.hostId) this.state.locked = false;
    this.countPeople(this.roster.people.length);
  }

  private countPeople(count: number): void {
    if (count !== this.peopleCount) this.services.metrics.membersChanged(count - this.peopleCount);
    this.peopleCount = count;
  }
}
