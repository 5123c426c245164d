import express, { Router } from 'express';
import { z } from 'zod';
import { MAX_LINKS_PER_LOOKUP } from '../../shared/protocol/kept.ts';
import { KeptRequest } from '../../shared/protocol/kept-requests.ts';
import { parseRoomCode } from '../../shared/protocol/room-code.ts';
import type { KeptRoomOpener } from '../colyseus/kept-room-opener.ts';
import type { RoomManager } from '../colyseus/room-manager.ts';
import { identify } from '../limits/caller.ts';
import { enforce, MAX_BODY_BYTES, RateLimit } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { Config } from '../settings/config.ts';
import { type Admission, optionsIn } from './admission.ts';
import { requireOwnPage } from './matchmake.ts';

const Lookup = z.object({ links: z.array(z.string()).max(MAX_LINKS_PER_LOOKUP) });
const READS: readonly KeptRequest['type'][] = ['access', 'history', 'more'];

/** The requests about kept rooms. They are POSTs, which keeps links and keys out of a proxy's log. */
export function keptRouter(config: Config, admission: Admission, rooms: RoomManager, opener: KeptRoomOpener): Router {
  const keeps = new RateLimit('keeps', config);
  const edits = new RateLimit('keptEdits', config);
  return Router()
    .use(requireOwnPage, express.json({ limit: MAX_BODY_BYTES, inflate: false }))
    .post('/names', async (request, response) => {
      const links = Lookup.safeParse(request.body).data?.links;
      if (!links) throw new Refusal('badRequest');
      const caller = identify(request, config);
      const names: (string | null)[] = [];
      for (const link of links) names.push((await admission.links.find(caller, link))?.name ?? null);
      response.set('Cache-Control', 'no-store').json({ names });
    })
    .post('/rooms/:code', async (request, response) => {
      const caller = identify(request, config);
      const options = optionsIn(request.body);
      const asked = KeptRequest.safeParse(request.body.request).data;
      if (!asked) throw new Refusal('badRequest');
      const code = parseRoomCode(request.params.code);
      // A stranger gets the same answer whether or not the room exists.
      const membership = code && (await rooms.membershipOf(code, options));
      if (!code || (membership !== 'member' && membership !== 'couchMember')) throw new Refusal('roomNotFound');
      if (asked.type === 'keep') admission.checkPassword(caller, request.body);
      if (!READS.includes(asked.type)) enforce(await (asked.type === 'keep' ? keeps : edits).spend(caller));
      const answer = await opener.ask(code, options, asked);
      response.set('Cache-Control', 'no-store');
      if (typeof answer !== 'string') return void response.json(answer);
      const status = answer === 'notAllowed' ? 403 : 409;
      response.status(status).json({ code: status, error: answer });
    });
}
