import { expect, it } from 'vitest';
import { until } from '../room/online.ts';
import {
  button,
  confirm,
  eventually,
  expectAccessible,
  expectToFit,
  leave,
  players,
  textbox,
  useBrowserRooms,
} from './browser-fixture.ts';

const newRoom = useBrowserRooms();
const NAME = '<b>Friday</b> & co';

it('keeps a room, and brings a group back to it with its history', async () => {
  const room = newRoom();
  const { party } = room;
  const host = await room.host('Ann', { viewport: { width: 375, height: 553 } });
  for (const name of ['Bob', 'Cy']) await party.enter(name);
  const play = (selection: string, scores: number[]) => {
    const { sequencer } = party.logic;
    sequencer.select(selection);
    sequencer.start();
    const { state } = party.match;
    state.tick = 1;
    for (const [seat, score] of scores.entries()) state.seats[seat].score = score;
    if (selection === 'cup') sequencer.endCup();
    sequencer.abort();
    sequencer.toLobby();
  };
  play('gallery', [300, 500, 100]);
  play('gallery', [900, 500, 100]);
  play('cup', [10, 30, 20]);
  play('classic', [100, 200, 300]);
  await party.logic.sequencer.saves.settled;
  const tally = host.getByRole('region', { name: 'Tonight' });
  await eventually(() => tally.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringMatching(/Bob\s+Cup ×1\s+Gallery ×1/),
    expect.stringMatching(/Ann\s+Gallery ×1/),
  ]);

  await button(host, 'Keep this room').click();
  await textbox(host, 'Name of the room').fill(NAME);
  await host.keyboard.press('Enter');
  const href = (await host.getByRole('link', { name: "Room's link" }).getAttribute('href')) as string;
  expect(href).toMatch(/^\.\/\?crew=[0-9a-f]{32}$/);
  await expectToFit(host);
  const oldInvite = room.invite;
  await leave(host);
  await party.close();
  await until(() => !party.gameRoom);
  await host.getByRole('list', { name: 'Your rooms' }).getByRole('button', { name: NAME }).waitFor();

  const referrers: string[] = [];
  const phone = await room.open({
    url: new URL(href, room.url).href,
    viewport: { width: 375, height: 553 },
    prepare: async (page) => page.on('request', (request) => referrers.push(request.headers().referer ?? '')),
  });
  await room.noteCode(phone);
  await button(phone, 'Start').waitFor();
  expect(referrers.join()).toContain(room.url);
  expect(referrers.join()).not.toContain('crew');

  // The old code is dead, but this browser knows which kept room it was.
  await host.goto(oldInvite);
  await button(host, 'Start').waitFor();
  await button(host, 'History').click();
  const history = host.getByRole('dialog', { name: 'History' });
  const matches = history.getByRole('list', { name: 'Past matches' });
  await eventually(() => matches.getByRole('link').count()).toBe(4);
  expect(await history.getByRole('list', { name: 'Cup champions' }).locator('.winner').innerText()).toContain('Bob');
  expect(await history.innerText()).toContain(NAME);
  await expectToFit(host);
  await expectAccessible(host);
  await history.getByRole('radio', { name: 'Records' }).click();
  await history.getByRole('combobox').selectOption('gallery');
  expect(await history.getByRole('list', { name: 'Head to head' }).innerText()).toMatch(/Ann\s+\d – \d\s+Bob/);

  await history.getByRole('radio', { name: 'People' }).click();
  await history.getByRole('listitem').filter({ hasText: 'Matches: 0' }).getByRole('button').click();
  await host.getByRole('combobox', { name: 'The same person as' }).selectOption({ label: 'Bob' });
  await confirm(host, 'Merge');
  await players(phone).filter({ hasText: 'Bob' }).waitFor();

  await leave(phone);
  await history.getByRole('radio', { name: 'Room' }).click();
  await button(host, 'Delete the room').click();
  await confirm(host, 'Delete the room');
  await button(host, 'Keep this room').waitFor();
  await phone.goto(new URL(href, room.url).href);
  expect(await phone.getByRole('alert').innerText()).toContain('That link opens no room');
  await phone.getByRole('list', { name: 'Your rooms' }).getByText('the room was deleted').waitFor();
}, 120_000);
