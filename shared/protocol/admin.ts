import type { RoomPhase } from './room-state.ts';

// What the server and the admin page agree on. docs/admin.md lists the paths.

/** Carries the token where `Authorization` is taken, as by a proxy's basic auth. */
export const TOKEN_HEADER = 'X-Admin-Token';
/** In characters. It fits the line that a phone has above the field. */
export const MAX_NOTICE_LENGTH = 120;

export interface AdminRoom {
  readonly code: string;
  /** What the log calls it. */
  readonly id: string;
  /** The names of the people who play. */
  readonly players: readonly string[];
  readonly watchers: readonly string[];
  /** Those of the players and watchers whose place is being held. */
  readonly disconnected: readonly string[];
  readonly bots: number;
  readonly screens: number;
  /** The game being played, or else the one selected. */
  readonly game: string;
  readonly phase: RoomPhase;
  /** Empty unless the room is kept. */
  readonly keptName: string;
  readonly process: string;
}

export interface ProcessStatus {
  /** Its `PUBLIC_ADDRESS`, or else its id. */
  readonly name: string;
  readonly version: string;
  readonly health: 'ok' | 'stopping' | 'redisUnavailable';
  readonly uptimeSeconds: number;
  readonly loadPercent: number;
  readonly memoryBytes: number;
  readonly rooms: number;
  readonly maxRooms: number;
  readonly saves: { readonly waiting: number; readonly retries: number; readonly lost: number };
}

export interface Overview {
  readonly rooms: readonly AdminRoom[];
  readonly processes: readonly ProcessStatus[];
  /** False if a process may be missing, with its rooms. */
  readonly isComplete: boolean;
}

export interface NoticeResult {
  readonly rooms: number;
  readonly isComplete: boolean;
}

/** It leaves out the link, which would let its reader into the room. */
export interface KeptRoomSummary {
  readonly id: string;
  readonly name: string;
  readonly keptAtMs: number;
  readonly usedAtMs: number;
  readonly resultCount: number;
  readonly bytes: number;
}

export type AdminProblem =
  | 'adminClosed'
  | 'tokenWrong'
  | 'tooManyRequests'
  | 'badRequest'
  | 'notFound'
  | 'noticeEmpty'
  | 'noticeTooLong'
  | 'backupRunning'
  | 'backupFailed'
  | 'databaseUnavailable'
  | 'serverUnavailable';
