import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { PACKAGE_ROOT, VERSION } from '../../server/base/package.ts';
import { freePort, startDaemon } from '../support/daemon.ts';
import { tempDir } from '../support/server.ts';
import { shellEnv as env, run } from './support.ts';

async function pack(folder: string): Promise<string> {
  await run('npm', ['pack', '--pack-destination', folder], { cwd: PACKAGE_ROOT, env });
  return join(folder, `wingmates-${VERSION}.tgz`);
}

it.each([
  ['the tarball', pack, []],
  ['a git URL of the last commit', async () => `git+${pathToFileURL(PACKAGE_ROOT)}`, ['--allow-git=root']],
])('installed from %s, wingmates serves the game and its load test plays it', async (_source, locate, options) => {
  const cwd = tempDir();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'package.json'), '{}');
  await run('npm', ['install', ...options, '--prefer-offline', '--no-audit', '--no-fund', await locate(cwd)], {
    cwd,
    env,
  });
  expect(readdirSync(join(cwd, 'node_modules'))).not.toContain('vite');

  const wingmates = join(cwd, 'node_modules/.bin/wingmates');
  expect((await run(wingmates, ['--version'], { cwd, env })).stdout.trim()).toBe(VERSION);
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}/`;
  const server = await startDaemon(wingmates, [], /is running/, { cwd, env: { ...env, PORT, HOST: '127.0.0.1' } });
  onTestFinished(() => server.stop('SIGKILL'));

  const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  expect((await fetch(new URL(String(script), url))).status).toBe(200);
  expect((await fetch(`${url}api/leaderboard/classic`)).status).toBe(200);

  const flags = ['--url', url, '--rooms', '1', '--bots', '2', '--seconds', '5', '--json'];
  const stats = JSON.parse((await run(wingmates, ['loadtest', ...flags], { cwd, env })).stdout);
  expect(stats).toMatchObject({ joined: 2, failedJoins: 0, disconnects: 0 });
  expect(stats.checkedTicks).toBeGreaterThan(0);

  await server.stop();
  expect(server.child.exitCode).toBe(0);
});
