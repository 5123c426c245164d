import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { createLog } from '../monitoring/log.ts';
import { loadConfig } from '../settings/config.ts';
import { banner } from './banner.ts';
import { startServer } from './start-server.ts';

/** One Ctrl+C can arrive twice, from the terminal and from npm. Signals this close together count as one. */
const SAME_PRESS_MS = 300;

/** Runs the server as this process's one job, until a signal stops it. */
export async function serve(): Promise<void> {
  const config = loadConfig();
  const log = createLog(config.logLevel);
  for (const warning of config.warnings) log.warn(warning);
  // Colyseus starts many promises that nobody awaits. One room's failure there must not end the others.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  releaseClosedTerminalAtExit();

  const server = await startServer(config, log);

  let hasFailed = false;
  let stoppingSinceMs: number | undefined;
  const stop = async (drainSeconds: number): Promise<void> => {
    stoppingSinceMs ??= performance.now();
    const unsavedMatches = await server.stop(drainSeconds);
    process.exit(hasFailed || unsavedMatches > 0 ? 1 : 0);
  };
  const drain = (): void => {
    if (stoppingSinceMs === undefined) void stop(config.drainSeconds);
  };
  process.on('SIGTERM', drain);
  process.on('SIGHUP', drain);
  process.on('SIGINT', () => {
    if (stoppingSinceMs === undefined) drain();
    else if (performance.now() - stoppingSinceMs > SAME_PRESS_MS) void stop(0);
  });
  if (['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) whenOrphaned(drain);
  // A parent that forked this server has gone.
  process.on('disconnect', () => stop(0));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'uncaught exception');
    hasFailed = true;
    void stop(0);
  });

  log.info({ url: server.url }, 'listening');
  // Standard output holds only the log, so that it can be piped to a collector.
  if (!process.send && log.isLevelEnabled('info')) console.error(banner(server.url, server.lanUrls(), config));
  process.send?.({ url: server.url });
}

/** A signal to npm can end the shell between npm and this process, and never arrive here. */
function whenOrphaned(action: () => void): void {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    action();
  }, 500);
}

/** As it exits, Node resets the terminal, and crashes if the terminal is gone. Closing its descriptors prevents that. */
function releaseClosedTerminalAtExit(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
