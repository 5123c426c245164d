import { expect, test } from 'vitest';
import { rivals } from '../../shared/games/rivals/index.ts';
import { playFor, STALL, VirtualNet } from '../support/virtual-net.ts';

const SEEDS = Number(process.env.SOAK_SEEDS ?? 400);
/** What a WebSocket and Colyseus add to each of the 20 patches in a second. */
const FRAMING_BYTES_PER_SECOND = 20 * 5;

test('a bot at 250 ms wins about as often as the same bot at 0', () => {
  let wins = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const slow = seed % 2;
    const links = [0, 1].map((index) => ({ lagMs: index === slow ? 250 : 0, hertz: 30 }));
    const { seats } = new VirtualNet(rivals, links, { seed }).run(200).match.view;
    if (seats[slow].score > seats[1 - slow].score) wins++;
  }
  console.log(`At 250 ms it won ${wins} of ${SEEDS}.`);
  expect(wins / SEEDS).toBeGreaterThanOrEqual(0.4);
  expect(wins / SEEDS).toBeLessThanOrEqual(0.6);
});

test('every tick is predicted and every hit is seen, at 300 ms with stalls', () => {
  const stats = playFor(600, rivals, { lagMs: 300, jitterMs: 20, stall: STALL, skill: 'novice' });
  console.log(stats);
  expect(stats).toMatchObject({ mispredictedTicks: 0, unseenHits: 0 });
  expect(stats.hits).toBeGreaterThanOrEqual(50);
});

test('each of eight players downloads under 3 kB a second', () => {
  const net = new VirtualNet(rivals, Array(8).fill({ lagMs: 50, hertz: 30 }));
  const rates = [];
  while (!net.match.isOver) {
    const [bytes, ms] = [net.players[0].downBytes, net.nowMs];
    net.run(10);
    rates.push(Math.round(((net.players[0].downBytes - bytes) * 1000) / (net.nowMs - ms)) + FRAMING_BYTES_PER_SECOND);
  }
  console.log(`Bytes a second, in each ten seconds: ${rates.join(', ')}`);
  expect(Math.max(...rates)).toBeLessThanOrEqual(3000);
});
