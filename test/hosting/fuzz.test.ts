import { expect, it, onTestFinished } from 'vitest';
import { spawnTestServer } from '../support/server.ts';
import { FUZZED_SERVER, fuzz } from './fuzzer.ts';
import { enter, leaveAll, PATIENT, startClassic } from './support.ts';

it('malformed requests and frames cost only their sender, and leave nothing behind', async () => {
  const server = await spawnTestServer(FUZZED_SERVER);
  onTestFinished(() => server.close());
  const bystander = await enter(server.url);
  await startClassic(bystander);

  await fuzz(server, 1000, 1);

  expect(server.output()).not.toMatch(/"level":"(error|fatal)"|could not reserve/);
  for (const reason of ['badRequest', 'badFrame', 'noReservation', 'foreignOrigin']) {
    expect(await server.metric(`wingmates_refusals_total{reason="${reason}"}`)).toBeGreaterThan(0);
  }
  await startClassic(bystander);
  leaveAll();
  await expect.poll(() => server.metric('wingmates_rooms'), PATIENT).toBe(0);
  expect(await server.metric('wingmates_sockets')).toBe(0);
});
