import {
  isAtLeast,
  type KeptProblem,
  type KeptRole,
  MAX_DEVICES_PER_PERSON,
  mayMergeAway,
} from '../../protocol/kept.ts';
import type { KeptRequest } from '../../protocol/kept-requests.ts';
import { addAhead, addCount, highestRole, type KeptPerson, type Memory, noteBest, raise } from './memory.ts';

export type PeopleEdit = Extract<KeptRequest, { type: 'setRole' | 'merge' | 'forget' }>;

export interface Editor {
  readonly role: KeptRole;
  readonly isHost: boolean;
}

/** Changes nothing if it returns a problem. */
export function editPeople(memory: Memory, edit: PeopleEdit, { role, isHost }: Editor): KeptProblem | undefined {
  if (!isAtLeast(role, isHost ? 'regular' : 'keeper')) return 'notAllowed';
  const person = memory.people.find(({ id }) => id === edit.personId);
  if (!person) return 'personNotFound';
  const theirRole = highestRole(person);
  if (edit.type === 'merge') {
    const into = memory.people.find(({ id }) => id === edit.intoId);
    if (!into || into === person) return 'personNotFound';
    if (!mayMergeAway(role, theirRole)) return 'notAllowed';
    if (into.devices.length + person.devices.length > MAX_DEVICES_PER_PERSON) return 'tooManyDevices';
    merge(memory, person, into, isAtLeast(role, highestRole(into)) ? highestRole(into) : role);
  } else if (edit.type === 'forget') {
    if (!isAtLeast(role, 'keeper') || isAtLeast(theirRole, role)) return 'notAllowed';
    remove(memory, person);
  } else {
    const concernsKeeper = edit.role === 'keeper' || theirRole === 'keeper';
    if (theirRole === 'founder' || (concernsKeeper && role !== 'founder')) return 'notAllowed';
    for (const device of person.devices) device.role = edit.role;
  }
  return undefined;
}

/** A regular who is not here becomes a guest, or a five-letter code would give them the new link. */
export function noteNewLink(memory: Memory, presentDevices: readonly string[]): void {
  memory.linkVersion++;
  for (const device of memory.people.flatMap(({ devices }) => devices)) {
    if (device.role === 'regular' && !presentDevices.includes(device.id)) device.role = 'guest';
  }
}

function merge(memory: Memory, from: KeptPerson, into: KeptPerson, grantedRole: KeptRole): void {
  for (const device of from.devices) raise(device, grantedRole);
  into.devices.push(...from.devices);
  into.matchCount += from.matchCount;
  for (const [game, count] of Object.entries(from.wins)) addCount(into.wins, game, count);
  for (const best of from.bests) noteBest(into, best);
  const renamed = (id: number): number => (id === from.id ? into.id : id);
  for (const person of memory.people) {
    const winner = person === from ? into : person;
    for (const [game, counts] of Object.entries(person.ahead)) {
      for (const [id, count] of Object.entries(counts)) {
        const loserId = renamed(Number(id));
        const moves = person === from || Number(id) === from.id;
        if (moves && loserId !== winner.id) addAhead(winner, game, loserId, count);
      }
    }
  }
  remove(memory, from);
}

function remove(memory: Memory, person: KeptPerson): void {
  memory.people = memory.people.filter((other) => other !== person);
  for (const { ahead } of memory.people) for (const counts of Object.values(ahead)) delete counts[person.id];
}
