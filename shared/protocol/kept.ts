import type { Outcome } from './match-state.ts';

// What the page and the server agree on about kept rooms. docs/rooms.md gives the rules.

/** The query parameter of a kept room's link. */
export const LINK_PARAMETER = 'crew';
/** What a client joins in place of a code, with the link's secret among its options. */
export const BY_LINK = 'link';

export const MAX_KEPT_PEOPLE = 200;
export const MAX_DEVICES_PER_PERSON = 20;
export const MAX_KEPT_RESULTS = 20_000;
export const MAX_KEPT_MEGABYTES = 1024;
export const MAX_LINKS_PER_LOOKUP = 20;
export const HISTORY_PAGE_SIZE = 30;

/** Each may do all that those before it may. The founder is whoever kept the room. */
const KEPT_ROLES = ['guest', 'regular', 'keeper', 'founder'] as const;
export type KeptRole = (typeof KEPT_ROLES)[number];

export function isAtLeast(role: KeptRole, least: KeptRole): boolean {
  return KEPT_ROLES.indexOf(role) >= KEPT_ROLES.indexOf(least);
}

/** Why a kept room is not storing everything just now. */
export type KeptWarning = '' | 'notSaving' | 'historyFull' | 'storageFull' | 'peopleFull';

/** Why a request about a kept room was refused, besides the usual problems. */
export type KeptProblem =
  'notAllowed' | 'notKept' | 'nameNeeded' | 'tooManyKeptRooms' | 'tooManyDevices' | 'personNotFound';

export interface ResultPlayer {
  readonly name: string;
  readonly colour: number;
  readonly bot: boolean;
  /** In a cup, the points. */
  readonly score: number;
  readonly place: number;
  readonly hasWon: boolean;
  readonly hasLeft: boolean;
}

/** A finished match or cup. */
export interface PastResult<Player = ResultPlayer> {
  /** A game's id, or `PARTY_CUP`. */
  readonly game: string;
  /**
   * A `warmUp` is practice, or a match that ended in its countdown. An `interrupted` match could not go on, and only
   * its replay has its scores. Neither counts for anything.
   */
  readonly kind: 'match' | 'round' | 'cup' | 'warmUp' | 'interrupted';
  readonly isCooperative: boolean;
  /** Empty for a game that has none. */
  readonly difficulty: string;
  readonly outcome: Outcome;
  readonly score: number;
  /** Milliseconds since 1970. */
  readonly playedAtMs: number;
  /** Empty for a cup, and for a match whose replay is not stored. */
  readonly replayId: string;
  /** Best first. */
  readonly players: readonly Player[];
}

/** A merge ends one of its two people for good, so only the founder may do that to a keeper or to the founder. */
export function mayMergeAway(editorRole: KeptRole, personRole: KeptRole): boolean {
  return editorRole === 'founder' || !isAtLeast(personRole, 'keeper');
}

export interface PersonalBest {
  readonly game: string;
  readonly difficulty: string;
  readonly score: number;
}

export interface PersonRecords {
  readonly id: number;
  name: string;
  colour: number;
  matchCount: number;
  /** By game id, or `PARTY_CUP`. */
  wins: Record<string, number>;
  bests: PersonalBest[];
  /** How often they finished ahead of each other person, by game id and then by that person's id. */
  ahead: Record<string, Record<number, number>>;
}

export interface HistoryPerson extends PersonRecords {
  readonly role: KeptRole;
  readonly isHere: boolean;
  readonly isYou: boolean;
}

export interface ResultPage {
  /** Newest first. */
  readonly results: readonly (PastResult & { readonly id: string })[];
  readonly hasMore: boolean;
}

export interface History {
  readonly keptAtMs: number;
  readonly matchCount: number;
  readonly people: readonly HistoryPerson[];
  readonly cups: ResultPage;
  readonly matches: ResultPage;
}

/** What one member may know of the kept room. A guest gets no link. */
export interface KeptAccess {
  readonly role: KeptRole;
  readonly link?: string;
}

const LINK_IN_TEXT = new RegExp(`(?:^|(?:[?&]|%3F)${LINK_PARAMETER}(?:=|%3D))([0-9a-f]{32})(?![0-9a-z])`, 'i');

/** The secret in a link, or in a message that holds one, in any case and with any punctuation after it. */
export function parseLink(text: string): string | undefined {
  return LINK_IN_TEXT.exec(text.replace(/\p{Cf}/gu, '').trim())?.[1]?.toLowerCase();
}
