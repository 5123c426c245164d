import { type NextFunction, type Request, type Response, Router } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { findRulesVersion } from '../../shared/games/earlier-rules.ts';
import { allRules } from '../../shared/games/registry.ts';
import { boardOptionSpecs, boardOptionsOf } from '../../shared/party/board-options.ts';
import { MAX_PLAYERS } from '../../shared/protocol/room-state.ts';
import { dayOf, PERIODS, REPLAY_EXTENSION, REPLAY_ID } from '../../shared/replay/api.ts';
import type { GameOptions, GameRules } from '../../shared/sim/game-rules.ts';
import { RULESET_OPTION } from '../../shared/sim/party-options.ts';
import { gameIdOf } from '../base/game-name.ts';
import { wholeNumber } from '../base/whole-number.ts';
import type { ArchiveReader } from '../store/archive.ts';
import { dateOf } from '../store/board-variant.ts';

const LOG_EVERY_MS = 10_000;

/** An optional query parameter. Case and surrounding spaces are ignored, and an empty value counts as absent. */
function filter<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> {
  return z.preprocess((value) => (typeof value === 'string' ? tidy(value) || undefined : value), schema.optional());
}

function count(name: string, max: number): z.ZodType<number, string> {
  return wholeNumber(1, max, `${name} must be a whole number from 1 to ${max}.`);
}

const filters = z.object({
  difficulty: filter(z.string({ error: 'Give one difficulty.' }).regex(/^[\w-]{1,40}$/, 'That is no difficulty.')),
  players: filter(count('players', MAX_PLAYERS)),
  period: filter(z.enum(PERIODS, { error: `period must be one of: ${PERIODS.join(', ')}.` })),
  day: filter(z.iso.date({ error: 'day must be a date, such as 2027-01-31.' })),
  rules: filter(count('rules', 1_000_000)),
});

/** A parameter for each option that chooses a board. A game without party rules has only its original ones. */
function boardOptionFilters(game: GameRules): z.ZodType<Partial<GameOptions>> {
  const specs = { ruleset: { values: [RULESET_OPTION.default] }, ...Object.fromEntries(boardOptionSpecs(game)) };
  const shape = Object.entries(specs).map(([key, { values }]) => {
    const error = `For ${game.id}, ${key} must be one of: ${values.join(', ')}.`;
    return [key, filter(z.enum(values, { error }))] as const;
  });
  return z.object(Object.fromEntries(shape));
}

/** Serves `/api/leaderboard/:game` and `/api/replays/:id`. */
export function archiveRouter(archive: ArchiveReader, log: Logger): Router {
  const router = Router();
  let loggedAtMs = 0;

  router.get('/api/leaderboard/:game', async (request, response) => {
    const game = allRules.find(({ id }) => gameIdOf(id) === gameIdOf(request.params.game));
    if (!game) return refuse(response, 404, `No such game. Choose from: ${allRules.map(({ id }) => id).join(', ')}.`);
    const parsed = filters.safeParse(request.query);
    if (!parsed.success) return refuse(response, 400, parsed.error.issues[0]?.message);

    const { rules = game.rulesVersion, day, ...rest } = parsed.data;
    const rulesVersion = findRulesVersion(game.id, rules)?.boardVersion ?? rules;
    const difficulties = game.options.difficulty?.values ?? [];
    // Older rules may have had other difficulties.
    if (rest.difficulty && rulesVersion === game.boardVersion && !difficulties.includes(rest.difficulty)) {
      return refuse(response, 400, `${game.id} has no such difficulty. It has: ${difficulties.join(', ') || 'none'}.`);
    }
    const chosen = boardOptionFilters(game).safeParse(request.query);
    if (!chosen.success) return refuse(response, 400, chosen.error.issues[0]?.message);
    const options = boardOptionsOf(game, chosen.data);
    const isDaily = game.isDaily?.(options);
    if (day && !isDaily) return refuse(response, 400, 'Only a daily board has a day.');
    const daily = isDaily && { options: { ...options, day: day ?? dateOf(dayOf(Date.now())) }, period: undefined };
    const query = { game: game.id, rulesVersion, options, ...rest, ...daily };
    const board = await archive.leaderboard(query, game.boardVersion);
    response.set('Cache-Control', 'no-cache').json(board);
  });

  router.get('/api/replays/:id', async (request, response) => {
    const id = tidy(request.params.id);
    const file = REPLAY_ID.test(id) ? await archive.replay(id) : undefined;
    if (!file) return refuse(response, 404, 'No such replay. It may have expired or been removed.');
    // Not cached for good, so that a replay which the owner removes is gone.
    response.set('Cache-Control', 'private, no-cache').attachment(`wingmates-${id}${REPLAY_EXTENSION}`).send(file);
  });

  router.use((err: unknown, _request: Request, response: Response, _next: NextFunction) => {
    if (err instanceof URIError) return refuse(response, 400, 'The address is malformed.');
    if (Date.now() - loggedAtMs >= LOG_EVERY_MS) {
      loggedAtMs = Date.now();
      log.error({ err }, 'The database cannot be read.');
    }
    refuse(response.set('Retry-After', '5'), 503, 'Scores and replays are unavailable just now.');
  });
  return router;
}

function tidy(text: string): string {
  return text.trim().toLowerCase();
}

function refuse(response: Response, status: number, error: string | undefined): void {
  response.status(status).set('Cache-Control', 'no-store').json({ code: status, error });
}
