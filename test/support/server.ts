import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../server/base/package.ts';
import { loadConfig, SETTING_NAMES } from '../../server/settings/config.ts';

export type Env = Record<string, string>;

/** Long enough never to be locked out, as it would be by the fuzzer's damaged copies of it. */
export const ADMIN_TOKEN = 'test-admin-token-5c1e90b7a4d2f863';
/** Request headers that open the metrics, and exempt a client from the limits on each address. */
export const ADMIN = { Authorization: `Bearer ${ADMIN_TOKEN}` };

export interface TestServer {
  /** Such as `http://127.0.0.1:41234/`. */
  readonly url: string;
  readonly port: number;
  readonly dataDir: string;
  /** The value of one series, such as `wingmates_rooms`, or 0 if it is absent. */
  metric(series: string): Promise<number>;
  /** Stops it at once, and removes its `DATA_DIR` unless the test chose one. */
  close(): Promise<void>;
}

export interface ServerProcess extends TestServer {
  readonly child: ChildProcess;
  /** Its exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  /** All that it has printed. */
  output(): string;
}

export function tempDir(): string {
  return mkdtempSync(join(tmpdir(), 'wingmates-'));
}

/** This process's environment, without any setting of the server's, and with no `.env` file to be read. */
export function cleanEnv(): Env {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name.toUpperCase()))),
    SETTINGS_FILE: 'none',
  };
}

function withDefaults(env: Env): Env & { DATA_DIR: string } {
  return {
    PORT: '0',
    HOST: '127.0.0.1',
    ADMIN_TOKEN,
    // A busy test machine must not look like a full server.
    MAX_LOAD_PERCENT: '100',
    CLIENT_DIR: process.env.CLIENT_DIR ?? '',
    ...env,
    DATA_DIR: env.DATA_DIR ?? tempDir(),
  };
}

function describeServer(url: string, env: Env, dataDir: string, stop: () => Promise<unknown>): TestServer {
  return {
    url,
    port: Number(new URL(url).port),
    dataDir,
    async metric(series) {
      const response = await fetch(`${url}metrics`, { headers: ADMIN });
      if (!response.ok) throw new Error(`metrics answered ${response.status}`);
      const line = (await response.text()).split('\n').find((text) => text.startsWith(`${series} `));
      return Number(line?.slice(series.length) ?? 0);
    },
    async close() {
      await stop();
      if (!env.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** A real server inside the test's process, where `matchMaker.getLocalRoomById` reaches its rooms. One at a time. */
export async function startTestServer(env: Env = {}): Promise<TestServer> {
  const [{ startServer }, { createLog }] = await Promise.all([
    import('../../server/serve/start-server.ts'),
    import('../../server/monitoring/log.ts'),
  ]);
  const config = loadConfig(withDefaults({ LOG_LEVEL: 'error', ...env }));
  const server = await startServer(config, createLog(config.logLevel));
  return describeServer(server.url, env, config.dataDir, () => server.stop(0));
}

/** The bundle, if this test run has built it, since that starts faster. Otherwise the sources. */
export function serverProgram(): { entry: string; execArgv: string[] } {
  const built = process.env.SERVER_ENTRY;
  return { entry: built ?? join(PACKAGE_ROOT, 'server/main.ts'), execArgv: built ? [] : ['--import', 'tsx'] };
}

/** A real server in a process of its own. Rejects with its output if it exits before it listens. */
export async function spawnTestServer(env: Env = {}, nodeOptions: string[] = []): Promise<ServerProcess> {
  const settings = withDefaults(env);
  const { entry, execArgv } = serverProgram();
  const child = fork(entry, {
    cwd: PACKAGE_ROOT,
    env: { ...cleanEnv(), ...settings },
    execArgv: [...execArgv, ...nodeOptions],
    silent: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);

  const url = await Promise.race([once(child, 'message').then(([message]) => message.url as string), exited]);
  if (typeof url !== 'string') {
    if (!env.DATA_DIR) rmSync(settings.DATA_DIR, { recursive: true });
    throw new Error(`The server exited with ${url}:\n${output}`);
  }
  const stop = () => {
    child.kill('SIGKILL');
    return exited;
  };
  return { ...describeServer(url, env, settings.DATA_DIR, stop), child, exited, output: () => output };
}
