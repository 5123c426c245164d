import type { Skill } from '../sim/mode.ts';

export const ROOM_NAME = 'game';
/** Raise it when the state or a message changes shape. */
export const PROTOCOL_VERSION = 1;

/** The types of the three room messages. Clients send raw bytes: inputs as in `encodeInputs`, commands as JSON. */
export const Channel = { input: 0, command: 1, emote: 2 } as const;

export interface JoinOptions {
  /** Must equal the server's `compatibility`. */
  compatibility: string;
  name: string;
  /** A secret of the client's own making. Joining with it again takes the same place back. */
  key: string;
  /** Only take a held place back. Without one, fail with `seatExpired` rather than join as somebody new. */
  resume?: boolean;
  /** Stays the same across a browser's tabs, so that a kicked player cannot simply rejoin. */
  device?: string;
  screen?: boolean;
  /** A load-test client. Its matches stay off the boards. */
  loadTest?: boolean;
  password?: string;
}

export const EMOTES = ['hello', 'nice', 'oops', 'help', 'wait', 'go'] as const;
export type Emote = (typeof EMOTES)[number];

export interface EmoteMessage {
  memberId: string;
  emote: Emote;
}

export type MemberCommand =
  | { type: 'ready'; ready: boolean }
  | { type: 'colour'; colour: number }
  | { type: 'rename'; name: string }
  | { type: 'emote'; emote: Emote };

export type HostCommand =
  | { type: 'select'; selection: string }
  | { type: 'option'; key: string; value: string }
  | { type: 'cupPicks'; games: string[] }
  /** From the lobby, or to play again from a result or podium, or to skip the rest of the standings. */
  | { type: 'start' }
  /** Starts a practice match again at once. */
  | { type: 'retry' }
  | { type: 'lobby' }
  | { type: 'pause'; paused: boolean }
  | { type: 'endMatch' }
  | { type: 'addBot'; skill: Skill }
  /** Kicks a person, or removes a bot. */
  | { type: 'remove'; memberId: string }
  | { type: 'makeHost'; memberId: string }
  | { type: 'lock'; locked: boolean }
  | { type: 'hideCode'; hidden: boolean }
  | { type: 'boards'; onBoards: boolean };

export type Command = MemberCommand | HostCommand;

/** The answer to `api/info`. */
export interface ServerInfo {
  version: string;
  /** Changes whenever the served page does. */
  build: string;
  needsPassword: boolean;
  /** Where friends can reach this server. Told only to a browser on the server's own machine. */
  lanUrls: string[];
}
