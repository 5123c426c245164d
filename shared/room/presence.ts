import type { AddPlayer, CouchProblem, JoinOptions } from '../protocol/messages.ts';
import type { Problem } from '../protocol/problems.ts';
import { isOrdinaryMember, isPresent, type Member, NOT_SEATED, type RoomState } from '../protocol/room-state.ts';
import { isLedBy, whyNotAdded } from './couch.ts';
import type { KeptRoom } from './kept/kept-room.ts';
import type { MatchSequencer } from './match-sequencer.ts';
import { personOf } from './person.ts';
import type { MemberRecord, Roster } from './roster.ts';
import type { Sockets } from './sockets.ts';

/** How members come, are held, and go. After any of its methods, the room must reconcile. */
export class Presence {
  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
    private readonly sequencer: MatchSequencer,
    private readonly kept: KeptRoom,
    private readonly sockets: Sockets,
    private readonly nowTick: () => number,
  ) {}

  /** Gives the connection's lead. The members who shared its last connection come back with it. */
  enter(options: JoinOptions, connection: string): Member | Problem {
    const record = this.admit(options);
    if (typeof record === 'string') return record;
    // Somebody who moves from a couch to a tab of their own leaves the others where they are.
    record.member.leadId = '';
    for (const returning of this.roster.couchOf(record.member)) this.connect(returning, connection, options.tab);
    return record.member;
  }

  /** A lock stops neither those who sit with the host, nor somebody who takes another's place. */
  addPlayer(lead: Member, { player, name, assist, insteadOf = '' }: AddPlayer): CouchProblem | undefined {
    const { state, roster } = this;
    const { person, tab, isLoadTest: loadTest, linkVersion } = roster.find(lead.id) ?? {};
    const leaver = roster.find(insteadOf);
    const isHandover = state.phase === 'lobby' && isLedBy(lead, leaver?.member) && leaver.member.role !== 'screen';
    if (!person || (insteadOf && !isHandover)) return undefined;
    const options = { compatibility: '', key: person.browser, player, name, assist, loadTest, linkVersion };
    const problem = whyNotAdded(state, roster, lead, personOf(options), leaver);
    if (problem) return problem;
    const record = this.admit(options, isHandover || isLedBy(lead, state.members.get(state.hostId)));
    if (typeof record === 'string') return record === 'kicked' || record === 'roomLocked' ? record : 'roomFull';
    roster.separate(record.member);
    record.member.assign({ leadId: lead.id, unplugged: false });
    this.connect(record, lead.connection, tab);
    if (leaver) this.handOver(leaver, record);
    return undefined;
  }

  hold(record: MemberRecord): void {
    record.member.connection = '';
    record.heldSinceTick = this.nowTick();
  }

  /** A lone player can use any device, and so is never unplugged. */
  setUnplugged(record: MemberRecord, unplugged: boolean): void {
    const { member } = record;
    member.unplugged = unplugged && member.role !== 'screen' && this.roster.couchOf(member).length > 1;
    record.heldSinceTick = isPresent(member) ? undefined : (record.heldSinceTick ?? this.nowTick());
  }

  /** Removes those who have been held for their limit. Gamepads go to sleep in a long pause, which costs no place. */
  expireHolds(limitTicksFor: (heldSinceTick: number) => number): void {
    const isPaused = this.sequencer.live?.match.state.paused;
    // From the last, so that a couch whose gamepads all went at once keeps its first player.
    for (const record of this.roster.all.reverse()) {
      const { member, heldSinceTick } = record;
      if (heldSinceTick === undefined || (isPaused && member.connection)) continue;
      if (this.nowTick() - heldSinceTick >= limitTicksFor(heldSinceTick)) this.remove(record, { wasHoldExpired: true });
    }
  }

  leave(record: MemberRecord): void {
    // A host who leaves ends the pause. One who only disconnects does not, since the others may have walked away.
    if (record.member.id === this.state.hostId) this.sequencer.pause(false);
    this.remove(record);
  }

  /** A kick covers the target's whole browser, unless the host uses that, or the target is a big screen or on a couch. */
  kick(target: MemberRecord): void {
    const { roster, state } = this;
    const { person, member } = target;
    const others = roster.people.filter((record) => record !== target && record.person?.browser === person?.browser);
    const isLonePlayer = member.role !== 'screen' && roster.couchOf(member).length === 1;
    const isWholeBrowser = others.every((other) => isLonePlayer && isOrdinaryMember(state, other.member));
    if (person) roster.kicks.add(member, { person, isWholeBrowser });
    for (const record of isWholeBrowser ? [target, ...others] : [target]) {
      this.remove(record);
      this.sockets.kick(record.member);
    }
  }

  /** The place goes straight to the successor, or a watcher who has waited longer would get it. */
  private handOver(leaver: MemberRecord, successor: MemberRecord): void {
    const { id, role, colour } = leaver.member;
    if (this.state.ownerId === id) this.state.ownerId = successor.member.id;
    successor.requestedColour ??= colour;
    this.remove(leaver);
    if (role === 'player' && successor.member.role === 'watcher') this.roster.makePlayer(successor);
  }

  private admit(options: JoinOptions, ignoresLock = false): MemberRecord | Problem {
    const isArrival = !this.roster.findJoiner(options);
    const record = this.roster.admit(options, { isKeeper: this.kept.isKeeper(options), ignoresLock });
    if (typeof record !== 'string' && !options.resume) this.kept.welcome(record, options, isArrival);
    return record;
  }

  private connect(record: MemberRecord, connection: string, tab: string | undefined): void {
    const { member } = record;
    member.connection = connection;
    record.tab = tab;
    // Somebody whose gamepad is still missing gets a whole hold to find it.
    record.heldSinceTick = undefined;
    this.setUnplugged(record, member.unplugged);
    if (member.seat !== NOT_SEATED) this.sequencer.live?.match.forgetInputs(member.seat);
  }

  private remove(record: MemberRecord, { wasHoldExpired = false } = {}): void {
    const { member } = record;
    const others = this.roster.couchOf(member).filter((other) => other !== record);
    const nextLead = this.roster.separate(member);
    this.sequencer.live?.leave(member);
    this.roster.remove(record, { wasHoldExpired, nextLeadId: nextLead?.id });
    if (nextLead) this.sockets.changeLead(member, nextLead);
    for (const other of others) this.setUnplugged(other, other.member.unplugged);
  }
}
