import * as z from 'zod/mini';
import { COUNTDOWN_TICKS } from '../protocol/timing.ts';
import { MAX_SEATS_PER_MATCH } from '../sim/world-view.ts';

export const MAX_MARKS = 1000;

/** Control characters stay out, since the command line prints these. */
const text = z.string().check(z.maxLength(400), z.regex(/^\P{Cc}*$/u));
const count = z.int().check(z.minimum(0));
const perSeat = <T extends z.ZodMiniType>(item: T): z.ZodMiniArray<T> =>
  z.array(item).check(z.maxLength(MAX_SEATS_PER_MATCH));

const player = z.object({
  name: text,
  colour: count.check(z.maximum(255)),
  bot: z.boolean(),
  away: z.boolean(),
  assist: z.optional(z.boolean()),
  loadout: z.optional(text),
});
const mark = z.object({ type: z.enum(['down', 'boss']), tick: z.int(), seat: z.int() });
const result = z.object({
  outcome: z.enum(['won', 'lost', 'stopped']),
  score: z.number(),
  ticks: count,
  /** By seat. */
  scores: perSeat(z.number()),
});

/** With its input log, this is all that it takes to simulate a match. */
export const setupSchema = z.object({
  game: text,
  rulesVersion: count,
  seed: z.number(),
  /** Only for a daily match. The maximum is the end of the year 9999. */
  day: z.optional(count.check(z.maximum(2_932_896))),
  options: z.record(text, text),
  limitTicks: count,
  countdownTicks: count.check(z.maximum(10 * COUNTDOWN_TICKS)),
  /** By seat. Those after the first `starters` joined late. */
  players: perSeat(player),
  starters: count,
});

/** What can be said of a match without playing it: who played what, and how it ended. */
export const headerSchema = z
  .object({
    ...setupSchema.shape,
    /** The version of Wingmates that recorded it. */
    release: text,
    playedAt: z.iso.datetime(),
    result,
    marks: z.array(mark).check(z.maxLength(MAX_MARKS)),
  })
  .check(z.refine(({ players, result }) => players.length === result.scores.length));

export type ReplayHeader = z.infer<typeof headerSchema>;
export type RecordedSetup = z.infer<typeof setupSchema>;
export type RecordedPlayer = z.infer<typeof player>;
export type Moment = z.infer<typeof mark>;
export type ReplayResult = z.infer<typeof result>;
