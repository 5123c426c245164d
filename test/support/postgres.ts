import { execFile, execFileSync } from 'node:child_process';
import { chownSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { type Daemon, freePort, startDaemon } from './daemon.ts';
import { findProgram } from './programs.ts';
import { tempDir } from './server.ts';

export interface TestPostgres {
  /** Of an empty database. */
  readonly url: string;
  /** The URL of another empty one. */
  createDatabase(): Promise<string>;
  /** Ends it as a crash would. `start` brings it back with its data, on the same port. */
  stop(): Promise<void>;
  start(): Promise<void>;
  close(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A private, real PostgreSQL on a free loopback port. */
export async function startPostgres(): Promise<TestPostgres> {
  const postgres = realpathSync(findProgram('postgres') as string);
  const folder = tempDir();
  const port = await freePort();
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const initFlags = ['-D', folder, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(dirname(postgres), 'initdb'), initFlags, options);

  const urlOf = (database: string) => `postgres://test@127.0.0.1:${port}/${database}`;
  let daemon: Daemon | undefined;
  let databases = 0;
  const server: TestPostgres = {
    url: urlOf('postgres'),
    async createDatabase() {
      const name = `test${++databases}`;
      const client = new pg.Client(server.url);
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    async start() {
      const flags = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F'];
      daemon ??= await startDaemon(postgres, flags, /ready to accept connections/, options);
    },
    async stop() {
      await daemon?.stop('SIGQUIT');
      daemon = undefined;
    },
    async close() {
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}
