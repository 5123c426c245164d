import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import which from 'which';

const POSTGRES_HOME = '/usr/lib/postgresql';

/** `names` are looked up on PATH, unless they are paths. */
const PROGRAMS = {
  chromium: {
    names: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    apt: 'chromium',
    brew: 'google-chrome',
  },
  firefox: {
    names: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    apt: 'firefox-esr',
    brew: 'firefox',
  },
  redis: { names: ['redis-server'], apt: 'redis-server', brew: 'redis' },
  postgres: { names: ['postgres'], apt: 'postgresql', brew: 'postgresql' },
  nginx: { names: ['nginx'], apt: 'nginx', brew: 'nginx' },
  caddy: { names: ['caddy'], apt: 'caddy', brew: 'caddy' },
  openssl: { names: ['openssl'], apt: 'openssl', brew: 'openssl' },
};

export type Program = keyof typeof PROGRAMS;

/** Debian keeps servers off an ordinary user's PATH. */
function searchPath(): string {
  const versions = existsSync(POSTGRES_HOME) ? readdirSync(POSTGRES_HOME).sort().reverse() : [];
  const postgres = versions.map((version) => join(POSTGRES_HOME, version, 'bin'));
  return [process.env.PATH, '/usr/sbin', ...postgres].join(delimiter);
}

/** The program's path. If it is missing, says how to get it: as a warning, or under `CI=true` as an error. */
export function findProgram(program: Program): string | undefined {
  const { names, apt, brew } = PROGRAMS[program];
  const setting = `${program.toUpperCase()}_PATH`;
  const chosen = process.env[setting];
  for (const name of chosen ? [chosen] : names) {
    const path = which.sync(name, { path: searchPath(), nothrow: true });
    if (path) return path;
  }
  const advice = `Get it with "apt install ${apt}" or "brew install ${brew}", or set ${setting}.`;
  if (process.env.CI === 'true') throw new Error(`${program} was not found. ${advice}`);
  // Not the console: Vitest drops what a wholly skipped file writes there.
  process.stderr.write(`${program} was not found, so the tests that need it are skipped. ${advice}\n`);
  return undefined;
}

/** For `describe.skipIf(!hasProgram('redis'))`. */
export function hasProgram(...programs: Program[]): boolean {
  return programs.map(findProgram).every(Boolean);
}
