import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { TICK_MS, TICKS_PER_PATCH } from '../../shared/protocol/timing.ts';
import { onPause } from './pause.ts';

// Sockets and nothing else: it takes packets and ignores them, and sends a patch's worth of bytes at the patch rate.

const TYPICAL_PATCH_BYTES = 50;
const patch = Buffer.alloc(TYPICAL_PATCH_BYTES);
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  process.send?.({ url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}/` });
});

server.on('connection', (socket) => socket.on('message', () => {}));
let timer = startPatches();
onPause(
  () => clearInterval(timer),
  () => {
    timer = startPatches();
  },
);

function startPatches(): NodeJS.Timeout {
  return setInterval(() => {
    for (const socket of server.clients) socket.send(patch);
  }, TICK_MS * TICKS_PER_PATCH);
}
