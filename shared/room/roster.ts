import type { BotSkill } from '../protocol/bot-skill.ts';
import type { JoinOptions } from '../protocol/messages.ts';
import { uniqueName } from '../protocol/names.ts';
import type { Problem } from '../protocol/problems.ts';
import {
  COLOUR_COUNT,
  couchOf,
  isPresent,
  MAX_PLAYERS,
  MAX_WATCHERS,
  Member,
  type Role,
  type RoomState,
} from '../protocol/room-state.ts';
import { Kicks } from './kicks.ts';
import { isSamePerson, type Person, personOf } from './person.ts';

const BOT_NAMES = ['Comet', 'Pulsar', 'Vector', 'Meteor', 'Zenith', 'Quasar', 'Radar', 'Rocket'];
const COLOURS = Array.from({ length: COLOUR_COUNT }, (_, colour) => colour);
const FILLER_SKILL: BotSkill = 'average';
const MAX_FORMER_MEMBERS = 256;

/** A member, with what the server knows of it and never syncs. */
export interface MemberRecord {
  readonly member: Member;
  /** A bot has none. */
  readonly person?: Person;
  /** The browser tab that is connected as this member, or was last. */
  tab?: string;
  /** A colour that it asked for during a match, or had before it left. */
  requestedColour?: number;
  /** Its loadout for the next match of each game, by the game's id. */
  loadouts?: Record<string, string>;
  /** The name that it last joined with, cleaned. */
  sentName?: string;
  /** The version of the kept room's link that it came by. */
  linkVersion?: number;
  readonly isLoadTest?: boolean;
  /** Only a load-test client has one, so a match with a chosen seed is never on the boards. */
  readonly loadTestSeed?: number;
  /** A bot that the room added itself, because the game needs more players. */
  readonly isFiller?: boolean;
  /** Only a bot has one. */
  readonly skill?: BotSkill;
  /** The room's tick on which its connection was lost, or its gamepad unplugged. */
  heldSinceTick?: number;
}

/** Somebody who has been in the room. They come back under the same id, by which a match and a cup know them. */
interface FormerMember extends Departure {
  readonly person: Person;
  readonly id: string;
  readonly colour: number | undefined;
}

interface Departure {
  /** They were disconnected for too long. They did not choose to leave, so a lock does not keep them out. */
  readonly wasHoldExpired?: boolean;
  /** Who led the others on their connection after them. */
  readonly nextLeadId?: string;
}

interface Privileges {
  readonly isKeeper?: boolean;
  readonly ignoresLock?: boolean;
}

/** A `couchMember` shares a lead's connection, so a socket of their own would be a further one. */
export type Membership = 'member' | 'couchMember' | 'former' | 'stranger';

/** Who is in the room, in order of arrival, with which role, name and colour. */
export class Roster {
  private readonly records = new Map<string, MemberRecord>();
  readonly kicks: Kicks;
  /** Newest last. */
  private formerMembers: FormerMember[] = [];
  private idCount = 0;

  constructor(private readonly state: RoomState) {
    this.kicks = new Kicks(state.kicked);
  }

  get all(): MemberRecord[] {
    return [...this.records.values()];
  }

  get people(): MemberRecord[] {
    return this.all.filter(({ member }) => !member.bot);
  }

  get players(): MemberRecord[] {
    return this.all.filter(({ member }) => member.role === 'player');
  }

  find(memberId: string): MemberRecord | undefined {
    return this.records.get(memberId);
  }

  findPerson(person: Person): MemberRecord | undefined {
    return this.all.find((record) => isSamePerson(record.person, person));
  }

  /** Everybody who shares this member's connection, with its lead first. */
  couchOf(member: Member): MemberRecord[] {
    return couchOf(this.state, member).flatMap(({ id }) => this.find(id) ?? []);
  }

  /** Whom a join is for. A page may reconnect before it has heard that its lead has gone, and then gets the next one. */
  findJoiner(options: JoinOptions): MemberRecord | undefined {
    const person = personOf(options);
    const record = this.findPerson(person);
    if (record || !options.resume) return record;
    const nextLead = this.find(this.findFormer(person)?.nextLeadId ?? '');
    return nextLead?.tab === options.tab ? nextLead : undefined;
  }

  /** Of a member, or of somebody who has left. */
  personWithId(memberId: string): Person | undefined {
    return this.find(memberId)?.person ?? this.formerMembers.find(({ id }) => id === memberId)?.person;
  }

  /** `former` covers anybody else from a browser that is or was in the room, and so knows its code. */
  membershipOf(person: Person): Membership {
    const record = this.findPerson(person);
    if (record) return record.member.leadId ? 'couchMember' : 'member';
    const isKnown = [...this.people, ...this.formerMembers].some((other) => other.person?.browser === person.browser);
    return isKnown || this.kicks.covers(person) ? 'former' : 'stranger';
  }

  /** An existing member can always reconnect, even to a locked or full room. No lock or kick stops a keeper. */
  admit(options: JoinOptions, { isKeeper = false, ignoresLock = false }: Privileges): MemberRecord | Problem {
    const record = this.findJoiner(options) ?? this.addPerson(options, { isKeeper, ignoresLock });
    if (typeof record === 'string') return record;
    if (options.resume && record.member.connection && record.tab !== options.tab) return 'openedElsewhere';
    if (record.person?.slot !== 'screen') record.member.player = record.person?.slot ?? 0;
    if (!options.resume) this.rename(record.member, options.name);
    if (!options.resume) record.member.assist = options.assist ?? record.member.assist;
    return record;
  }

  /** Takes a member off a shared connection. Returns the connection's new lead, if it has one. */
  separate(member: Member): Member | undefined {
    const [lead, ...others] = couchOf(this.state, member);
    const [nextLead] = lead === member ? others : [];
    member.leadId = '';
    if (nextLead) for (const other of others) other.leadId = other === nextLead ? '' : nextLead.id;
    return nextLead;
  }

  /** The skill of each bot that would play a game that needs `minPlayers`. */
  botSkillsFor(minPlayers: number): BotSkill[] {
    const chosen = this.players.filter(({ isFiller }) => !isFiller);
    const fillerCount = Math.max(0, minPlayers - chosen.length);
    return [...chosen.flatMap(({ skill }) => skill ?? []), ...Array<BotSkill>(fillerCount).fill(FILLER_SKILL)];
  }

  /** Adds filler bots until there are `minPlayers`, and removes those that are no longer needed. */
  fillTo(minPlayers: number): void {
    for (const record of this.players.reverse()) {
      if (record.isFiller && this.players.length > minPlayers) this.remove(record);
    }
    for (let count = this.players.length; count < minPlayers; count++) this.addBot(FILLER_SKILL, true);
  }

  addBot(skill: BotSkill, isFiller = false): void {
    if (this.players.length >= MAX_PLAYERS) return;
    const names = this.namesBesides(undefined);
    const member = this.newMember(BOT_NAMES.find((sign) => !names.includes(sign)) ?? 'Bot', 'watcher');
    member.assign({ bot: true, ready: true });
    const record = { member, skill, isFiller };
    this.makePlayer(record);
    this.add(record);
  }

  remove({ member, person }: MemberRecord, departure: Departure = {}): void {
    this.records.delete(member.id);
    this.state.members.delete(member.id);
    if (!person) return;
    const colour = member.role === 'player' ? member.colour : undefined;
    const former = { person, id: member.id, colour, ...departure };
    this.formerMembers = [...this.formerMembers, former].slice(-MAX_FORMER_MEMBERS);
  }

  rename(member: Member, name: string): void {
    member.name = uniqueName(name, this.namesBesides(member));
  }

  /** Call between matches. A bot swaps colours with whoever asks. A person does not. */
  grantColours(): void {
    for (const record of this.players) {
      const { member, requestedColour } = record;
      if (requestedColour === undefined) continue;
      record.requestedColour = undefined;
      const holder = this.players.find((player) => player.member.colour === requestedColour)?.member;
      if (holder && !holder.bot) continue;
      if (holder) holder.colour = member.colour;
      member.colour = requestedColour;
    }
  }

  /** Gives free places to the watchers who have waited longest. A bot that is not in a match gives up its place. */
  promoteWatchers(isPlaying: (bot: Member) => boolean): void {
    for (const record of this.all) {
      const { member } = record;
      if (member.role !== 'watcher' || !isPresent(member)) continue;
      const { players } = this;
      if (players.length >= MAX_PLAYERS) {
        const bot = players.findLast((player) => player.member.bot && !isPlaying(player.member));
        if (!bot) return;
        this.remove(bot);
      }
      this.makePlayer(record);
    }
  }

  /** The colours of those who left are given out last, since they may come back to a ship of that colour. */
  makePlayer({ member, requestedColour }: MemberRecord): void {
    const free = COLOURS.filter((colour) => !this.players.some((player) => player.member.colour === colour));
    const leftAt = (colour: number): number => this.formerMembers.findLastIndex((former) => former.colour === colour);
    const colour = free.find((other) => other === requestedColour) ?? free.sort((a, b) => leftAt(a) - leftAt(b))[0];
    member.assign({ role: 'player', colour });
  }

  private findFormer(person: Person): FormerMember | undefined {
    return this.formerMembers.find((other) => isSamePerson(other.person, person));
  }

  private addPerson(options: JoinOptions, { isKeeper, ignoresLock }: Privileges): MemberRecord | Problem {
    const { name, resume, screen, loadTest } = options;
    const person = personOf(options);
    const former = this.findFormer(person);
    if (this.kicks.covers(person) && !isKeeper) return 'kicked';
    if (resume) return 'seatExpired';
    // A lock keeps strangers out, which a member's own big screen is not.
    const isMembersScreen = screen && this.people.some((record) => record.person?.browser === person.browser);
    if (this.state.locked && !former?.wasHoldExpired && !isMembersScreen && !isKeeper && !ignoresLock)
      return 'roomLocked';
    const { players } = this;
    const getsPlace = !screen && players.length < MAX_PLAYERS;
    if (!getsPlace && this.records.size - players.length >= MAX_WATCHERS) return 'roomFull';
    this.formerMembers = this.formerMembers.filter((other) => other !== former);
    const member = this.newMember(name, screen ? 'screen' : 'watcher', former?.id);
    const loadTestSeed = loadTest ? options.loadTestSeed : undefined;
    return this.add({ member, person, isLoadTest: loadTest, loadTestSeed, requestedColour: former?.colour });
  }

  private newMember(name: string, role: Role, id = `m${++this.idCount}`): Member {
    return new Member({ id, name: uniqueName(name, this.namesBesides(undefined)), role });
  }

  private add(record: MemberRecord): MemberRecord {
    this.records.set(record.member.id, record);
    this.state.members.set(record.member.id, record.member);
    return record;
  }

  /** A screen's name is shown nowhere, so it keeps nobody from using it. */
  private namesBesides(member: Member | undefined): string[] {
    return this.all
      .filter((other) => other.member !== member && other.member.role !== 'screen')
      .map((other) => other.member.name);
  }
}
