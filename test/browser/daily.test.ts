import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../shared/replay/api.ts';
import { until } from '../room/online.ts';
import { addMatches, openStore } from '../store/support.ts';
import { PHONE } from '../support/browser.ts';
import { hasProgram } from '../support/programs.ts';
import { button, eventually, useBrowserRooms } from './browser-fixture.ts';

describe.skipIf(!hasProgram('chromium'))('the daily boards', () => {
  const begin = useBrowserRooms();

  it('show today’s run, and an earlier day’s when it is chosen', async () => {
    const room = begin();
    const { party } = room;
    const earlier = new Date(Date.now() - 3 * DAY_MS).toISOString().slice(0, 10);
    await addMatches(openStore({ dataDir: party.server.dataDir }), [
      { game: 'expedition', difficulty: `normal|day=${earlier}&route=daily`, names: '["Bo"]' },
    ]);
    const host = await party.enter('Ann');
    host.send({ type: 'select', selection: 'expedition' });
    host.send({ type: 'option', key: 'route', value: 'daily' });
    host.send({ type: 'start' });
    (await until(() => party.match)).state.seats[0].score = 100;
    host.send({ type: 'endMatch' });
    await until(() => host.state.saveResult.status === 'saved');

    const page = await room.open(PHONE);
    await button(page, 'High scores').click();
    const choose = (name, option) => page.getByRole('combobox', { name }).selectOption(option);
    const board = () => page.locator('.board').innerText();
    await choose('Game', 'Expedition');
    await eventually(board).toContain('No scores here yet');
    await choose('Route', 'daily');
    await eventually(board).toContain('Ann');
    await choose('Day', earlier);
    await eventually(board).toContain('Bo');
    expect(await board()).not.toContain('Ann');
  });
});
