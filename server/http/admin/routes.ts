import express, { type ErrorRequestHandler, Router } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type AdminProblem, MAX_NOTICE_LENGTH } from '../../../shared/protocol/admin.ts';
import { visibleText } from '../../../shared/protocol/names.ts';
import { parseRoomCode } from '../../../shared/protocol/room-code.ts';
import { REPLAY_ID } from '../../../shared/replay/api.ts';
import type { RoomAdmin } from '../../colyseus/room-admin.ts';
import { MAX_BODY_BYTES } from '../../limits/per-address.ts';
import type { Config } from '../../settings/config.ts';
import { blankName } from '../../store/blanked-names.ts';
import { listEntries } from '../../store/boards.ts';
import type { KeptRoomStore } from '../../store/kept-store.ts';
import { removeMatch } from '../../store/matches.ts';
import { findByName } from '../../store/name-search.ts';
import type { Store } from '../../store/store.ts';
import { requireAdmin } from '../require-admin.ts';
import type { BackupDownloads } from './backup-downloads.ts';
import { AdminError } from './error.ts';

export interface AdminParts {
  readonly config: Config;
  readonly log: Logger;
  readonly roomAdmin: RoomAdmin;
  /** A connection of its own, so that no save waits behind a search or a backup. */
  readonly adminStore: Store;
  readonly keptStore: KeptRoomStore;
  readonly backups: BackupDownloads;
}

/** Serves `/api/admin`. Each change is logged. */
export function adminRouter({ config, log, roomAdmin, adminStore, keptStore, backups }: AdminParts): Router {
  const databaseFailed = (err: unknown): never => {
    log.error({ err }, 'the database failed a request of the owner');
    throw new AdminError('databaseUnavailable');
  };
  const router = Router();
  router.use((_request, _response, next) => next(config.adminToken ? undefined : new AdminError('adminClosed')));
  router.use(requireAdmin(config, 'tokenWrong' satisfies AdminProblem));
  // Any type, since `curl -d` calls JSON a form.
  router.use(express.json({ limit: MAX_BODY_BYTES, inflate: false, type: () => true }));

  router.get('/rooms', async (_request, response) => {
    const { rooms } = await roomAdmin.overview();
    response.json({ rooms });
  });
  router.get('/overview', async (_request, response) => {
    response.json(await roomAdmin.overview());
  });
  router.delete('/rooms/:code', async (request, response) => {
    const code = parseRoomCode(request.params.code);
    const outcome = code ? await roomAdmin.close(code) : 'missing';
    if (outcome !== 'closed') throw new AdminError(outcome === 'missing' ? 'notFound' : 'serverUnavailable');
    response.json({});
  });
  router.post('/message', async (request, response) => {
    const text = visibleText(textIn(request.body, 'text'));
    if (!text) throw new AdminError('noticeEmpty');
    if ([...text].length > MAX_NOTICE_LENGTH) throw new AdminError('noticeTooLong');
    const result = await roomAdmin.sendNotice(text);
    log.info({ rooms: result.rooms }, 'the owner sent a message');
    response.json(result);
  });

  router.get('/scores', async (request, response) => {
    const name = textIn({ name: '', ...request.query }, 'name').trim();
    const finding = name ? findByName(adminStore, name) : adminStore.read((db) => listEntries(db, Date.now()));
    response.json({ entries: await finding.catch(databaseFailed) });
  });
  router.delete('/scores/:id', async (request, response) => {
    const id = idIn(request.params);
    const outcome = await adminStore.write((db) => removeMatch(db, id)).catch(databaseFailed);
    if (outcome === 'unknown') throw new AdminError('notFound');
    log.info('the owner removed a match');
    response.json({});
  });
  router.post('/scores/:id/blank', async (request, response) => {
    const [id, name] = [idIn(request.params), textIn(request.body, 'name').trim()];
    if (!(await adminStore.write((db) => blankName(db, id, name)).catch(databaseFailed)))
      throw new AdminError('notFound');
    log.info('the owner blanked a name');
    response.json({});
  });

  router.get('/kept', async (_request, response) => {
    response.json({ rooms: await keptStore.list().catch(databaseFailed) });
  });
  router.delete('/kept/:id', async (request, response) => {
    const id = idIn(request.params);
    if (!(await keptStore.delete(id).catch(databaseFailed))) throw new AdminError('notFound');
    log.info('the owner deleted a kept room');
    await roomAdmin.rereadKept(id);
    response.json({});
  });

  router.get('/backup', (_request, response) => backups.send(response));
  return router.use(answerAdminError);
}

function textIn(sent: unknown, field: string): string {
  const text = z.object({ [field]: z.string() }).safeParse(sent).data?.[field];
  if (text === undefined) throw new AdminError('badRequest');
  return text;
}

/** A kept room's id has the same form as a replay's. */
function idIn(params: { id: string }): string {
  const id = params.id.trim().toLowerCase();
  if (!REPLAY_ID.test(id)) throw new AdminError('notFound');
  return id;
}

const answerAdminError: ErrorRequestHandler = (error, _request, response, next) => {
  if (!(error instanceof AdminError) || response.headersSent) return next(error);
  response.status(error.status).set('Cache-Control', 'no-store').json({ code: error.status, error: error.problem });
};
