import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Router } from 'express';
import type { Config } from '../../settings/config.ts';

/** Serves `/admin`. The page holds nothing secret, and asks for the token itself. */
export function adminPage({ clientDir, adminToken }: Config): Router {
  const file = join(clientDir, 'admin.html');
  const html = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  return Router().get(['/admin', '/admin.html'], (request, response) => {
    response.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    if (!adminToken) response.status(404).type('text').send('The admin page is closed. Set ADMIN_TOKEN to open it.\n');
    // The page's addresses are relative. So is this one, which keeps a proxy's sub-path.
    else if (request.path.endsWith('/')) response.redirect('../admin');
    else if (html) response.send(html);
    else response.status(503).type('text').send('The page is not built. Run "npm run build".\n');
  });
}
