import { isAtLeast, type KeptRole, type KeptWarning, MAX_KEPT_PEOPLE } from '../../protocol/kept.ts';
import type { JoinOptions } from '../../protocol/messages.ts';
import { cleanName } from '../../protocol/names.ts';
import { COLOUR_COUNT, type RoomState } from '../../protocol/room-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { deviceOf, personOf } from '../person.ts';
import type { MemberRecord, Roster } from '../roster.ts';
import type { Tally } from '../tally.ts';
import {
  applyChange,
  type Change,
  emptyMemory,
  findDevice,
  type PersonChange,
  type PersonLook,
  type RoomSettings,
  raise,
  roleOf,
} from './memory.ts';
import type { KeptStore, StoredRoom } from './store.ts';

const WRITE_EVERY_TICKS = seconds(1);
/** How soon a room notices that the server's owner deleted it. */
const READ_EVERY_TICKS = seconds(30);

type Arrival = Pick<JoinOptions, 'name' | 'assist' | 'linkVersion'>;

/** Connects an open room to what is stored of it. The database holds the truth, and this sends it what happens. */
export class KeptRoom {
  static readonly unsaved = ['store', 'stored', 'queue', 'jobCount', 'isClosed'];
  /** The room's five-letter code. */
  code = '';
  private id = '';
  private evening = '';
  private stored: StoredRoom | undefined;
  /** Changes that the database does not have yet. */
  private pending: Change[] = [];
  /** How each member looked when last seen, by member id. A later change is their own choice. */
  private readonly looks = new Map<string, PersonLook>();
  /** The settings that were last sent, as JSON. */
  private sentSettings = '';
  private queue: Promise<unknown> = Promise.resolve();
  private jobCount = 0;
  private isClosed = false;

  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
    private readonly tally: Tally,
    readonly store: KeptStore,
  ) {
    tally.onResult = (result): void => this.send({ type: 'result', evening: this.evening, result });
  }

  /** Empty unless the room is kept. */
  get storedId(): string {
    return this.id;
  }

  private get settings(): RoomSettings {
    const { unlocked, codeHidden, onBoards } = this.state;
    return { kicks: this.roster.kicks.entries, unlocked: [...unlocked], codeHidden, onBoards };
  }

  /** The devices of the members. A big screen is none. */
  get presentDevices(): string[] {
    return this.roster.people.flatMap((record) => deviceOfMember(record) ?? []);
  }

  /** Makes a new, empty room the evening of a stored one. */
  open(stored: StoredRoom): void {
    this.id = stored.id;
    this.evening = this.store.newId();
    const { kicks, unlocked, ...switches } = stored.memory.settings;
    this.roster.kicks.bringBack(kicks);
    this.state.unlocked.push(...unlocked);
    this.state.assign(switches);
    this.sentSettings = JSON.stringify(this.settings);
    this.adopt({ ...stored, code: this.code });
  }

  /** Stores the room with its people and tonight's results. Gives undefined if the server has no space for it. */
  async keep(name: string, founder: string): Promise<StoredRoom | undefined> {
    const memory = emptyMemory();
    for (const record of this.roster.people) {
      const change = changeOf(record, {});
      if (change) applyChange(memory, { ...change, sentName: record.sentName, linkVersion: memory.linkVersion });
    }
    applyChange(memory, { type: 'room', settings: this.settings });
    const [, device] = findDevice(memory, founder);
    if (device) raise(device, 'founder');
    this.evening = this.store.newId();
    const { evening, code } = this;
    const sent = this.tally.results;
    const changes = sent.map((result): Change => ({ type: 'result', evening, result }));
    const stored = await this.store.create({ id: this.store.newId(), name, code, memory }, changes);
    if (!stored) return undefined;
    this.id = stored.id;
    this.adopt(stored);
    // A match may have ended, or been saved, during the write.
    for (const result of this.tally.results) {
      const isSent = sent.some(({ number, replayId }) => number === result.number && replayId === result.replayId);
      if (!isSent) this.send({ type: 'result', evening, result });
    }
    this.reconcile();
    return stored;
  }

  roleOf(record: MemberRecord | undefined): KeptRole {
    return this.stored && record ? roleOf(this.stored.memory, deviceOfMember(record)) : 'guest';
  }

  /** A lock does not keep a keeper out. */
  isKeeper(options: JoinOptions): boolean {
    return this.stored !== undefined && isAtLeast(roleOf(this.stored.memory, deviceOf(personOf(options))), 'keeper');
  }

  /**
   * Somebody has joined, and not by an automatic reconnect. They get the name that the room knows them by, unless
   * they have chosen another since. A keeper who arrives becomes the host, unless the host ranks as high.
   */
  welcome(record: MemberRecord, { name, assist, linkVersion }: Arrival, isArrival: boolean): void {
    const sentName = cleanName(name);
    record.sentName = sentName;
    record.linkVersion = linkVersion ?? record.linkVersion;
    if (!this.id) return;
    const [person, known] = this.find(record);
    const hasNewName = known?.sentName !== sentName;
    if (isArrival) this.dress(record);
    if (person) this.roster.rename(record.member, hasNewName ? name : person.name);
    if (assist) record.member.assist = true;
    this.looks.delete(record.member.id);
    const change = changeOf(record, { ...(known && hasNewName && { name: sentName }), ...(assist && { assist }) });
    if (change) this.send({ ...change, sentName, linkVersion });

    const role = this.roleOf(record);
    const outranksHost = !isAtLeast(this.roleOf(this.roster.find(this.state.ownerId)), role);
    if (isArrival && isAtLeast(role, 'keeper') && outranksHost) this.state.ownerId = record.member.id;
  }

  /** Gives a member the name, colour and assist that the room remembers. A newcomer gets a colour that nobody has. */
  dress(record: MemberRecord): void {
    const [person] = this.find(record);
    this.looks.delete(record.member.id);
    if (person) {
      this.roster.rename(record.member, person.name);
      record.requestedColour = person.colour;
      record.member.assist = person.assist;
    } else {
      const others = [...(this.stored?.memory.people ?? []), ...this.roster.players.map(({ member }) => member)];
      record.requestedColour ??= [...Array(COLOUR_COUNT).keys()].find((free) =>
        others.every(({ colour }) => colour !== free),
      );
    }
  }

  /** Notes what has changed about the members and the settings. */
  reconcile(): void {
    if (!this.id) return;
    for (const id of this.looks.keys()) if (!this.roster.find(id)) this.looks.delete(id);
    for (const record of this.roster.people) {
      const [before, now] = [this.looks.get(record.member.id), lookOf(record)];
      const changed = Object.entries(now).filter(([key, value]) => before && before[key as keyof PersonLook] !== value);
      const change = changeOf(record, Object.fromEntries(changed));
      if (change && (!before || changed.length > 0)) this.send(change);
      this.looks.set(record.member.id, now);
    }
    const { settings } = this;
    const json = JSON.stringify(settings);
    if (json !== this.sentSettings) this.send({ type: 'room', settings });
    this.sentSettings = json;
  }

  tick(nowTick: number): void {
    // The first tick is one of these, so a room that a restart brought back reads itself at once.
    if (!this.id || nowTick % WRITE_EVERY_TICKS !== 1) return;
    this.reconcile();
    const isDue = this.pending.length > 0 || !this.stored || nowTick % READ_EVERY_TICKS === 1;
    if (isDue && this.jobCount === 0) this.syncQuietly();
  }

  /** What is still unwritten, or ends later, goes to the store to be written when it can. */
  close(): void {
    this.reconcile();
    this.isClosed = true;
    if (this.id && this.pending.length > 0) this.store.applyLater(this.id, this.pending);
    this.pending = [];
  }

  /** Runs jobs one at a time, so that each sees what the one before it did. */
  inTurn<T>(job: () => Promise<T>): Promise<T> {
    this.jobCount++;
    const result = this.queue.then(job).finally(() => this.jobCount--);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Writes what is pending, and reads the room back. Call it from `inTurn`. */
  async sync(): Promise<StoredRoom | undefined> {
    if (!this.id) return undefined;
    const sent = [...this.pending];
    const stored = await this.store.apply(this.id, sent).catch((error: unknown) => {
      if (sent.length > 0) this.state.keptWarning = 'notSaving';
      throw error;
    });
    this.pending = this.pending.filter((change) => !sent.includes(change));
    this.adopt(stored);
    return this.stored;
  }

  /** A room that was deleted, or has been opened under another code since, goes on as an ordinary one. */
  adopt(stored: StoredRoom | undefined): void {
    const accessOf = (room: StoredRoom | undefined): string =>
      JSON.stringify([room?.link, room?.memory.people.map(({ id, devices }) => [id, devices.map(({ role }) => role)])]);
    const own = stored?.code === this.code ? stored : undefined;
    if (accessOf(own) !== accessOf(this.stored)) this.state.keptRevision++;
    this.stored = own;
    this.state.assign({ keptName: own?.name ?? '', keptWarning: own ? this.warningFor(own) : '' });
    if (own) return;
    this.id = '';
    this.pending = [];
    this.looks.clear();
    this.sentSettings = '';
  }

  private syncQuietly(): void {
    // The players see the warning, the store logs the cause, and the next second brings another try.
    this.inTurn(() => this.sync()).catch(() => {});
  }

  private warningFor({ memory, limit }: StoredRoom): KeptWarning {
    const isFull = memory.people.length >= MAX_KEPT_PEOPLE;
    const isAnyoneLeftOut = isFull && this.presentDevices.some((device) => findDevice(memory, device).length === 0);
    return limit || (isAnyoneLeftOut ? 'peopleFull' : '');
  }

  private find(record: MemberRecord): ReturnType<typeof findDevice> {
    return this.stored ? findDevice(this.stored.memory, deviceOfMember(record)) : [];
  }

  /** A change takes the place of an unwritten one on the same topic, which keeps results in their order. */
  private send(change: Change): void {
    if (!this.id) return;
    if (this.isClosed) {
      this.store.applyLater(this.id, [change]);
      return;
    }
    const index = this.pending.findIndex((other) => topicOf(other) === topicOf(change));
    const old = this.pending[index];
    if (old?.type === 'person' && change.type === 'person') {
      const { sentName = old.sentName, linkVersion = old.linkVersion } = change;
      this.pending[index] = { ...change, chosen: { ...old.chosen, ...change.chosen }, sentName, linkVersion };
    } else {
      this.pending[old ? index : this.pending.length] = change;
    }
    if (change.type === 'result' && this.jobCount === 0) this.syncQuietly();
  }
}

export function deviceOfMember({ person }: MemberRecord): string | undefined {
  return person && person.slot !== 'screen' ? deviceOf(person) : undefined;
}

function lookOf({ member: { name, colour, assist } }: MemberRecord): PersonLook {
  return { name, colour, assist };
}

function changeOf(record: MemberRecord, chosen: Partial<PersonLook>): PersonChange | undefined {
  const device = deviceOfMember(record);
  return device ? { type: 'person', device, look: lookOf(record), chosen } : undefined;
}

function topicOf(change: Change): string {
  if (change.type === 'person') return change.device;
  return change.type === 'result' ? `result ${change.result.number}` : 'room';
}
