import type { RequestHandler } from 'express';
import { TOKEN_HEADER } from '../../shared/protocol/admin.ts';
import { identify } from '../limits/caller.ts';
import { enforce, RateLimit } from '../limits/per-address.ts';
import type { Config } from '../settings/config.ts';

/** Lets through only requests with `ADMIN_TOKEN`. `denial` is the `error` that the others get. */
export function requireAdmin(config: Config, denial: string): RequestHandler {
  const denials = new RateLimit('unauthorized', config);
  return async (request, response, next) => {
    const caller = identify(request, config);
    response.set('Cache-Control', 'no-store');
    if (caller.isAdmin) return next();
    enforce(caller.tokenRefusal, await denials.spend(caller));
    // A 401 would make a browser forget its login at a proxy with basic auth.
    if (request.get(TOKEN_HEADER) === undefined) response.status(401).set('WWW-Authenticate', 'Bearer');
    else response.status(403);
    response.json({ code: response.statusCode, error: denial });
  };
}
