import { describe, expect, test } from 'vitest';
import { findRules } from '../../shared/games/registry.ts';
import { BotRunner } from '../../shared/sim/bot-runner.ts';
import { seatSetups } from '../support/match.ts';
import { usePageScript } from '../support/page-script.ts';
import { hasProgram } from '../support/programs.ts';
import { VirtualNet } from '../support/virtual-net.ts';
import { LAG_MS, wander } from './allocation-player.ts';

const BUDGET_BYTES = 10_000;
const PLAYERS = 8;
/** Until the engine has compiled the hot functions, it allocates every fraction. */
const WARM_UP_SECONDS = 60;
/** Painting in software is slow, so most of the warm-up leaves it out. */
const PAINTED_WARM_UP_SECONDS = 5;
const MEASURED_SECONDS = 20;

/** What one player receives, with aces in the other seats. */
function recordPatches(seconds) {
  const setup = { options: { practice: 'storm' }, seatSetups: seatSetups(PLAYERS) };
  const net = new VirtualNet(findRules('campaign'), [{ lagMs: LAG_MS, controller: wander }], setup);
  const { match } = net;
  const bots = new BotRunner(match);
  for (const seat of match.view.seats.slice(1)) bots.add(seat, 'ace');
  const step = match.step.bind(match);
  match.step = () => {
    bots.fly();
    step();
  };
  const { down } = net.players[0];
  const patches = [...down.inFlight];
  const send = down.send.bind(down);
  down.send = (nowMs, bytes) => {
    send(nowMs, bytes);
    patches.push(down.inFlight.at(-1));
  };
  net.run(seconds);
  return patches.map(({ arrivalMs, bytes }) => ({ arrivalMs, bytes: [...bytes] }));
}

/** A function's bytes include those of the functions that the engine has inlined in it. Lines are the bundle's. */
function bytesByCall(node, caller = '', totals = new Map()) {
  const { functionName, lineNumber } = node.callFrame;
  const name = `${functionName}:${lineNumber + 1}`;
  const call = `${name} in ${caller}`;
  totals.set(call, (totals.get(call) ?? 0) + node.selfSize);
  for (const child of node.children) bytesByCall(child, name, totals);
  return totals;
}

describe.skipIf(!hasProgram('chromium'))('a frame of storm', () => {
  const open = usePageScript(new URL('allocation-page.ts', import.meta.url));

  test('allocates little, with eight players', async () => {
    const patches = JSON.stringify(recordPatches(WARM_UP_SECONDS + MEASURED_SECONDS + 1));
    const page = await open();
    await page.evaluate(async (json) => {
      window.play = await script.prepare(JSON.parse(json));
    }, patches);
    const play = (seconds, isPainted) => page.evaluate((args) => window.play(...args), [seconds, isPainted]);
    await play(WARM_UP_SECONDS - PAINTED_WARM_UP_SECONDS, false);
    await play(PAINTED_WARM_UP_SECONDS, true);
    const session = await page.context().newCDPSession(page);
    await session.send('HeapProfiler.startSampling', {
      samplingInterval: 1024,
      includeObjectsCollectedByMinorGC: true,
      includeObjectsCollectedByMajorGC: true,
    });
    const { meanBullets, checkedTicks, mispredictedTicks } = await play(MEASURED_SECONDS, true);
    const { profile } = await session.send('HeapProfiler.stopSampling');

    const rows = [...bytesByCall(profile.head)]
      .map(([name, bytes]) => ({ name, bytes: bytes / (60 * MEASURED_SECONDS) }))
      .sort((a, b) => b.bytes - a.bytes);
    const total = rows.reduce((sum, { bytes }) => sum + bytes, 0);
    const shown = [
      { name: `A whole frame, with ${Math.round(meanBullets)} bullets`, bytes: total },
      ...rows.slice(0, 30),
    ];
    console.table(shown.map(({ name, bytes }) => ({ name, bytes: Math.round(bytes) })));
    expect(meanBullets).toBeGreaterThanOrEqual(1000);
    expect(checkedTicks).toBeGreaterThan(1000);
    expect(mispredictedTicks).toBe(0);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });
});
