import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { ServerInfo } from '../../shared/protocol/messages.ts';
import { VERSION } from '../base/package.ts';
import type { Directory } from '../colyseus/directory.ts';
import { KeptRoomOpener } from '../colyseus/kept-room-opener.ts';
import type { RoomManager } from '../colyseus/room-manager.ts';
import { identify, isFromThisMachine } from '../limits/caller.ts';
import { type Quota, RateLimit } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { RefusalLog } from '../limits/refusal-log.ts';
import type { Metrics } from '../monitoring/metrics.ts';
import type { Config } from '../settings/config.ts';
import type { OpenArchive } from '../store/archive.ts';
import { adminPage } from './admin/page.ts';
import { type AdminParts, adminRouter } from './admin/routes.ts';
import { Admission } from './admission.ts';
import { archiveRouter } from './archive-routes.ts';
import { securityHeaders } from './headers.ts';
import { keptRouter } from './kept-routes.ts';
import { matchmakeRouter } from './matchmake.ts';
import { loadPage } from './page.ts';
import { requireAdmin } from './require-admin.ts';

export interface AppParts extends AdminParts {
  readonly metrics: Metrics;
  readonly refusals: RefusalLog;
  readonly rooms: RoomManager;
  readonly directory: Directory;
  readonly sockets: Quota;
  readonly archive: OpenArchive;
  lanUrls(): string[];
}

/** Every HTTP path of the server. */
export function createApp(parts: AppParts): Express {
  const { config, log, metrics, rooms, directory, sockets, archive, keptStore, lanUrls } = parts;
  const page = loadPage(config);
  const limit = (rate: RateLimit): RequestHandler => {
    return async (request, _response, next) => next(await rate.spend(identify(request, config)));
  };
  const requests = new RateLimit('requests', config);
  const opener = new KeptRoomOpener(rooms, keptStore);
  const admission = new Admission(config, rooms, requests, sockets, () => directory.processCount, opener, keptStore);

  const app = express();
  app.use(securityHeaders(config, directory), warnOfUntrustedProxy(config, log));
  // Ahead of the limits: a proxy's health check may share its address with every player.
  app.get('/healthz', (_request, response) => {
    const status = rooms.health();
    response.set('Cache-Control', 'no-store');
    // Failing saves leave it at 200: play goes on, and a restart would lose the matches that wait.
    response.status(status === 'ok' ? 200 : 503).json({ status, saves: archive.status() });
  });
  // It counts its own requests, leaving out those of players who are reconnecting.
  app.use('/matchmake', matchmakeRouter(config, admission));
  app.use(limit(requests));
  app.get('/metrics', requireAdmin(config, 'Present ADMIN_TOKEN as a bearer token.'), async (_request, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
  app.use('/api', limit(new RateLimit('apiRequests', config)));
  app.get('/api/info', (request, response) => {
    const info: ServerInfo = {
      version: VERSION,
      build: page.build,
      needsPassword: config.createPassword !== undefined,
      lanUrls: config.publicUrl || isFromThisMachine(request) ? lanUrls() : [],
    };
    response.set('Cache-Control', 'no-store').json(info);
  });
  app.use('/api/kept', keptRouter(config, admission, rooms, opener));
  app.use('/api/admin', adminRouter(parts));
  app.use(archiveRouter(archive, log), adminPage(config), page.router);
  app.use((_request, response) => response.status(404).json({ error: 'notFound' }));
  app.use(answerError(parts));
  return app;
}

function warnOfUntrustedProxy({ trustProxy }: Config, log: Logger): RequestHandler {
  let hasWarned = false;
  return ({ headers, socket }, _response, next) => {
    if (!hasWarned && headers['x-forwarded-for'] && !trustProxy(socket.remoteAddress ?? '', 0)) {
      hasWarned = true;
      log.warn('a request came through a proxy that TRUST_PROXY does not name, so its players share one set of limits');
    }
    next();
  };
}

/** Express and its body parser give the caller's own mistakes a 4xx `status`. */
function answerError({ config, log, refusals }: AppParts): ErrorRequestHandler {
  return (error, request, response, _next) => {
    let refusal: Refusal;
    if (error instanceof Refusal) refusal = error;
    else if (error?.status >= 400 && error.status < 500)
      refusal = new Refusal('badRequest', 'badRequest', error.status);
    else {
      log.error({ err: error }, 'request failed');
      refusal = new Refusal('serverUnavailable', 'serverError', 500);
    }
    refusals.note(refusal, identify(request, config).address);
    if (response.headersSent) response.destroy();
    else {
      // The static files may have chosen an encoding and a type before they failed.
      response.removeHeader('Content-Encoding');
      response.set('Cache-Control', 'no-store').type('json');
      response.status(refusal.status).set(refusal.headers).json(refusal.body);
    }
  };
}
