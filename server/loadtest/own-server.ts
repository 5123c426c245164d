import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withSettings } from '../settings/sources.ts';

export interface OwnServer {
  readonly url: string;
  readonly token: string;
  stop(): Promise<void>;
}

/** Starts this same program as a server, on loopback, with throwaway data and never the host's database or cluster. */
export async function startOwnServer(settings: Record<string, string>): Promise<OwnServer> {
  const dataDir = await mkdtemp(join(tmpdir(), 'wingmates-loadtest-'));
  const token = randomUUID();
  const isolation = { DATA_DIR: dataDir, DATABASE_URL: '', REDIS_URL: '', PUBLIC_ADDRESS: '', CREATE_PASSWORD: '' };
  const child = fork(process.argv[1] as string, [], {
    env: withSettings(process.env, { ...isolation, PORT: '0', HOST: '127.0.0.1', ADMIN_TOKEN: token, ...settings }),
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').then(() => rm(dataDir, { recursive: true, force: true }));

  const ready = await Promise.race([once(child, 'message'), exited]);
  if (!ready) throw new Error('The load test’s own server did not start.');
  return {
    url: (ready[0] as { url: string }).url,
    token,
    async stop(): Promise<void> {
      kill();
      await exited;
    },
  };
}
