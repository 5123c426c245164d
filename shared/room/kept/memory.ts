import {
  isAtLeast,
  type KeptRole,
  MAX_KEPT_PEOPLE,
  type PersonalBest,
  type PersonRecords,
} from '../../protocol/kept.ts';
import type { NamedKick } from '../kicks.ts';
import type { RoomResult } from '../tally.ts';

/** One player of one browser. The role is the device's, so that merging two people cannot hand out a higher one. */
export interface KeptDevice {
  /** See `deviceOf`. */
  readonly id: string;
  role: KeptRole;
  /** The name that it last joined with. */
  sentName: string;
}

export interface KeptPerson extends PersonRecords {
  assist: boolean;
  devices: KeptDevice[];
}

/** What a room starts its next evening with. */
export interface RoomSettings {
  readonly kicks: NamedKick[];
  /** As in `RoomState`. */
  readonly unlocked: string[];
  readonly codeHidden: boolean;
  readonly onBoards: boolean;
}

/** All that a kept room remembers, but for its list of results. It is stored as JSON. */
export interface Memory {
  /** Rises when the link is replaced. */
  linkVersion: number;
  people: KeptPerson[];
  lastPersonId: number;
  matchCount: number;
  settings: RoomSettings;
  /** The last result counted from each recent evening, so that a write can be repeated. Newest last. */
  counted: { evening: string; number: number }[];
}

export type PersonLook = Pick<KeptPerson, 'name' | 'colour' | 'assist'>;

export interface PersonChange {
  readonly type: 'person';
  readonly device: string;
  /** For somebody new. */
  readonly look: PersonLook;
  /** What they have chosen. A colour or a numbered name that they were given for one evening is not remembered. */
  readonly chosen: Partial<PersonLook>;
  readonly sentName?: string;
  /** The version of the link that they came by. */
  readonly linkVersion?: number;
}

/** What happens in an open room. An evening is one opening of it. Applying a change twice does no harm. */
export type Change =
  | PersonChange
  | { readonly type: 'result'; readonly evening: string; readonly result: RoomResult }
  | { readonly type: 'room'; readonly settings: RoomSettings };

const REMEMBERED_EVENINGS = 20;

export function emptyMemory(): Memory {
  const settings = { kicks: [], unlocked: [], codeHidden: false, onBoards: true };
  return { linkVersion: 1, people: [], lastPersonId: 0, matchCount: 0, settings, counted: [] };
}

export function findDevice({ people }: Memory, id: string | undefined): [KeptPerson, KeptDevice] | [] {
  for (const person of people) {
    const device = person.devices.find((other) => other.id === id);
    if (device) return [person, device];
  }
  return [];
}

export function roleOf(memory: Memory, device: string | undefined): KeptRole {
  return findDevice(memory, device)[1]?.role ?? 'guest';
}

export function highestRole({ devices }: KeptPerson): KeptRole {
  return devices.reduce<KeptRole>((best, { role }) => (isAtLeast(role, best) ? role : best), 'guest');
}

export function raise(device: KeptDevice, role: KeptRole): void {
  if (!isAtLeast(device.role, role)) device.role = role;
}

export function applyChange(memory: Memory, change: Change): void {
  if (change.type === 'person') {
    notePerson(memory, change);
  } else if (change.type === 'room') {
    const unlocked = [...new Set([...memory.settings.unlocked, ...change.settings.unlocked])];
    memory.settings = { ...change.settings, unlocked };
  } else if (!isCounted(memory, change.evening, change.result)) {
    const others = memory.counted.filter(({ evening }) => evening !== change.evening);
    memory.counted = [...others, { evening: change.evening, number: change.result.number }].slice(-REMEMBERED_EVENINGS);
    countResult(memory, change.result);
  }
}

function isCounted({ counted }: Memory, evening: string, { number }: RoomResult): boolean {
  return counted.some((last) => last.evening === evening && last.number >= number);
}

function notePerson(memory: Memory, { device: id, look, chosen, sentName, linkVersion }: PersonChange): void {
  const [person, device] = findOrAdd(memory, id, look);
  if (!person || !device) return;
  Object.assign(person, chosen);
  device.sentName = sentName ?? device.sentName;
  if (linkVersion === memory.linkVersion) raise(device, 'regular');
}

/** When the list is full, only a guest who never played makes way. */
function findOrAdd(memory: Memory, id: string, look: PersonLook): [KeptPerson, KeptDevice] | [] {
  const known = findDevice(memory, id);
  if (known.length > 0) return known;
  if (memory.people.length >= MAX_KEPT_PEOPLE) {
    const passerBy = memory.people.findIndex((other) => other.matchCount === 0 && highestRole(other) === 'guest');
    if (passerBy < 0) return [];
    memory.people.splice(passerBy, 1);
  }
  const device: KeptDevice = { id, role: 'guest', sentName: look.name };
  const records = { matchCount: 0, wins: {}, bests: [], ahead: {} };
  const person = { id: ++memory.lastPersonId, ...look, devices: [device], ...records };
  memory.people.push(person);
  return [person, device];
}

function countResult(memory: Memory, { game, kind, difficulty, isCooperative, players }: RoomResult): void {
  if (kind !== 'cup') memory.matchCount++;
  if (kind === 'warmUp' || kind === 'interrupted') return;
  const known = players.flatMap((player) => {
    const look = { name: player.name, colour: player.colour, assist: false };
    const [person, device] = player.device ? findOrAdd(memory, player.device, look) : [];
    return person && device ? [{ ...player, person, device }] : [];
  });
  // Somebody who played on two devices counts once, with the better place.
  const entrants = known.filter(({ person }, index) => known.findIndex((other) => other.person === person) === index);
  for (const { person, hasWon, score, place } of entrants) {
    if (hasWon && kind !== 'round') addCount(person.wins, game, 1);
    if (kind === 'cup') continue;
    person.matchCount++;
    if (kind === 'match' && score > 0) noteBest(person, { game, difficulty, score });
    if (isCooperative) continue;
    for (const other of entrants) if (other.place > place) addAhead(person, game, other.person.id, 1);
  }
  const stayed = known.filter(({ hasLeft }) => !hasLeft).map(({ device }) => device);
  if (stayed.some(({ role }) => role !== 'guest')) for (const device of stayed) raise(device, 'regular');
}

export function addCount<Key extends string | number>(counts: Record<Key, number>, key: Key, count: number): void {
  counts[key] = (counts[key] ?? 0) + count;
}

export function addAhead(person: KeptPerson, game: string, otherId: number, count: number): void {
  person.ahead[game] ??= {};
  addCount(person.ahead[game], otherId, count);
}

export function noteBest(person: KeptPerson, best: PersonalBest): void {
  const old = person.bests.find(({ game, difficulty }) => game === best.game && difficulty === best.difficulty);
  if (!old || old.score < best.score) person.bests = [...person.bests.filter((other) => other !== old), best];
}
