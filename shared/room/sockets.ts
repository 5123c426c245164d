import type { Emote } from '../protocol/messages.ts';
import type { Member } from '../protocol/room-state.ts';

/** What a room needs from the code that owns the sockets. */
export interface Sockets {
  emote(member: Member, emote: Emote): void;
  kick(member: Member): void;
  /** A lead has gone, and its connection goes on for the others. */
  changeLead(from: Member, to: Member): void;
}
