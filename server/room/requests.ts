import { z } from 'zod';
import { compatibility } from '../../shared/modes/compatibility.ts';
import { MAX_CUP_ROUNDS } from '../../shared/party/cup.ts';
import { type Command, EMOTES, type JoinOptions } from '../../shared/protocol/messages.ts';
import { COLOUR_COUNT } from '../../shared/protocol/room-state.ts';
import { SKILLS } from '../../shared/sim/mode.ts';

// The shapes of what clients send. Whether a request is allowed just now is for the lobby to say.

const id = z.string().max(128);

const joinOptions: z.ZodType<JoinOptions> = z.object({
  compatibility: z.string(),
  name: z.string(),
  key: id.min(1),
  resume: z.boolean().optional(),
  device: id.optional(),
  screen: z.boolean().optional(),
  loadTest: z.boolean().optional(),
});

const command: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('colour'), colour: z.int().min(0).lt(COLOUR_COUNT) }),
  z.object({ type: z.literal('rename'), name: z.string() }),
  z.object({ type: z.literal('emote'), emote: z.enum(EMOTES) }),
  z.object({ type: z.literal('select'), selection: id }),
  z.object({ type: z.literal('option'), key: id, value: id }),
  z.object({ type: z.literal('cupPicks'), games: z.array(id).max(MAX_CUP_ROUNDS) }),
  z.object({ type: z.literal(['start', 'retry', 'lobby', 'endMatch']) }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('addBot'), skill: z.enum(SKILLS) }),
  z.object({ type: z.literal(['remove', 'makeHost']), memberId: id }),
  z.object({ type: z.literal('lock'), locked: z.boolean() }),
  z.object({ type: z.literal('hideCode'), hidden: z.boolean() }),
  z.object({ type: z.literal('boards'), onBoards: z.boolean() }),
]);

export function readJoinOptions(sent: unknown): JoinOptions | 'outdated' | 'badRequest' {
  // Another release's options may have another shape, so its version is looked at first.
  const theirs = (sent as Partial<JoinOptions> | null | undefined)?.compatibility;
  if (typeof theirs === 'string' && theirs !== compatibility) return 'outdated';
  return joinOptions.safeParse(sent).data ?? 'badRequest';
}

export function readCommand(json: string): Command | undefined {
  try {
    return command.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
