import { decodeCouchInputs, decodeInputs, type SeatInputs } from '../protocol/input.ts';
import { Channel, type CouchProblem, type InputChannel } from '../protocol/messages.ts';
import { MAX_COUCH_PLAYERS, type Member, NOT_SEATED, type RoomState } from '../protocol/room-state.ts';
import type { Person } from './person.ts';
import type { MemberRecord, Roster } from './roster.ts';

// A couch is the members on one connection. Its lead is the one whom the connection joined as.

/** Whether the member is on the connection of this lead. */
export function isLedBy(lead: Member, member: Member | undefined): member is Member {
  return member === lead || member?.leadId === lead.id;
}

/** What stops a connection from taking one more player, besides what would stop anybody from joining. */
export function whyNotAdded(
  state: RoomState,
  roster: Roster,
  lead: Member,
  person: Person,
  leaver: MemberRecord | undefined,
): CouchProblem | undefined {
  const couch = roster.couchOf(lead).filter((record) => record !== leaver);
  const existing = roster.findPerson(person);
  if (existing?.member.connection) return 'inRoom';
  if (couch.filter(({ member }) => member.role !== 'screen').length >= MAX_COUCH_PLAYERS) return 'couchFull';
  // Otherwise somebody who was kicked would be back with the next press, under another name.
  const isBarred = !existing && roster.kicks.touches(person.browser) && !isLedBy(lead, state.members.get(state.hostId));
  return isBarred ? 'kicked' : undefined;
}

/** Undefined if the packet is malformed. One that names no seat is for the lead's. */
export function readInputs(
  lead: Member,
  channel: InputChannel,
  packet: Uint8Array,
  { serial, tick }: { serial: number; tick: number },
): SeatInputs[] | undefined {
  if (channel === Channel.couchInput) return decodeCouchInputs(packet, serial, tick);
  const { seat } = lead;
  if (seat === NOT_SEATED) return [];
  const inputs = decodeInputs(packet, serial, tick);
  return inputs && [{ seat, inputs }];
}

export function ownsSeat({ members }: RoomState, lead: Member, seat: number): boolean {
  if (lead.seat === seat) return true;
  for (const member of members.values()) if (member.seat === seat) return member.leadId === lead.id;
  return false;
}
