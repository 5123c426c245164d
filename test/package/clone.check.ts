import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { VERSION } from '../../server/base/package.ts';
import { openArchive } from '../../server/store/archive.ts';
import { DEFAULT_RETENTION } from '../../server/store/retention.ts';
import { playAndSave } from '../store/play.ts';
import { freePort, startDaemon } from '../support/daemon.ts';
import { startPostgres } from '../support/postgres.ts';
import { hasProgram } from '../support/programs.ts';
import { documentedCommands } from './doc-commands.ts';
import { freshClone, run, shellEnv } from './support.ts';

const SERVES = /(npm start|npm run dev|npx wingmates|node dist\/server\/main\.js)$/;

let cwd: string;
let env: Record<string, string>;

beforeAll(async () => {
  cwd = await freshClone();
  env = {
    ...shellEnv,
    HOST: '127.0.0.1',
    PORT: String(await freePort()),
    MAX_LOAD_PERCENT: '100',
    npm_config_prefer_offline: 'true',
  };
});
afterAll(() => rmSync(cwd, { recursive: true }));

function shell(command: string) {
  return run('bash', ['-c', command], { cwd, env });
}

/** Runs a command that serves, and gives what it says at `api/info`. */
async function serve(command: string) {
  const ready = /Creating a room|Local.*\n/;
  const { child, output, stop } = await startDaemon('bash', ['-c', command], ready, { cwd, env, detached: true });
  try {
    const url = /(?:On this machine|Local): +(\S+)/.exec(stripVTControlCharacters(output()))?.[1];
    await expect.poll(async () => (await fetch(`${url}api/info`)).status, { timeout: 60_000 }).toBe(200);
    return await (await fetch(`${url}api/info`)).json();
  } finally {
    process.kill(-Number(child.pid), 'SIGINT');
    await stop('SIGINT');
  }
}

describe('the version of Node', () => {
  const readyAs = (version: string) => {
    const pretence = `Object.defineProperty(process, 'version', { value: 'v${version}' })`;
    return run(process.execPath, [`--import=data:text/javascript,${pretence}`, 'scripts/ready.js', 'install'], {
      cwd,
      env,
    });
  };

  it.each(['18.20.0', '20.18.3', '21.7.0', '22.11.0', '23.11.0'])(
    '%s is refused before installing',
    async (version) => {
      await expect(readyAs(version)).rejects.toThrow(/needs Node 20\.19.*22\.12.*24/);
      expect(existsSync(join(cwd, 'node_modules'))).toBe(false);
    },
  );

  it('installs again when it changes, and not otherwise', async () => {
    await readyAs('22.12.0');
    expect((await readyAs('22.12.0')).stderr).toBe('');
    expect((await readyAs(process.versions.node)).stderr).toContain('Installing');
  });
});

it.each(['npm start', 'npx wingmates', 'npm run dev'])('%s takes CREATE_PASSWORD from .env', async (command) => {
  writeFileSync(join(cwd, '.env'), 'CREATE_PASSWORD=sesame\r\n');
  onTestFinished(() => rmSync(join(cwd, '.env')));
  expect(await serve(command)).toMatchObject({ needsPassword: true });
});

it('npx wingmates still runs after a new build', async () => {
  await shell('npx wingmates --version && rm -r dist && npm run build');
  expect((await shell('npx wingmates --version')).stdout.trim()).toBe(VERSION);
});

describe.skipIf(!hasProgram('postgres'))('the commands in the docs run twice', () => {
  const NOT_RUN: [reason: string, command: RegExp][] = [
    ['needs Docker', /^docker /],
    ['needs root and systemd', /^sudo /],
    ['needs a remote', /^(git (pull|clone)|cloudflared) ?/],
    ['needs a server elsewhere', /^curl |--url |https?:\/\/\S+replay/],
    ['takes minutes', /^npm (run )?(-s )?(test|soak|bench|goldens)\b|^npx (vitest |tsx bench\/)/],
    ['CI runs it', /^(bash \.ci\/run|npm run check)/],
    ['install.check.ts runs it', /^npm (pack|install .+)/],
  ];
  const scripts = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).scripts);
  const testFiles = readdirSync('test', { recursive: true, encoding: 'utf8' });
  let samples: Record<string, string>;
  let postgres;
  let databaseUrl: string;

  beforeAll(async () => {
    await shell('npm run build');
    const dataDir = join(cwd, 'data');
    const archive = openArchive({ dataDir, retention: DEFAULT_RETENTION, log: pino(), release: VERSION });
    const { replayId } = await playAndSave(archive);
    await archive.close();
    await shell('npx wingmates backup sample.db');
    copyFileSync('test/replay/goldens/classic/crowd.wmreplay', join(cwd, 'match.wmreplay'));
    samples = { ID: replayId, FILE: 'sample.db', GAME: 'classic', TEXT: 'Ada' };
    postgres = await startPostgres();
    databaseUrl = await postgres.createDatabase();
  });
  afterAll(() => postgres?.close());

  /** Fills in what a reader would, and cuts a load test or a balance run short. */
  function asTyped(command: string): string {
    const filled = command
      .replace(/ \[[^\]]+\]/g, '')
      .replace(/ ([A-Z]+)(\.\.\.)?(?= |$)/g, (text, name) => (name in samples ? ` ${samples[name]}` : text))
      .replace(/--seeds \d+/, '--seeds 2')
      .replace(/postgres:\/\/\S+/, `'${databaseUrl}'`);
    if (!/ loadtest\b/.test(filled)) return filled;
    const flags = `--rooms 1 --seconds 1 ${filled.includes('--ramp') ? '--max-rooms 1' : ''}`;
    return `${filled} ${/^npm (?!.* -- )/.test(filled) ? '--' : ''} ${flags}`;
  }

  function expectItsNamesToExist(command: string) {
    const script = /^npm run (?:-s )?(\S+)/.exec(command)?.[1];
    if (script) expect(scripts).toContain(script);
    const filter = /^npm (?:test|run soak) -- ([\w/-]+)/.exec(command)?.[1];
    if (filter) expect(testFiles).toContainEqual(expect.stringContaining(filter));
  }

  // A load test starts its own server and mostly waits, so those run together. A ramp measures, so ramps run apart.
  const batchOf = ({ commands }: { commands: string[] }) =>
    Number(/ loadtest\b/.test(String(commands))) + Number(/--ramp/.test(String(commands)));
  const blocks = documentedCommands();
  for (const block of blocks.filter((block) => batchOf(block) === 0)) checkBlock(block);
  for (const [index, title] of ['load tests', 'ramps'].entries()) {
    describe(title, () => {
      // An earlier command may have changed the sources, and several builds at once would collide.
      beforeAll(async () => void (await shell('npm run build')));
      for (const block of blocks.filter((block) => batchOf(block) === index + 1)) checkBlock(block, it.concurrent);
    });
  }

  function checkBlock({ page, commands }: (typeof blocks)[number], test: typeof it.concurrent = it) {
    const reasonOf = (command: string) => NOT_RUN.find(([, pattern]) => pattern.test(command))?.[0];
    const title = commands.map((command) =>
      reasonOf(command) ? `${command} (not run: ${reasonOf(command)})` : command,
    );

    test(`${page}: ${title.join('; ')}`, async (context) => {
      commands.forEach(expectItsNamesToExist);
      if (commands.every(reasonOf)) context.skip();
      for (let round = 0; round < 2; round++) {
        let folder = '.';
        for (const command of commands.filter((command) => !reasonOf(command))) {
          if (command.startsWith('cd ')) folder = command.slice(3);
          else await (SERVES.test(command) ? serve : shell)(`cd ${folder} && ${asTyped(command)}`);
        }
      }
    });
  }
});
