import { banner } from './banner.ts';
import { loadConfig } from './config.ts';
import { createLog } from './log.ts';
import { startServer } from './server.ts';

/** Runs the server as this process's one job, until a signal stops it. */
export async function serve(): Promise<void> {
  const config = loadConfig();
  const log = createLog(config.logLevel);
  // Colyseus starts many promises that nobody awaits. One room's failure there must not end the others.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));

  const server = await startServer(config, log);

  let isStopping = false;
  const stop = async (drainSeconds: number, exitCode: number): Promise<void> => {
    isStopping = true;
    await server.stop(drainSeconds);
    process.exit(exitCode);
  };
  process.on('SIGTERM', () => stop(config.drainSeconds, 0));
  process.on('SIGINT', () => stop(isStopping ? 0 : config.drainSeconds, 0));
  if (process.env.npm_lifecycle_event === 'start') whenOrphaned(() => stop(config.drainSeconds, 0));
  // A parent that forked this server has gone.
  process.on('disconnect', () => stop(0, 0));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'uncaught exception');
    void stop(0, 1);
  });

  log.info({ url: server.url }, 'listening');
  // Standard output holds only the log, so that it can be piped to a collector.
  if (!process.send && log.isLevelEnabled('info')) console.error(banner(server.url, server.lanUrls()));
  process.send?.({ url: server.url });
}

/** A SIGTERM to `npm start` can end the shell between npm and this process, and never arrive here. */
function whenOrphaned(action: () => void): void {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    action();
  }, 500);
}
