import { expect, onTestFinished, test, vi } from 'vitest';
import { LoadGenerator } from '../../server/loadtest/load-generator.ts';
import { Progress } from '../../server/loadtest/progress.ts';
import { ramp } from '../../server/loadtest/ramp.ts';
import { RECORDED_SEEDS } from '../../server/loadtest/recordings.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { ADMIN_TOKEN, spawnTestServer } from '../support/server.ts';

const OPTIONS = { ruleset: 'original' };

async function loaded(env = {}) {
  const server = await spawnTestServer(env);
  const generator = new LoadGenerator({
    url: server.url,
    token: ADMIN_TOKEN,
    botsPerRoom: 4,
    gameId: 'classic',
    gameOptions: OPTIONS,
    skill: 'ace',
    recordedRooms: 'most',
  });
  onTestFinished(() => {
    generator.stop();
    return server.close();
  });
  return { server, generator };
}

test('recorded bots play the very match that they recorded, on a server that reads their packets in batches', async () => {
  const { generator } = await loaded();
  while (generator.rooms.length < 6) await generator.addRoom();
  const { host } = generator.rooms[1];
  const { seats, tick } = await vi.waitUntil(
    () => {
      const match = host.state.match?.toJSON();
      return match?.tick > seconds(3) && match.seats.every(({ lagTicks }) => lagTicks === 0) && match;
    },
    { timeout: 30_000 },
  );
  const recorded = HeadlessMatch.ofBots(classic, 4, { seed: RECORDED_SEEDS[1], options: OPTIONS }).runTo(tick);
  const placesOf = (list) => list.map(({ x, y }) => [x, y]);
  expect(placesOf(seats)).toEqual(placesOf(recorded.view.seats));
  expect(generator.stats()).toMatchObject({ joined: 24, disconnects: 0, mispredictedTicks: 0 });
});

test('a ramp does not count rooms that the server has not let start', async () => {
  const { server, generator } = await loaded({ MAX_LOAD_PERCENT: '1' });
  const plan = { roomsPerStep: 3, maxRooms: 3, stepSeconds: 0.5, gapAllowanceMs: 0, url: server.url, token: undefined };
  const { playersHeld, steps } = await ramp(generator, plan, new Progress(), { race: (work) => work });
  expect(playersHeld).toBe(0);
  expect(steps[0].failures).toContainEqual(expect.stringMatching(/rooms were not allowed to start/));
});
