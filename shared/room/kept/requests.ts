import { type History, isAtLeast, type KeptAccess, type KeptProblem, type ResultPage } from '../../protocol/kept.ts';
import type { KeptRequest } from '../../protocol/kept-requests.ts';
import { cleanRoomName } from '../../protocol/names.ts';
import type { Person } from '../person.ts';
import type { RoomLogic } from '../room-logic.ts';
import { editPeople, noteNewLink } from './edits.ts';
import { deviceOfMember, type KeptRoom } from './kept-room.ts';
import { findDevice, highestRole, roleOf } from './memory.ts';
import type { StoredRoom } from './store.ts';

export type KeptAnswer = KeptAccess | History | ResultPage | KeptProblem;

/** Answers a member's request about keeping the room. It rejects if the database fails. */
export function answerKeptRequest(logic: RoomLogic, person: Person, request: KeptRequest): Promise<KeptAnswer> {
  const { kept, roster, state } = logic;
  return kept.inTurn(async () => {
    const record = roster.findPerson(person);
    if (!record) return 'notAllowed';
    const device = deviceOfMember(record);
    const isHost = record.member.id === state.hostId;
    const stored = await kept.sync();
    if (!stored) return request.type === 'keep' ? keep(kept, request.name, isHost ? device : undefined) : 'notKept';

    const role = roleOf(stored.memory, device);
    // A second press of "Keep" finds the room kept, and is answered like the first.
    if (request.type === 'access' || request.type === 'keep') return accessOf(stored, device);
    if (role === 'guest') return 'notAllowed';
    if (request.type === 'history') return historyOf(kept, stored, device);
    if (request.type === 'more') return kept.store.page(stored.id, request.list, request.skip);

    if (request.type === 'setRole' || request.type === 'merge' || request.type === 'forget') {
      const moved = stored.memory.people.find(({ id }) => id === request.personId)?.devices.map(({ id }) => id) ?? [];
      let problem: KeptProblem | undefined;
      kept.adopt(
        await kept.store.edit(stored.id, ({ memory }) => {
          problem = editPeople(memory, request, { role, isHost });
        }),
      );
      if (problem) return problem;
      if (request.type === 'merge') {
        for (const other of roster.people) if (moved.includes(deviceOfMember(other) ?? '')) kept.dress(other);
        logic.reconcile();
      }
    } else {
      const problem = isAtLeast(role, 'keeper') ? await manage(kept, stored.id, request) : 'notAllowed';
      if (problem) return problem;
    }
    return accessOf(await kept.sync(), device);
  });
}

async function keep(kept: KeptRoom, typedName: string, hostDevice: string | undefined): Promise<KeptAnswer> {
  const name = cleanRoomName(typedName);
  if (!hostDevice) return 'notAllowed';
  if (!name) return 'nameNeeded';
  const stored = await kept.keep(name, hostDevice);
  return stored ? accessOf(stored, hostDevice) : 'tooManyKeptRooms';
}

async function manage(
  kept: KeptRoom,
  id: string,
  request: Extract<KeptRequest, { type: 'rename' | 'replaceLink' | 'dropOlderHalf' | 'delete' }>,
): Promise<KeptProblem | undefined> {
  const { store } = kept;
  if (request.type === 'rename') {
    const name = cleanRoomName(request.name);
    if (!name) return 'nameNeeded';
    await store.edit(id, (room) => Object.assign(room, { name }));
  } else if (request.type === 'replaceLink') {
    await store.edit(id, ({ memory }) => noteNewLink(memory, kept.presentDevices));
  } else if (request.type === 'dropOlderHalf') {
    await store.dropOlderHalf(id);
  } else {
    await store.delete(id);
  }
  return undefined;
}

function accessOf(stored: StoredRoom | undefined, device: string | undefined): KeptAccess {
  const role = stored ? roleOf(stored.memory, device) : 'guest';
  return { role, link: role === 'guest' ? undefined : stored?.link };
}

async function historyOf(kept: KeptRoom, stored: StoredRoom, device: string | undefined): Promise<History> {
  const { id, keptAtMs, memory } = stored;
  const present = kept.presentDevices;
  const [you] = findDevice(memory, device);
  const people = memory.people.map((person) => {
    const { devices, assist: _assist, ...records } = person;
    const isHere = devices.some((other) => present.includes(other.id));
    return { ...records, role: highestRole(person), isHere, isYou: person === you };
  });
  const [cups, matches] = await Promise.all([kept.store.page(id, 'cups', 0), kept.store.page(id, 'matches', 0)]);
  return { keptAtMs, matchCount: memory.matchCount, people, cups, matches };
}
