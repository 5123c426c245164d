import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Brings dist/ up to date before the suites that serve it. With `CLIENT_DIR` set they serve that, and nothing is built. */
export function setup() {
  if (process.env.CLIENT_DIR) return;
  execFileSync(process.execPath, ['scripts/ready.js', 'build'], { stdio: 'inherit' });
  process.env.SERVER_ENTRY = resolve('dist/server/main.js');
}
