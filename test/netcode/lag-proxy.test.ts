import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LagProxy } from '../../server/loadtest/lag-proxy.ts';
import { PacketSchedule } from '../../server/loadtest/packet-schedule.ts';

let echo;
let lagProxy;

beforeEach(async () => {
  echo = createServer((socket) => socket.on('error', () => {}).pipe(socket));
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  lagProxy = await LagProxy.start(`http://127.0.0.1:${echo.address().port}/`);
});

afterEach(async () => {
  await lagProxy.close();
  echo.close();
});

function dial() {
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(lagProxy.url).port), noDelay: true });
  const line = { socket, heard: '' };
  socket.on('error', () => {}).on('data', (chunk) => (line.heard += chunk));
  return line;
}

async function say(line, text) {
  line.socket.write(text);
  await vi.waitUntil(() => line.heard.endsWith(text), { timeout: 20_000, interval: 5 });
}

test('delays both directions, and keeps the order under jitter', async () => {
  Object.assign(lagProxy.conditions, { lagMs: 200, jitterMs: 50 });
  const line = dial();
  const startMs = performance.now();
  await say(line, 'hello');
  expect(performance.now() - startMs).toBeGreaterThanOrEqual(100);

  const words = Array.from({ length: 60 }, (_, index) => ` ${index}`);
  for (const word of words) await new Promise((resolve) => line.socket.write(word, () => setTimeout(resolve, 1)));
  await say(line, '.');
  expect(line.heard).toBe(`hello${words.join('')}.`);
});

test('a cut closes the connection, and a silent loss does not', async () => {
  const lost = dial();
  await say(lost, 'a');
  lagProxy.goSilent();
  lost.socket.write('b');
  lagProxy.restore();
  const fresh = dial();
  await say(fresh, 'c');
  expect([lost.heard, lost.socket.destroyed]).toEqual(['a', false]);

  lagProxy.cut();
  await vi.waitUntil(() => fresh.socket.destroyed, { timeout: 20_000 });
});

test('a stall holds packets until it ends', () => {
  const schedule = new PacketSchedule({ lagMs: 100, jitterMs: 0, stall: { everyMs: 5000, forMs: 400 } }, 1);
  expect([4500, 4560, 4900, 4960].map((sentMs) => schedule.arrivalOf(sentMs))).toEqual([4550, 5000, 5000, 5010]);
});
