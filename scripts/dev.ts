import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

// The game server restarts when its sources change. Vite serves the page with hot reload, and passes the rest on.
const gameServer = spawn(
  process.execPath,
  [fileURLToPath(import.meta.resolve('tsx/cli')), 'watch', '--clear-screen=false', 'server/main.ts'],
  { env: { LOG_LEVEL: 'warn', DRAIN_SECONDS: '0', ...process.env }, stdio: ['ignore', 'inherit', 'inherit'] },
);
process.on('exit', () => gameServer.kill());
gameServer.on('exit', (code) => process.exit(code));

const vite = await createServer({ clearScreen: false });
await vite.listen();
vite.printUrls();
