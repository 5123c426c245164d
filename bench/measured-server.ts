import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { Usage } from './servers/probe.ts';

const BUILD_DIR = 'node_modules/.cache/bench';

/** V8 collects and shrinks the heap of a process that seems idle, as a server does while the others are measured. */
const NO_IDLE_COLLECTIONS = '--no-memory-reducer';

export const ENTRY_POINTS = {
  wingmates: 'dist/server/main.js',
  floor: `${BUILD_DIR}/floor.js`,
  spawnOnce: `${BUILD_DIR}/spawn-once.js`,
  textbook: `${BUILD_DIR}/textbook.js`,
};
export type ServerName = keyof typeof ENTRY_POINTS;

/** The baseline servers are bundled as the real server is, so that none of them pays for a TypeScript loader. */
export async function buildBaselines(): Promise<void> {
  const input = ['textbook', 'spawn-once', 'floor', 'probe'].map((name) => `bench/servers/${name}.ts`);
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr: true, outDir: BUILD_DIR, target: 'node20', rolldownOptions: { input } },
  });
}

/** A server under test, in a process of its own. */
export class MeasuredServer {
  static async start(
    name: ServerName,
    env: Record<string, string>,
    nodeOptions: string[],
    entry = ENTRY_POINTS[name],
  ): Promise<MeasuredServer> {
    const child = fork(entry, [], {
      env: { PATH: process.env.PATH, SETTINGS_FILE: 'none', ...env },
      execArgv: ['--import', pathToFileURL(resolve(BUILD_DIR, 'probe.js')).href, NO_IDLE_COLLECTIONS, ...nodeOptions],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    return new MeasuredServer(name, child, (await nextMessage<{ url: string }>(name, child)).url);
  }

  private constructor(
    readonly name: ServerName,
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  usage(): Promise<Usage> {
    this.child.send('usage');
    return nextMessage(this.name, this.child);
  }

  /** Only the baselines hear this. The real server's rooms are paused by their hosts. */
  setPaused(isPaused: boolean): void {
    this.child.send(isPaused ? 'pause' : 'resume');
  }

  async stop(): Promise<void> {
    if (!this.child.connected) return;
    this.child.disconnect();
    await once(this.child, 'exit');
  }
}

function nextMessage<T>(name: ServerName, child: ChildProcess): Promise<T> {
  return new Promise((resolveMessage, reject) => {
    const onExit = (): void => reject(new Error(`The ${name} server exited.`));
    child.once('exit', onExit).once('message', (message) => {
      child.off('exit', onExit);
      resolveMessage(message as T);
    });
  });
}
