import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../store/support.ts';
import { saveMatches } from '../support/admin.ts';
import { startDaemon } from '../support/daemon.ts';
import { cleanEnv, serverProgram } from '../support/server.ts';

const UNITS = ['wingmates.service', 'wingmates-backup.service', 'wingmates-backup.timer'].map(
  (name) => `deploy/${name}`,
);
const DAY_SECONDS = 86_400;

/** A unit's commands and environment, with `root` in place of /var/lib, and its state folders made. */
function readUnit(name: string, root: string) {
  const { entry, execArgv } = serverProgram();
  const text = readFileSync(`deploy/${name}`, 'utf8').replaceAll('/var/lib', root);
  const wordsOf = (key: string) =>
    (new RegExp(`^${key}=(.*)`, 'm').exec(text)?.[1] ?? '')
      .split(' ')
      .flatMap((word) => (word === 'dist/server/main.js' ? [...execArgv, entry] : word.replaceAll('"', '')));
  for (const folder of wordsOf('StateDirectory')) mkdirSync(join(root, folder), { recursive: true });
  const env = {
    ...cleanEnv(),
    HOST: '127.0.0.1',
    PORT: '0',
    ...Object.fromEntries(wordsOf('Environment').map((pair) => pair.split('='))),
  };
  return { wordsOf, env };
}

it.skipIf(spawnSync('systemd-analyze', ['--version']).error)('systemd finds no fault in the units', () => {
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', ...UNITS], { encoding: 'utf8' });
  expect([status, stderr.split('\n').filter((line) => line.includes('wingmates'))]).toEqual([0, []]);
});

it("the units' commands serve, back up meanwhile, and delete only old backups", async () => {
  const root = scratchFolder();
  const [server, backup] = ['wingmates.service', 'wingmates-backup.service'].map((name) => readUnit(name, root));
  await saveMatches(server.env.DATA_DIR, [['Ann']]);
  const [program, ...args] = server.wordsOf('ExecStart');
  const daemon = await startDaemon(program, args, /"listening"/, { env: server.env });
  onTestFinished(async () => void (await daemon.stop('SIGKILL')));

  const folder = join(root, 'wingmates-backups');
  for (const [name, days] of Object.entries({
    'wingmates-oldZ.db': 14.1,
    'wingmates-recentZ.db': 13.9,
    'mine.db': 99,
  })) {
    const time = Date.now() / 1000 - days * DAY_SECONDS;
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), time, time);
  }
  const run = ([command, ...rest]: string[]) => promisify(execFile)(command, rest, { env: backup.env });
  expect((await run(backup.wordsOf('ExecStart'))).stdout).toMatch(/backed up to .*: 1\n/);
  await run(backup.wordsOf('ExecStartPost'));
  expect(readdirSync(folder).sort()).toEqual([
    'mine.db',
    expect.stringMatching(/^wingmates-\d.*Z\.db$/),
    'wingmates-recentZ.db',
  ]);

  await daemon.stop('SIGTERM');
  expect(daemon.child.exitCode).toBe(0);
});
