import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

// Loaded ahead of each server under test, so that all are measured in the same way, from outside their code.

export interface Usage {
  readonly atMs: number;
  readonly cpuMs: number;
  readonly rssMb: number;
  /** On all sockets so far, WebSocket framing included. */
  readonly downBytes: number;
  readonly upBytes: number;
}

const sockets = new Set<Socket>();
const closed = { downBytes: 0, upBytes: 0 };

subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    closed.downBytes += socket.bytesWritten;
    closed.upBytes += socket.bytesRead;
  });
});

process.on('message', (message) => {
  if (message !== 'usage') return;
  const { user, system } = process.cpuUsage();
  let { downBytes, upBytes } = closed;
  for (const socket of sockets) {
    downBytes += socket.bytesWritten;
    upBytes += socket.bytesRead;
  }
  const rssMb = process.memoryUsage.rss() / 1e6;
  process.send?.({ atMs: performance.now(), cpuMs: (user + system) / 1000, rssMb, downBytes, upBytes } satisfies Usage);
});
process.on('disconnect', () => process.exit());
