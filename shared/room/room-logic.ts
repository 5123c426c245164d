import {
  type AddPlayer,
  Channel,
  type Command,
  type CouchProblem,
  type Emote,
  type HostCommand,
  type InputChannel,
  type JoinOptions,
  type MemberCommand,
} from '../protocol/messages.ts';
import type { Problem } from '../protocol/problems.ts';
import {
  type Interruption,
  isOrdinaryMember,
  isPresent,
  type Member,
  NOT_SEATED,
  RoomState,
  SaveResult,
} from '../protocol/room-state.ts';
import { seconds, TICKS_PER_SECOND } from '../protocol/timing.ts';
import type { GameRules } from '../sim/game-rules.ts';
import { isLedBy, ownsSeat, readInputs, whyNotAdded } from './couch.ts';
import { HostRole } from './host-role.ts';
import { KeptRoom } from './kept/kept-room.ts';
import type { RecordedMatch } from './live-match.ts';
import { MatchSequencer } from './match-sequencer.ts';
import { personOf } from './person.ts';
import { isMemberCommand } from './requests.ts';
import { ReturnWait } from './return-wait.ts';
import { type MemberRecord, Roster } from './roster.ts';
import type { RoomServices } from './services.ts';
import { loadFields } from './snapshot/fields.ts';
import { type RoomSnapshot, takeSnapshot } from './snapshot/room.ts';
import { loadState } from './snapshot/state.ts';

/** How long a new room waits for its creator, and the least that a restored one waits for its people. */
export const FIRST_JOIN_TICKS = seconds(10);
/** A host who gives one of these after a restart does not want to wait for the others. */
const ENDS_WAIT: readonly HostCommand['type'][] = ['pause', 'start', 'retry', 'lobby', 'endMatch', 'endCup'];

/** What `RoomLogic` needs from the code that owns the sockets. */
export interface Sockets {
  emote(member: Member, emote: Emote): void;
  kick(member: Member): void;
  /** A lead has gone, and its connection goes on for the others. */
  changeLead(from: Member, to: Member): void;
}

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
  nowTick = 0;
  /** What the server's log calls this room. It is held here so that it lasts through a restart. */
  logId = '';
  private readonly host = new HostRole(this.state, this.roster);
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

  /** Gives the connection's lead. The members who shared its last connection come back with it. */
  enter(options: JoinOptions, connection: string): Member | Problem {
    const record = this.admit(options);
    if (typeof record === 'string') return record;
    // Somebody who moves from a couch to a tab of their own leaves the others where they are.
    record.member.leadId = '';
    for (const returning of this.roster.couchOf(record.member)) this.connect(returning, connection, options.tab);
    this.wasEntered = true;
    this.expectedUntilTick = 0;
    this.reconcile();
    return record.member;
  }

  /** The lead has lost its connection. The seats, colours and roles of those on it are kept for `holdSeconds`. */
  hold(lead: Member): void {
    for (const record of this.roster.couchOf(lead)) {
      record.member.connection = '';
      record.heldSinceTick = this.nowTick;
    }
    this.reconcile();
  }

  /** Everybody on the lead's connection leaves. */
  leave(lead: Member): void {
    for (const record of this.roster.couchOf(lead).reverse()) this.letLeave(record);
    this.reconcile();
  }

  /** Says whether the packet was well formed. Inputs for another's seat are dropped: it may have just been kicked. */
  receiveInputs(lead: Member, packet: Uint8Array, owedTicks = 0, channel: InputChannel = Channel.input): boolean {
    const match = this.sequencer.live?.match;
    if (!match) return true;
    const { metrics } = this.services;
    const parts = readInputs(lead, channel, packet, match.state);
    for (const { seat, inputs } of parts ?? []) {
      if (ownsSeat(this.state, lead, seat)) {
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
      this.hostCommand(command);
      this.reconcile();
    } else {
      this.services.metrics.refused('notHost');
    }
  }

  /** Adds a couch player to the lead's connection. A lock does not stop those who sit with the host. */
  addPlayer(lead: Member, { player, name, assist, insteadOf = '' }: AddPlayer): CouchProblem | undefined {
    const { state, roster } = this;
    const { person, tab, isLoadTest: loadTest, linkVersion } = roster.find(lead.id) ?? {};
    if (!person) return 'kicked';
    const leaver = roster.find(insteadOf);
    const mayLeave = state.phase === 'lobby' && isLedBy(lead, leaver?.member) && leaver.member.role !== 'screen';
    if (insteadOf && !mayLeave) return undefined;
    const options = { compatibility: '', key: person.browser, player, name, assist, loadTest, linkVersion };
    const record =
      whyNotAdded(state, roster, lead, personOf(options), leaver) ??
      this.admit(options, mayLeave || isLedBy(lead, state.members.get(state.hostId)));
    if (typeof record === 'string') return record as CouchProblem;
    roster.separate(record.member);
    record.member.assign({ leadId: lead.id, unplugged: false });
    this.connect(record, lead.connection, tab);
    if (leaver) {
      if (state.ownerId === insteadOf) state.ownerId = record.member.id;
      record.requestedColour ??= leaver.member.colour;
      this.remove(leaver);
    }
    this.reconcile();
    return undefined;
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
    for (const record of roster.people) {
      record.member.connection = '';
      record.heldSinceTick = this.nowTick;
    }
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

  private admit(options: JoinOptions, ignoresLock = false): MemberRecord | Problem {
    const isArrival = !this.roster.findJoiner(options);
    const record = this.roster.admit(options, { isKeeper: this.kept.isKeeper(options), ignoresLock });
    // An automatic reconnect does not count as activity.
    if (typeof record === 'string' || options.resume) return record;
    this.kept.welcome(record, options, isArrival);
    this.lastActiveTick = this.nowTick;
    return record;
  }

  private connect(record: MemberRecord, connection: string, tab: string | undefined): void {
    const { member } = record;
    member.connection = connection;
    record.tab = tab;
    this.setUnplugged(record, member.unplugged);
    if (member.seat !== NOT_SEATED) this.sequencer.live?.match.forgetInputs(member.seat);
  }

  /** A lone player can use any device, and so is never unplugged. */
  private setUnplugged(record: MemberRecord, unplugged: boolean): void {
    const { member } = record;
    member.unplugged = unplugged && member.role !== 'screen' && this.roster.couchOf(member).length > 1;
    record.heldSinceTick = isPresent(member) ? undefined : (record.heldSinceTick ?? this.nowTick);
  }

  private memberCommand(record: MemberRecord, command: MemberCommand): void {
    const { member } = record;
    const couch = this.roster.couchOf(member);
    switch (command.type) {
      case 'ready':
        for (const marked of command.from ? [record] : couch) marked.member.ready = command.ready;
        return;
      case 'emote':
        this.sockets.emote(member, command.emote);
        return;
      case 'assist':
        member.assist = command.assist;
        break;
      case 'colour':
        record.requestedColour = command.colour;
        break;
      case 'rename':
        this.roster.rename(member, command.name);
        break;
      case 'unplugged':
        this.setUnplugged(record, command.unplugged);
        break;
      case 'leave':
        if (couch.length > 1) this.letLeave(record);
        break;
      default:
        command satisfies never;
    }
    this.reconcile();
  }

  private hostCommand(command: HostCommand): void {
    const { state, sequencer } = this;
    if (ENDS_WAIT.includes(command.type)) this.returnWait.cutShort();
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

  /** A kick covers the target's whole browser, unless the host uses that, or the target is a big screen or on a couch. */
  private kick(target: MemberRecord): void {
    const { roster, state } = this;
    const { person, member } = target;
    const others = roster.people.filter((record) => record !== target && record.person?.browser === person?.browser);
    const isAlone = member.role !== 'screen' && roster.couchOf(member).length === 1;
    const isWholeBrowser =
      others.length === 0 || (isAlone && others.every((other) => isOrdinaryMember(state, other.member)));
    if (person) roster.kicks.add(member, { person, isWholeBrowser });
    for (const record of isWholeBrowser ? [target, ...others] : [target]) {
      this.remove(record);
      this.sockets.kick(record.member);
    }
  }

  private expireHolds(): void {
    const held = this.roster.all.filter(({ heldSinceTick }) => heldSinceTick !== undefined);
    if (held.length === 0) return;
    const holdTicks = seconds(this.services.holdSeconds);
    // From the last, so that a couch whose gamepads all went at once keeps its first player.
    for (const record of held.reverse()) {
      const { heldSinceTick } = record;
      if (heldSinceTick === undefined) continue;
      const limitTicks = heldSinceTick === 0 ? Math.max(holdTicks, FIRST_JOIN_TICKS) : holdTicks;
      if (this.nowTick - heldSinceTick >= limitTicks) this.remove(record);
    }
    this.reconcile();
  }

  private letLeave(record: MemberRecord): void {
    // A host who leaves ends the pause. One who only disconnects does not, since the others may have walked away.
    if (record.member.id === this.state.hostId) this.sequencer.pause(false);
    this.remove(record);
  }

  private remove(record: MemberRecord): void {
    const { member } = record;
    const others = this.roster.couchOf(member).filter((other) => other !== record);
    const nextLead = this.roster.separate(member);
    this.sequencer.live?.leave(member);
    this.roster.remove(record, nextLead?.id);
    if (nextLead) this.sockets.changeLead(member, nextLead);
    for (const other of others) this.setUnplugged(other, other.member.unplugged);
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
