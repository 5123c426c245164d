import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import escapeHtml from 'escape-html';
import { type Request, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { LINK_PARAMETER } from '../../shared/protocol/kept.ts';
import { parseRoomCode } from '../../shared/protocol/room-code.ts';
import { forwarded } from '../limits/origin.ts';
import type { Config } from '../settings/config.ts';

const CARD_TAG = '<meta property="og:image" content="card.png" />';

/**
 * Loads the page again from a plain address, in two cases that the server cannot see. At `/arcade`, behind a proxy that
 * strips it, relative addresses lead out of the game. With a login in the address, Chromium runs the entry module twice,
 * once with the login and once without; it remembers the login after the first request.
 */
const ADDRESS_SCRIPT = `(function () {
  var slash = /\\/(index\\.html)?$/.test(location.pathname) ? '' : '/';
  if (slash || /^\\w+:\\/\\/[^/]*@/.test(document.baseURI)) {
    location.replace(location.origin + location.pathname + slash + location.search + location.hash);
  }
})();
`;
/** An address that is only a query leads to this server even without the final slash. */
const SCRIPT_QUERY = 'plain-address.js';
const SCRIPT_TAG = `<script src="?${SCRIPT_QUERY}"></script>`;

export interface BuiltPage {
  /** Changes whenever the page does, since the page names every asset by its hash. */
  readonly build: string;
  readonly router: Router;
}

/** The built client. Without one, as under `npm run dev`, the server still runs rooms. */
export function loadPage({ clientDir, publicUrl }: Config): BuiltPage {
  const file = join(clientDir, 'index.html');
  const html = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  const hashedAssets = join(clientDir, 'assets') + sep;

  const router = Router()
    .get(['/', '/index.html'], (request, response) => {
      if (SCRIPT_QUERY in request.query) {
        response.set('Cache-Control', 'private, max-age=86400').type('js').send(ADDRESS_SCRIPT);
        return;
      }
      // Private, since the tags repeat the request's headers: no shared cache may show them to somebody else.
      response.set('Cache-Control', 'private, no-cache');
      // A kept room's link is a secret, which the page's requests must not repeat.
      if (LINK_PARAMETER in request.query) response.set('Referrer-Policy', 'strict-origin');
      if (html) response.send(html.replace(CARD_TAG, () => linkPreviewTags(request, publicUrl) + SCRIPT_TAG));
      else response.status(503).type('text').send('The page is not built. Run "npm run build".\n');
    })
    .use(
      expressStaticGzip(clientDir, {
        enableBrotli: true,
        orderPreference: ['br'],
        index: false,
        serveStatic: {
          // Its redirect from a folder to its slash would drop a proxy's sub-path.
          redirect: false,
          setHeaders: (response, path) =>
            response.setHeader(
              'Cache-Control',
              path.startsWith(hashedAssets) ? 'public, max-age=31536000, immutable' : 'no-cache',
            ),
        },
      }),
    );
  return {
    build: createHash('sha256')
      .update(html ?? '')
      .digest('hex')
      .slice(0, 12),
    router,
  };
}

/** Chat apps need absolute addresses for a link's preview. The tags say nothing of whether the room exists. */
function linkPreviewTags(request: Request, publicUrl: string | undefined): string {
  const base = publicUrl ?? requestedUrl(request);
  if (base === undefined) return CARD_TAG;
  const code = parseRoomCode(String(request.query.room ?? ''));
  return Object.entries({ image: `${base}card.png`, ...(code && { url: `${base}?room=${code}` }) })
    .map(([name, url]) => `<meta property="og:${name}" content="${escapeHtml(url)}" />`)
    .join('');
}

/** The page's address as the caller typed it, as far as the headers tell. It is only ever shown to that caller. */
function requestedUrl(request: Request): string | undefined {
  const scheme = forwarded(request, 'proto') === 'https' ? 'https' : 'http';
  const url = URL.parse(`${scheme}://${forwarded(request, 'host') ?? request.headers.host ?? ''}`);
  if (!url) return undefined;
  url.pathname = forwarded(request, 'prefix') ?? '/';
  return url.origin + (url.pathname.endsWith('/') ? url.pathname : `${url.pathname}/`);
}
