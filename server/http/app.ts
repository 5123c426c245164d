import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { ServerInfo } from '../../shared/protocol/messages.ts';
import type { Directory } from '../cluster/directory.ts';
import type { Config } from '../config.ts';
import type { Metrics } from '../metrics.ts';
import { VERSION } from '../package.ts';
import { Refusal } from '../refusal.ts';
import type { Rooms } from '../rooms.ts';
import { identify, isFromThisMachine } from './caller.ts';
import { securityHeaders } from './headers.ts';
import { type Quota, RateLimit } from './limits.ts';
import { matchmakeRouter } from './matchmake.ts';
import { loadPage } from './page.ts';

export interface AppParts {
  readonly config: Config;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly rooms: Rooms;
  readonly directory: Directory;
  readonly sockets: Quota;
  /** Serves the boards and the replays. */
  readonly archiveRouter: RequestHandler;
  lanUrls(): string[];
}

/** Every HTTP path of the server. */
export function createApp(parts: AppParts): Express {
  const { config, log, metrics, rooms, directory, sockets, archiveRouter, lanUrls } = parts;
  const page = loadPage(config);
  const limit = (rate: RateLimit): RequestHandler => {
    return (request, _response, next) => rate.spend(identify(request, config)).then(() => next());
  };

  const app = express();
  app.use(securityHeaders(config, directory), warnOfUntrustedProxy(config, log));
  // Ahead of the limits: a proxy's health check may share its address with every player.
  app.get('/healthz', (_request, response) => {
    const status = rooms.health();
    response.set('Cache-Control', 'no-store');
    response.status(status === 'ok' ? 200 : 503).json({ status });
  });
  app.use(limit(new RateLimit('requests')));
  app.use('/matchmake', matchmakeRouter(config, rooms, sockets));
  app.get('/metrics', async (request, response) => {
    response.set('Cache-Control', 'no-store');
    if (identify(request, config).isAdmin) {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    } else {
      response.status(401).set('WWW-Authenticate', 'Bearer').json({ error: 'Present ADMIN_TOKEN as a bearer token.' });
    }
  });
  app.use('/api', limit(new RateLimit('apiRequests')));
  app.get('/api/info', (request, response) => {
    const info: ServerInfo = {
      version: VERSION,
      build: page.build,
      needsPassword: config.createPassword !== undefined,
      lanUrls: config.publicUrl || isFromThisMachine(request) ? lanUrls() : [],
    };
    response.set('Cache-Control', 'no-store').json(info);
  });
  app.use(archiveRouter, page.router);
  app.use((_request, response) => response.status(404).json({ error: 'notFound' }));
  app.use(answerError(log, metrics));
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
function answerError(log: Logger, metrics: Metrics): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    let refusal: Refusal;
    if (error instanceof Refusal) refusal = error;
    else if (error?.status >= 400 && error.status < 500)
      refusal = new Refusal('badRequest', 'badRequest', error.status);
    else {
      log.error({ err: error }, 'request failed');
      refusal = new Refusal('serverUnavailable', 'serverError', 500);
    }
    metrics.refused(refusal.reason);
    if (response.headersSent) response.destroy();
    else {
      // The static files may have chosen an encoding and a type before they failed.
      response.removeHeader('Content-Encoding');
      response.set('Cache-Control', 'no-store').type('json');
      response.status(refusal.status).json({ code: refusal.status, error: refusal.problem });
    }
  };
}
