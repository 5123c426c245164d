import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { openStore, scratchFolder } from '../store/support.ts';
import { ADMIN, spawnTestServer } from '../support/server.ts';
import { enter, leaveAll, PATIENT } from './support.ts';

const MATCHES = 100;
const compiler = process.platform === 'linux' && which.sync('cc', { nothrow: true });

afterEach(leaveAll);

test.runIf(compiler)(
  'SIGTERM journals 100 running matches on a disk with slow syncs, in a few transactions',
  async () => {
    const dataDir = scratchFolder();
    const shim = join(dataDir, 'slow-sync.so');
    execFileSync(compiler, [
      '-shared',
      '-fPIC',
      '-o',
      shim,
      fileURLToPath(new URL('slow-sync.c', import.meta.url)),
      '-ldl',
    ]);
    const server = await spawnTestServer({ DATA_DIR: dataDir, LD_PRELOAD: shim });
    onTestFinished(() => server.close());

    const hosts = [];
    while (hosts.length < MATCHES) {
      const host = await enter(server.url, undefined, ADMIN);
      host.send({ type: 'select', selection: 'classic' });
      host.send({ type: 'start' });
      hosts.push(host);
    }
    await expect.poll(() => hosts.filter(({ state }) => state.match).length, PATIENT).toBe(MATCHES);

    const countSyncs = () => server.output().split('slow sync').length - 1;
    const syncsBefore = countSyncs();
    server.child.kill('SIGTERM');
    expect(await server.exited).toBe(0);
    const saved = await openStore({ dataDir }).read((db) => db.selectFrom('journal_matches').select('id').execute());
    expect(saved).toHaveLength(MATCHES);
    // One transaction for each match would take 400 or more.
    expect(countSyncs() - syncsBefore).toBeGreaterThan(0);
    expect(countSyncs() - syncsBefore).toBeLessThan(50);
  },
);
