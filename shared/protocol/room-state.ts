import { type SchemaType, schema, t } from '@colyseus/schema';
import type { KeptWarning } from './kept.ts';
import { MatchSchema } from './match-schema.ts';
import type { OffBoards } from './off-boards.ts';

export const MAX_PLAYERS = 8;
export const MAX_WATCHERS = 24;
/** On one connection. A big screen does not count. */
export const MAX_COUCH_PLAYERS = 4;
/** The highest number by which a browser can tell its couch players apart. */
export const MAX_PLAYER_NUMBER = 0xffff;
export const COLOUR_COUNT = 8;
/** What the host selects, in place of a game's id, to play the party cup. */
export const PARTY_CUP = 'cup';
export const MAX_CUP_ROUNDS = 10;
export const NOT_SEATED = -1;

/** A `watcher` waits for a free place among the players. A `screen` only ever watches. */
export type Role = 'player' | 'watcher' | 'screen';

export const Member = schema(
  {
    /** Its key in `members`. A person keeps it for as long as the room lasts, also over leaving. */
    id: t.string().default(''),
    /** The session id of its socket, which is how a client finds itself. Empty while its place is being held. */
    connection: t.string().default(''),
    name: t.string().default(''),
    colour: t.uint8().default(0),
    role: t.string<Role>().default('player'),
    bot: t.boolean().default(false),
    ready: t.boolean().default(false),
    /** Its own switch. It applies from the next match on. */
    assist: t.boolean().default(false),
    /** Its index in `match.seats`. */
    seat: t.int8().default(NOT_SEATED),
    /** The member whose connection it shares. Empty if the connection is its own. */
    leadId: t.string().default(''),
    /** Which of its browser's players it is. */
    player: t.uint16().default(0),
    /** A couch player whose gamepad is missing. Its place is held, as if it had lost its connection. */
    unplugged: t.boolean().default(false),
  },
  'Member',
);
export type Member = SchemaType<typeof Member>;

/** One row of a cup's table. It is a copy, so that the final table outlasts the members in it. */
export const CupStanding = schema(
  {
    memberId: t.string().default(''),
    name: t.string().default(''),
    colour: t.uint8().default(0),
    bot: t.boolean().default(false),
    /** Whether they have had the assist in any round. */
    assist: t.boolean().default(false),
    points: t.uint8().default(0),
    /** The points that the last round added. */
    gain: t.uint8().default(0),
    /** From 1. Equal points share a place, and the next is skipped. */
    place: t.uint8().default(0),
  },
  'CupStanding',
);
export type CupStanding = SchemaType<typeof CupStanding>;

/** One player's line on the screen that follows a match, a round or a cup. */
export const Award = schema(
  {
    /** Whose it is. A player who has left has only a seat, and an award for a whole cup has only a member. */
    memberId: t.string().default(''),
    seat: t.int16().default(NOT_SEATED),
    // As in `ChosenAward`.
    id: t.string().default(''),
    gameId: t.string().default(''),
    isGamesOwn: t.boolean().default(false),
    value: t.number().default(0),
    isBest: t.boolean().default(false),
  },
  'Award',
);
export type Award = SchemaType<typeof Award>;

/** What one person or bot has won since the room opened. */
export const TallyRow = schema(
  {
    memberId: t.string().default(''),
    name: t.string().default(''),
    colour: t.uint8().default(0),
    bot: t.boolean().default(false),
    /** By game id, or `PARTY_CUP`. */
    wins: t.map('number'),
  },
  'TallyRow',
);
export type TallyRow = SchemaType<typeof TallyRow>;

/** What waits because the server has no capacity for it: the next match, or a bot added to the running one. */
export type BusyReason = '' | 'start' | 'bot';

/** `match` covers the countdown too. `standings` comes between the rounds of a cup, and `podium` after the last. */
export type RoomPhase = 'lobby' | 'match' | 'result' | 'standings' | 'podium';

/** What ended a match early: an error in the server's code, a damaged journal, or an upgrade that changed its rules. */
export type Interruption = '' | 'error' | 'damaged' | 'upgrade';

export type SaveStatus = 'none' | 'saving' | 'saved' | 'failed';

/** Whether the last match was saved, and where it ranks. */
export const SaveResult = schema(
  {
    status: t.string<SaveStatus>().default('none'),
    replayId: t.string().default(''),
    /** Its place on its all-time board, from 1, or 0 if it is on none. */
    rank: t.number().default(0),
    /** These two say which of the game's boards that is. */
    difficulty: t.string().default(''),
    players: t.uint8().default(0),
    offBoards: t.string<OffBoards>().default(''),
  },
  'SaveResult',
);
export type SaveResult = SchemaType<typeof SaveResult>;

export const RoomState = schema(
  {
    // Children come first: @colyseus/schema 5.0 misreads a replaced child at field number 21. A test guards this.
    /** The present match. It stays until the lobby, since its final state is the result. */
    match: t.ref(MatchSchema).optional(),
    saveResult: SaveResult,
    phase: t.string<RoomPhase>().default('lobby'),
    hostId: t.string().default(''),
    /** The permanent host. It differs from `hostId` while they are disconnected and there is a temporary host. */
    ownerId: t.string().default(''),
    members: t.map(Member),
    /** The names of the kicked, by member id. A big screen's is empty. */
    kicked: t.map('string'),
    /** A game's id, or `PARTY_CUP`. */
    selection: t.string().default(''),
    /** Every option that the host can set for the selected game, defaults included. */
    options: t.map('string'),
    locked: t.boolean().default(false),
    codeHidden: t.boolean().default(false),
    /** Whether this room's names and scores go on the server's boards. */
    onBoards: t.boolean().default(true),
    /** Why the next match would stay off the boards. */
    offBoards: t.string<OffBoards>().default(''),
    busy: t.string<BusyReason>().default(''),
    /** The games that the host picked for the cup, in order. Empty means a shuffle. */
    cupPicks: t.array('string'),
    /** The rounds of the running cup, and the index of the present or last one. Empty outside a cup. */
    cupRounds: t.array('string'),
    cupRound: t.uint8().default(0),
    /** Between rounds: the games from which the next is picked, who picks, and whether they have. */
    cupChoices: t.array('string'),
    cupPickerId: t.string().default(''),
    cupPicked: t.boolean().default(false),
    /** For the last match or round, or at the podium for the whole cup. */
    awards: t.array(Award),
    /** Where the last match's best ten seconds begin. */
    highlightTick: t.number().default(0),
    /** Best first. It does not change at the podium. */
    standings: t.array(CupStanding),
    /** The replay id of each finished round, or an empty string while that is not saved. */
    cupReplays: t.array('string'),
    /** Whole seconds until a paused match goes on, or 0 if it is not about to. */
    resumeSeconds: t.uint8().default(0),
    /** Whole seconds until the standings move on by themselves. */
    secondsLeft: t.uint8().default(0),
    /** Most wins first. A change replaces every row. */
    tally: t.array(TallyRow),
    /** Empty unless the room is kept. */
    keptName: t.string().default(''),
    /** Rises when the link or anybody's role changes. Each member then asks what they may now know. */
    keptRevision: t.number().default(0),
    keptWarning: t.string<KeptWarning>().default(''),
    /** How long this server holds a disconnected member's place. */
    holdSeconds: t.number().default(0),
    /** The values of locked options that this room's matches have reached. `party/unlocks.ts` reads and writes them. */
    unlocked: t.array('string'),
    /** The server has restarted, and the match or cup waits for its players to return. */
    awaitsPlayers: t.boolean().default(false),
    /** Why the last match could not go on, and its replay once that is saved. */
    interruption: t.string<Interruption>().default(''),
    interruptedReplayId: t.string().default(''),
  },
  'RoomState',
);
export type RoomState = SchemaType<typeof RoomState>;

/** A person who can play just now. */
export function isPresent({ connection, unplugged }: Member): boolean {
  return connection !== '' && !unplugged;
}

/** Everybody who shares this member's connection, with its lead first. */
export function couchOf({ members }: RoomState, member: Member): [Member, ...Member[]] {
  const lead = members.get(member.leadId) ?? member;
  return [lead, ...[...members.values()].filter(({ leadId }) => leadId === lead.id)];
}

/** Neither the permanent nor the temporary host. Only such a member can be kicked, or made host. */
export function isOrdinaryMember({ hostId, ownerId }: RoomState, { id }: Member): boolean {
  return id !== hostId && id !== ownerId;
}
