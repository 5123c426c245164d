import { expect, it } from 'vitest';
import { buildOf } from '../../shared/games/expedition/upgrades/index.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { dayOf } from '../../shared/replay/api.ts';
import { newEmbedded } from '../store/support.ts';
import { endAndSave, Players, playTo, RestartingServer, tickOf, untilAll } from './restarts.ts';

it('a daily Expedition goes on after kill -9 with its builds, and a room of the next process has its seed', async () => {
  const server = await RestartingServer.start(await newEmbedded());
  const players = new Players();
  const startDaily = async (name) => {
    const host = await players.enter(server.url, name);
    host.send({ type: 'select', selection: 'expedition' });
    host.send({ type: 'option', key: 'route', value: 'daily' });
    host.send({ type: 'option', key: 'sector', value: '4' });
    host.send({ type: 'start' });
    return host;
  };
  const day = dayOf(Date.now());
  const ann = await startDaily('Ann');
  const bo = await playTo(ann, 0).then(() => players.enter(server.url, 'Bo', ann.code));
  await playTo(ann, seconds(4));
  const buildsOf = ({ state }) => [0, 1].map((index) => buildOf(state.match, { index }).ids);
  const builds = buildsOf(ann);
  expect(builds.map((ids) => ids.length >= 3)).toEqual([true, true]);

  await server.stop('SIGKILL');
  await untilAll([ann, bo], 'reconnecting');
  const stoppedAt = tickOf(ann);
  await server.start();
  await untilAll([ann, bo], 'online');
  const cy = await startDaily('Cy');
  await Promise.all([playTo(ann, stoppedAt), playTo(cy, 0)]);
  expect(buildsOf(ann)[0]).toEqual(builds[0]);
  expect(buildsOf(ann)[1]).toHaveLength(builds[1].length);

  const [before, after] = await Promise.all([ann, cy].map(async (host) => server.verify(await endAndSave(host))));
  expect(before.day).toBe(day);
  expect(after.seed).toBe(before.seed);
});
