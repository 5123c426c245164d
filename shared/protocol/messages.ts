// Types only, which keeps zod out of the page's first load.
export type { AddPlayer, Command, HostCommand, JoinOptions, MemberCommand } from './requests.ts';

export const ROOM_NAME = 'game';
/** Raise it when the state or a message changes shape. */
export const PROTOCOL_VERSION = 4;

/**
 * The types of the room's messages. Clients send raw bytes: inputs as in `encodeInputs` or `encodeCouchInputs`, and
 * commands as JSON.
 */
export const Channel = { input: 0, command: 1, emote: 2, notice: 3, couchInput: 4, couchRefusal: 5 } as const;
export type InputChannel = typeof Channel.input | typeof Channel.couchInput;

/** Why a couch player was not added. `inRoom` means that this player is connected in another tab. */
export type CouchProblem = 'couchFull' | 'inRoom' | 'kicked' | 'roomFull' | 'roomLocked' | 'tooManyRequests';

export interface CouchRefusal {
  player: number;
  problem: CouchProblem;
}

export const EMOTES = ['hello', 'nice', 'oops', 'help', 'wait', 'go'] as const;
export type Emote = (typeof EMOTES)[number];

export interface EmoteMessage {
  memberId: string;
  emote: Emote;
}

/** The answer to `api/info`. */
export interface ServerInfo {
  version: string;
  /** Changes whenever the served page does. */
  build: string;
  needsPassword: boolean;
  /** Where friends can reach this server. Told only to a browser on the server's own machine. */
  lanUrls: string[];
}
