import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { StartError } from '../server/base/start-error.ts';
import { loadConfig } from '../server/settings/config.ts';

try {
  const { port, logLevel } = loadConfig();
  // Vite's proxy reads the port from the environment, so one from .env has to be put there.
  process.env.PORT = String(port);
  // At `info` the server would print its own address, which serves no hot reload.
  process.env.LOG_LEVEL ??= logLevel === 'info' ? 'warn' : logLevel;
} catch (error) {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}

// The game server restarts when its sources change. Vite serves the page with hot reload, and passes the rest on.
const gameServer = spawn(
  process.execPath,
  [fileURLToPath(import.meta.resolve('tsx/cli')), 'watch', '--clear-screen=false', 'server/main.ts'],
  { stdio: ['ignore', 'inherit', 'inherit'] },
);
process.on('exit', () => gameServer.kill());
gameServer.on('exit', (code) => process.exit(code));

const vite = await createServer({ clearScreen: false });
await vite.listen();
vite.printUrls();
