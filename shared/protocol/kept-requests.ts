import { z } from 'zod';

const personId = z.int().min(0);

/** What a member can ask about keeping the room. They go over HTTP, since each has an answer for the sender alone. */
export const KeptRequest = z.discriminatedUnion('type', [
  z.object({ type: z.literal('keep'), name: z.string() }),
  z.object({ type: z.literal('access') }),
  z.object({ type: z.literal('history') }),
  z.object({ type: z.literal('more'), list: z.enum(['cups', 'matches']), skip: z.int32().min(0) }),
  z.object({ type: z.literal('rename'), name: z.string() }),
  z.object({ type: z.literal('setRole'), personId, role: z.enum(['regular', 'keeper']) }),
  z.object({ type: z.literal('merge'), personId, intoId: personId }),
  z.object({ type: z.literal('forget'), personId }),
  z.object({ type: z.literal('dropOlderHalf') }),
  z.object({ type: z.literal('replaceLink') }),
  z.object({ type: z.literal('delete') }),
]);
export type KeptRequest = z.infer<typeof KeptRequest>;
