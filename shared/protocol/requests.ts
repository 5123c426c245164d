import { z } from 'zod';
import { SKILLS } from './bot-skill.ts';
import { EMOTES } from './messages.ts';
import { COLOUR_COUNT, MAX_CUP_ROUNDS, MAX_PLAYER_NUMBER } from './room-state.ts';

// The shapes of what clients send. Whether a request is allowed just now is decided by `RoomLogic`.

const id = z.string().max(128);
const playerNumber = z.int().min(0).max(MAX_PLAYER_NUMBER);

export const JoinOptions = z.object({
  /** Must equal the server's `compatibility`. */
  compatibility: z.string(),
  name: z.string(),
  /** The browser's secret. With `player` or `screen`, it says who this is. A room gets only its hash. */
  key: id.min(1),
  /** Tells apart the players who share a browser. The first is 0. */
  player: playerNumber.optional(),
  screen: z.boolean().optional(),
  /** Stays the same over a tab's reloads and reconnections. */
  tab: id.optional(),
  /** An automatic reconnect. It never creates a member, and never takes one over from another connected tab. */
  resume: z.boolean().optional(),
  /** A load-test client. Its matches stay off the boards. */
  loadTest: z.boolean().optional(),
  /** The seed that its recorded inputs are for. It counts only from a load-test client that is the first player. */
  loadTestSeed: z.uint32().optional(),
  /** The browser's remembered assist. It is set on arrival, since a late joiner gets a seat at once. */
  assist: z.boolean().optional(),
  /** For creating a room. It is checked and removed before the room sees the options. */
  password: z.string().optional(),
  /** The secret of a kept room's link. The server checks it, and gives the room `linkVersion` in its place. */
  link: z.string().optional(),
  linkVersion: z.int().optional(),
});
export type JoinOptions = z.infer<typeof JoinOptions>;

/** Adds a couch player to the sender's connection. */
const AddPlayer = z.object({
  type: z.literal('addPlayer'),
  player: playerNumber,
  name: z.string(),
  assist: z.boolean().optional(),
  /** A member on the same connection who leaves, and hands over the host role if they have it. Only in the lobby. */
  insteadOf: id.optional(),
});
export type AddPlayer = z.infer<typeof AddPlayer>;

/** The id of the member whom a command is for, who must be on the sender's connection. By default it is the lead. */
const from = id.optional();

export const MemberCommand = z.discriminatedUnion('type', [
  // Without `from`, it marks everybody on the connection.
  z.object({ type: z.literal('ready'), from, ready: z.boolean() }),
  z.object({ type: z.literal('assist'), from, assist: z.boolean() }),
  z.object({ type: z.literal('colour'), from, colour: z.int().min(0).lt(COLOUR_COUNT) }),
  z.object({ type: z.literal('rename'), from, name: z.string() }),
  z.object({ type: z.literal('emote'), from, emote: z.enum(EMOTES) }),
  z.object({ type: z.literal('unplugged'), from, unplugged: z.boolean() }),
  // One member leaves, and the others on the connection stay. The last one leaves by closing the socket.
  z.object({ type: z.literal('leave'), from }),
]);
export type MemberCommand = z.infer<typeof MemberCommand>;

const HostCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('select'), selection: id }),
  z.object({ type: z.literal('option'), key: id, value: id }),
  z.object({ type: z.literal('cupPicks'), games: z.array(id).max(MAX_CUP_ROUNDS) }),
  // From the lobby, or to play again from a result or podium, or to skip the rest of the standings.
  z.object({ type: z.literal('start') }),
  // Starts a practice match again at once.
  z.object({ type: z.literal('retry') }),
  z.object({ type: z.literal('lobby') }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('endMatch') }),
  // Goes to the podium, after ending the running round if there is one.
  z.object({ type: z.literal('endCup') }),
  z.object({ type: z.literal('addBot'), skill: z.enum(SKILLS) }),
  // Kicks a person, or removes a bot.
  z.object({ type: z.literal('remove'), memberId: id }),
  z.object({ type: z.literal('unkick'), memberId: id }),
  z.object({ type: z.literal('makeHost'), memberId: id }),
  z.object({ type: z.literal('lock'), locked: z.boolean() }),
  z.object({ type: z.literal('hideCode'), hidden: z.boolean() }),
  z.object({ type: z.literal('boards'), onBoards: z.boolean() }),
]);
export type HostCommand = z.infer<typeof HostCommand>;

export const Command = z.discriminatedUnion('type', [
  MemberCommand,
  HostCommand,
  AddPlayer,
  // The next round's game. Only the connection of the cup's picker may send it.
  z.object({ type: z.literal('pickGame'), game: id }),
]);
export type Command = z.infer<typeof Command>;
