import express, { type Request, type RequestHandler, Router } from 'express';
import { BY_LINK } from '../../shared/protocol/kept.ts';
import { ROOM_NAME } from '../../shared/protocol/messages.ts';
import { rememberOrigin } from '../colyseus/game-sockets.ts';
import type { SeatReservation } from '../colyseus/room-manager.ts';
import { identify } from '../limits/caller.ts';
import { isFromOwnPage } from '../limits/origin.ts';
import { MAX_BODY_BYTES } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { Config } from '../settings/config.ts';
import type { Admission } from './admission.ts';

export const requireOwnPage: RequestHandler = (request, _response, next) => {
  next(isFromOwnPage(request) ? undefined : new Refusal('badRequest', 'foreignOrigin', 403));
};

/**
 * The two matchmaking calls of the Colyseus SDK that this game uses. Serving them here, in place of Colyseus's own
 * router, leaves out its open CORS, its unbounded body, its parsing of Host, and joining a room without its code.
 */
export function matchmakeRouter(config: Config, admission: Admission): Router {
  function reserveSeat(request: Request<{ method: string; target: string }>): Promise<SeatReservation> {
    const { method, target } = request.params;
    const caller = identify(request, config);
    if (method === 'create' && target === ROOM_NAME) return admission.create(caller, request.body);
    if (method === 'joinById' && target === BY_LINK) return admission.joinByLink(caller, request.body);
    if (method === 'joinById') return admission.join(caller, target, request.body);
    throw new Refusal('badRequest');
  }

  return Router()
    .use(requireOwnPage)
    .post('/:method/:target', express.json({ limit: MAX_BODY_BYTES, inflate: false }), async (request, response) => {
      const seat = await reserveSeat(request);
      if (request.headers.origin) await rememberOrigin(seat.sessionId, request.headers.origin);
      response.json(seat);
    });
}
