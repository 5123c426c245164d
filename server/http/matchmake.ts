import { createAuthContext } from '@colyseus/core';
import express, { type Request, Router } from 'express';
import { z } from 'zod';
import { ROOM_NAME } from '../../shared/protocol/messages.ts';
import type { Config } from '../config.ts';
import { Refusal } from '../refusal.ts';
import type { Reservation, Rooms } from '../rooms.ts';
import { type Caller, identify, isSameSecret } from './caller.ts';
import { GuessLimit, MAX_BODY_BYTES, type Quota, RateLimit } from './limits.ts';
import { isFromOwnPage } from './origin.ts';
import { rememberOrigin } from './sockets.ts';

/** The room checks the options. They are flat, and a deeply nested body would overflow the stack on its way there. */
const flatOptions = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));

/**
 * The two matchmaking calls of the Colyseus SDK that this game uses. Serving them here, in place of Colyseus's own
 * router, leaves out its open CORS, its unbounded body, its parsing of Host, and joining a room without its code.
 */
export function matchmakeRouter(config: Config, rooms: Rooms, sockets: Quota): Router {
  const joins = new RateLimit('joins');
  const creations = new RateLimit('creations');
  const wrongCodes = new GuessLimit('wrongCodes');
  const wrongPasswords = new GuessLimit('wrongPasswords');

  async function checkPassword(caller: Caller, password: unknown): Promise<void> {
    if (config.createPassword === undefined || caller.isAdmin) return;
    if (typeof password !== 'string' || password.trim() === '') throw new Refusal('passwordNeeded');
    const [given, secret] = [password.trim().normalize('NFKC'), config.createPassword.normalize('NFKC')];
    if (!(await wrongPasswords.judge(caller, () => isSameSecret(given, secret)))) throw new Refusal('passwordWrong');
  }

  async function reserveSeat(request: Request<{ method: string; target: string }>): Promise<Reservation> {
    const { method, target } = request.params;
    const body = flatOptions.safeParse(request.body);
    if (!body.success) throw new Refusal('badRequest');
    const { password, ...options } = body.data;
    const caller = identify(request, config);
    const context = createAuthContext({ headers: {}, remoteAddress: caller.address });
    rooms.checkReachable();
    sockets.check(caller);

    if (method === 'create' && target === ROOM_NAME) {
      await checkPassword(caller, password);
      await creations.spend(caller);
      return rooms.create(caller, options, context);
    }
    if (method !== 'joinById') throw new Refusal('badRequest');
    await joins.spend(caller);
    const seat = await wrongCodes.judge(caller, () => rooms.join(target, options, context));
    if (seat) return seat;
    throw new Refusal('roomNotFound');
  }

  return Router()
    .use((request, _response, next) => {
      next(isFromOwnPage(request) ? undefined : new Refusal('badRequest', 'foreignOrigin', 403));
    })
    .post('/:method/:target', express.json({ limit: MAX_BODY_BYTES, inflate: false }), async (request, response) => {
      const seat = await reserveSeat(request);
      if (request.headers.origin) await rememberOrigin(seat.sessionId, request.headers.origin);
      response.json(seat);
    });
}
