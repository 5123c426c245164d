import type { BotSkill } from '../protocol/bot-skill.ts';
import type { JoinOptions } from '../protocol/messages.ts';
import { uniqueName } from '../protocol/names.ts';
import type { Problem } from '../protocol/problems.ts';
import { COLOUR_COUNT, MAX_PLAYERS, MAX_WATCHERS, Member, type Role, type RoomState } from '../protocol/room-state.ts';
import { Kicks } from './kicks.ts';
import { isSamePerson, type Person, personOf } from './person.ts';

const CALL_SIGNS = ['Comet', 'Pulsar', 'Vector', 'Meteor', 'Zenith', 'Quasar', 'Radar', 'Rocket'];
const COLOURS = Array.from({ length: COLOUR_COUNT }, (_, colour) => colour);
const MAX_FORMER_MEMBERS = 256;

/** A member, with what the server knows of it and never syncs. */
export interface MemberRecord {
  readonly member: Member;
  /** A bot has none. */
  readonly person?: Person;
  /** The tab that has the place, or had it last. */
  tab?: string;
  /** A colour that it asked for during a match, or wore before it left. */
  wishedColour?: number;
  /** What it takes along into its next match of each game, by the game's id. */
  loadouts?: Record<string, string>;
  readonly isLoadTest?: boolean;
  /** A bot's. */
  readonly skill?: BotSkill;
  /** The room's tick on which its connection was lost. */
  heldSinceTick?: number;
}

/** Somebody who has been in the room. They come back under the same id, by which a match and a cup know them. */
interface FormerMember {
  readonly person: Person;
  readonly id: string;
  readonly colour: number | undefined;
  /** Their hold ran out. They did not choose to go, so a lock does not keep them out. */
  readonly wasCutOff: boolean;
}

export type KnownPerson = 'placed' | 'former' | 'stranger';

/** Who is in the room, in order of arrival, with which role, name and colour. */
export class Roster {
  private readonly entries = new Map<string, MemberRecord>();
  readonly kicks: Kicks;
  /** Newest last. */
  private formerMembers: FormerMember[] = [];
  private idCount = 0;

  constructor(private readonly state: RoomState) {
    this.kicks = new Kicks(state.kicked);
  }

  get all(): MemberRecord[] {
    return [...this.entries.values()];
  }

  get people(): MemberRecord[] {
    return this.all.filter(({ member }) => !member.bot);
  }

  get players(): MemberRecord[] {
    return this.all.filter(({ member }) => member.role === 'player');
  }

  find(memberId: string): MemberRecord | undefined {
    return this.entries.get(memberId);
  }

  findPerson(person: Person): MemberRecord | undefined {
    return this.all.find((entry) => isSamePerson(entry.person, person));
  }

  /** `former` covers anybody else from a browser that is or was in the room, and so knows its code. */
  recognise(person: Person): KnownPerson {
    if (this.findPerson(person)) return 'placed';
    const isKnown = [...this.people, ...this.formerMembers].some((other) => other.person?.browser === person.browser);
    return isKnown || this.kicks.covers(person) ? 'former' : 'stranger';
  }

  /** Whoever has a place gets it back, however locked or full the room is. */
  admit(options: JoinOptions, connection: string): MemberRecord | Problem {
    const entry = this.findPerson(personOf(options)) ?? this.addPerson(options);
    if (typeof entry === 'string') return entry;
    if (options.resume && entry.member.connection && entry.tab !== options.tab) return 'openedElsewhere';
    if (!options.resume) this.rename(entry.member, options.name);
    entry.tab = options.tab;
    entry.member.connection = connection;
    entry.heldSinceTick = undefined;
    return entry;
  }

  addBot(skill: BotSkill): void {
    if (this.players.length >= MAX_PLAYERS) return;
    const names = this.namesBesides(undefined);
    const member = this.newMember(CALL_SIGNS.find((sign) => !names.includes(sign)) ?? 'Bot', 'watcher');
    member.assign({ bot: true, ready: true });
    const entry = { member, skill };
    this.makePlayer(entry);
    this.add(entry);
  }

  remove({ member, person, heldSinceTick }: MemberRecord): void {
    this.entries.delete(member.id);
    this.state.members.delete(member.id);
    if (!person) return;
    const colour = member.role === 'player' ? member.colour : undefined;
    const former = { person, id: member.id, colour, wasCutOff: heldSinceTick !== undefined };
    this.formerMembers = [...this.formerMembers, former].slice(-MAX_FORMER_MEMBERS);
  }

  rename(member: Member, name: string): void {
    member.name = uniqueName(name, this.namesBesides(member));
  }

  /** Call between matches. A bot swaps colours with whoever asks. A person does not. */
  grantColours(): void {
    for (const entry of this.players) {
      const { member, wishedColour } = entry;
      if (wishedColour === undefined) continue;
      entry.wishedColour = undefined;
      const wearer = this.players.find((player) => player.member.colour === wishedColour)?.member;
      if (wearer && !wearer.bot) continue;
      if (wearer) wearer.colour = member.colour;
      member.colour = wishedColour;
    }
  }

  /** Gives free places to the watchers who have waited longest. A bot that is not flying gives its place up. */
  promoteWatchers(isFlying: (bot: Member) => boolean): void {
    for (const entry of this.all) {
      const { member } = entry;
      if (member.role !== 'watcher' || !member.connection) continue;
      const { players } = this;
      if (players.length >= MAX_PLAYERS) {
        const bot = players.findLast((player) => player.member.bot && !isFlying(player.member));
        if (!bot) return;
        this.remove(bot);
      }
      this.makePlayer(entry);
    }
  }

  private addPerson(options: JoinOptions): MemberRecord | Problem {
    const { name, resume, screen, loadTest } = options;
    const person = personOf(options);
    const former = this.formerMembers.find((other) => isSamePerson(other.person, person));
    if (this.kicks.covers(person)) return 'kicked';
    if (resume) return 'seatExpired';
    if (this.state.closing) return 'serverStopping';
    // A lock keeps strangers out, which a member's own big screen is not.
    const isMembersScreen = screen && this.people.some((entry) => entry.person?.browser === person.browser);
    if (this.state.locked && !former?.wasCutOff && !isMembersScreen) return 'roomLocked';
    const { players } = this;
    const getsPlace = !screen && players.length < MAX_PLAYERS;
    if (!getsPlace && this.entries.size - players.length >= MAX_WATCHERS) return 'roomFull';
    this.formerMembers = this.formerMembers.filter((other) => other !== former);
    const member = this.newMember(name, screen ? 'screen' : 'watcher', former?.id);
    return this.add({ member, person, isLoadTest: loadTest, wishedColour: former?.colour });
  }

  private newMember(name: string, role: Role, id = `m${++this.idCount}`): Member {
    return new Member({ id, name: uniqueName(name, this.namesBesides(undefined)), role });
  }

  private add(entry: MemberRecord): MemberRecord {
    this.entries.set(entry.member.id, entry);
    this.state.members.set(entry.member.id, entry.member);
    return entry;
  }

  /** The colours of those who left are given out last, since they may come back to a ship of that colour. */
  private makePlayer({ member, wishedColour }: MemberRecord): void {
    const free = COLOURS.filter((colour) => !this.players.some((player) => player.member.colour === colour));
    const leftAt = (colour: number): number => this.formerMembers.findLastIndex((former) => former.colour === colour);
    const colour = free.find((other) => other === wishedColour) ?? free.sort((a, b) => leftAt(a) - leftAt(b))[0];
    member.assign({ role: 'player', colour });
  }

  /** A screen's name is shown nowhere, so it keeps nobody from using it. */
  private namesBesides(member: Member | undefined): string[] {
    return this.all
      .filter((other) => other.member !== member && other.member.role !== 'screen')
      .map((other) => other.member.name);
  }
}
