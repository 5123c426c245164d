import type { JoinOptions } from '../../shared/protocol/messages.ts';
import { uniqueName } from '../../shared/protocol/names.ts';
import type { Problem } from '../../shared/protocol/problems.ts';
import { MAX_PLAYERS, MAX_WATCHERS, Member, type Role, type RoomState } from '../../shared/protocol/room-state.ts';
import type { Skill } from '../../shared/sim/mode.ts';

const CALL_SIGNS = ['Comet', 'Pulsar', 'Vector', 'Meteor', 'Zenith', 'Quasar', 'Radar', 'Rocket'];
const MAX_BANS = 512;
const MAX_FORMER_KEYS = 512;

/** A member, with what the server knows of it and never syncs. */
export interface Entry {
  readonly member: Member;
  readonly key?: string;
  readonly device?: string;
  readonly isLoadTest?: boolean;
  /** A bot's. */
  readonly skill?: Skill;
  /** The room's tick on which its connection was lost. */
  heldSinceTick?: number;
}

/** Who is in the room, in order of arrival, with which role, name and colour. */
export class Roster {
  private readonly entries = new Map<string, Entry>();
  /** The keys and devices of the kicked, newest last. */
  private bans: string[] = [];
  /** The keys of those who have gone, newest last. */
  private formerKeys: string[] = [];
  private idCount = 0;

  constructor(private readonly state: RoomState) {}

  get all(): Entry[] {
    return [...this.entries.values()];
  }

  get people(): Entry[] {
    return this.all.filter(({ member }) => !member.bot);
  }

  get players(): Entry[] {
    return this.all.filter(({ member }) => member.role === 'player');
  }

  find(memberId: string): Entry | undefined {
    return this.entries.get(memberId);
  }

  recognise({ key }: JoinOptions): 'placed' | 'former' | 'stranger' {
    if (this.people.some((person) => person.key === key)) return 'placed';
    return this.formerKeys.includes(key) ? 'former' : 'stranger';
  }

  /** Whoever has a place gets it back, however locked or full the room is. */
  admit(options: JoinOptions, connection: string): Entry | Problem {
    const entry = this.people.find(({ key }) => key === options.key) ?? this.addPerson(options);
    if (typeof entry === 'string') return entry;
    entry.member.connection = connection;
    entry.heldSinceTick = undefined;
    return entry;
  }

  addBot(skill: Skill): void {
    if (this.players.length >= MAX_PLAYERS) return;
    const names = this.namesBesides(undefined);
    const member = this.newMember(CALL_SIGNS.find((sign) => !names.includes(sign)) ?? 'Bot', 'watcher');
    member.assign({ bot: true, ready: true });
    this.makePlayer(member);
    this.add({ member, skill });
  }

  remove({ member, key }: Entry): void {
    if (key) this.formerKeys = [...this.formerKeys, key].slice(-MAX_FORMER_KEYS);
    this.entries.delete(member.id);
    this.state.members.delete(member.id);
  }

  ban({ key, device }: Entry): void {
    this.bans = [...this.bans, ...[key, device].filter((secret): secret is string => !!secret)].slice(-MAX_BANS);
  }

  rename(member: Member, name: string): void {
    member.name = uniqueName(name, this.namesBesides(member));
  }

  /** A bot swaps colours with whoever asks. A person does not. */
  recolour(member: Member, colour: number): void {
    const wearer = this.players.find((player) => player.member.colour === colour)?.member;
    if (member.role !== 'player' || (wearer && !wearer.bot)) return;
    if (wearer) wearer.colour = member.colour;
    member.colour = colour;
  }

  /** Gives free places to the watchers who have waited longest. A bot that is not flying gives its place up. */
  promoteWatchers(isFlying: (bot: Member) => boolean): void {
    for (const { member } of this.all) {
      if (member.role !== 'watcher' || !member.connection) continue;
      const { players } = this;
      if (players.length >= MAX_PLAYERS) {
        const bot = players.findLast((player) => player.member.bot && !isFlying(player.member));
        if (!bot) return;
        this.remove(bot);
      }
      this.makePlayer(member);
    }
  }

  private addPerson({ key, device, name, resume, screen, loadTest }: JoinOptions): Entry | Problem {
    if (this.bans.some((secret) => secret === key || secret === device)) return 'kicked';
    if (resume) return 'seatExpired';
    if (this.state.closing) return 'serverStopping';
    if (this.state.locked) return 'roomLocked';
    const { players } = this;
    const getsPlace = !screen && players.length < MAX_PLAYERS;
    if (!getsPlace && this.entries.size - players.length >= MAX_WATCHERS) return 'roomFull';
    const member = this.newMember(name, screen ? 'screen' : 'watcher');
    return this.add({ member, key, device, isLoadTest: loadTest });
  }

  private newMember(name: string, role: Role): Member {
    return new Member({ id: `m${++this.idCount}`, name: uniqueName(name, this.namesBesides(undefined)), role });
  }

  private add(entry: Entry): Entry {
    this.entries.set(entry.member.id, entry);
    this.state.members.set(entry.member.id, entry.member);
    return entry;
  }

  private makePlayer(member: Member): void {
    const worn = this.players.map((player) => player.member.colour);
    let colour = 0;
    while (worn.includes(colour)) colour++;
    member.assign({ role: 'player', colour });
  }

  /** A screen's name is shown nowhere, so it keeps nobody from using it. */
  private namesBesides(member: Member | undefined): string[] {
    return this.all
      .filter((other) => other.member !== member && other.member.role !== 'screen')
      .map((other) => other.member.name);
  }
}
