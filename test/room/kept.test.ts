import { matchMaker } from '@colyseus/core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { GUESSES } from '../../server/limits/guesses.ts';
import { RATES } from '../../server/limits/per-address.ts';
import { compatibility } from '../../shared/games/compatibility.ts';
import type { Identity, Session } from '../../shared/net/session.ts';
import { BY_LINK } from '../../shared/protocol/kept.ts';
import type { KeptRequest } from '../../shared/protocol/kept-requests.ts';
import { FIRST_JOIN_TICKS, type RoomLogic } from '../../shared/room/room-logic.ts';
import { enter, from, leaveAll, outcome, PATIENT, times } from '../hosting/support.ts';
import { askKept, enterByLink, post } from '../support/kept.ts';
import { startTestServer, type TestServer } from '../support/server.ts';
import { until } from './online.ts';

const password = 'sesame';
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ CREATE_PASSWORD: password, TRUST_PROXY: '1' });
});
afterAll(() => server.close());
afterEach(leaveAll);

const byCode = (code: string | undefined, name: string, extra: Partial<Identity> = {}) =>
  enter(server.url, code, {}, { name, key: name, ...extra });
const byLink = (link: string, name: string) => enterByLink(server.url, link, name);
const ask = ({ code }: Session, key: string, request: KeptRequest, extra = {}) =>
  askKept(server.url, code, key, request, extra);
const logicOf = ({ code }: Session): RoomLogic => Reflect.get(matchMaker.getLocalRoomById(code), 'logic');
const personId = async (session: Session, name: string) =>
  (await ask(session, 'Ann', { type: 'history' })).people.find((person) => person.name === name).id;

/** Ann keeps a room, with these friends in it. */
async function keepRoom(...friends: string[]) {
  const ann = await byCode(undefined, 'Ann', { password });
  const others: Session[] = [];
  for (const name of friends) others.push(await byCode(ann.code, name));
  const { link } = await ask(ann, 'Ann', { type: 'keep', name: 'Fridays' }, { password });
  return { ann, others, link };
}

async function play(session: Session, scores: number[]) {
  const { sequencer } = logicOf(session);
  sequencer.select('gallery');
  sequencer.start();
  const { state } = sequencer.live.match;
  state.tick = 1;
  for (const [seat, score] of scores.entries()) state.seats[seat].score = score;
  sequencer.abort();
  sequencer.toLobby();
  await sequencer.saves.settled;
}

async function closeRoom({ code }: Session) {
  leaveAll();
  await until(() => !matchMaker.getLocalRoomById(code));
}

it('takes the host, the password and a name to keep a room, and tonight goes with it', async () => {
  const ann = await byCode(undefined, 'Ann', { password });
  const bob = await byCode(ann.code, 'Bob');
  await play(ann, [100, 200]);
  const keep = (key: string, name: string, extra = {}) => ask(ann, key, { type: 'keep', name }, extra);
  expect((await keep('Ann', 'A')).error).toBe('passwordNeeded');
  expect((await keep('Ann', 'A', { password: 'no' })).error).toBe('passwordWrong');
  expect((await keep('Bob', 'A', { password })).error).toBe('notAllowed');
  expect((await keep('Stranger', 'A', { password })).error).toBe('roomNotFound');
  expect((await keep('Ann', ' \u200B ', { password })).error).toBe('nameNeeded');
  const [first, second] = await times(2, () => keep('Ann', '  The <i>Friday</i>\nnight pilots ', { password }));
  expect([first, second]).toEqual([{ role: 'founder', link: expect.stringMatching(/^[0-9a-f]{32}$/) }, first]);
  await until(() => bob.state.keptName === 'The <i>Friday</i> night pilots');
  expect(JSON.stringify(bob.state)).not.toContain(first.link);

  const history = await ask(ann, 'Bob', { type: 'history' });
  expect(history.people).toMatchObject([
    { name: 'Ann', wins: {}, bests: [{ game: 'gallery', score: 100 }] },
    { name: 'Bob', wins: { gallery: 1 }, ahead: { gallery: { 1: 1 } }, isYou: true },
  ]);
  expect(JSON.stringify(history)).not.toMatch(/device|[0-9a-f]{64}/);
  expect((await fetch(`${server.url}api/replays/${history.matches.results[0].replayId}`)).status).toBe(200);
});

it('knows each couch player the next week, whoever comes first, and at a big screen too', async () => {
  const { ann, link } = await keepRoom();
  const add = (session: Session, player: number, name: string) => session.send({ type: 'addPlayer', player, name });
  add(ann, 1000, 'Bo');
  add(ann, 1001, 'Cy');
  await until(() => ann.couch.length === 3);
  ann.send({ type: 'colour', from: ann.couch[2].id, colour: 6 });
  await until(() => ann.couch[2].colour === 6);
  await play(ann, [100, 200, 300]);
  await closeRoom(ann);

  const screen = await byCode(BY_LINK, 'Ann', { link, screen: true });
  add(screen, 1001, 'Cy');
  add(screen, 1002, 'Di');
  add(screen, 0, 'Ann');
  await until(() => screen.couch.length === 4);
  expect([screen.couch[1].colour, screen.state.hostId]).toEqual([6, screen.couch[3].id]);
  expect((await ask(screen, 'Ann', { type: 'history' }, { player: 1001 })).people).toMatchObject([
    { name: 'Ann', role: 'founder', isHere: true },
    { name: 'Bo', isHere: false, bests: [{ score: 200 }] },
    { name: 'Cy', isYou: true, wins: { gallery: 1 } },
    { name: 'Di', role: 'regular', matchCount: 0 },
  ]);
});

it('opens one room for friends who come at once, and remembers who they are', async () => {
  const { ann, others, link } = await keepRoom('Bob', 'Eve');
  const [bob, eve] = others;
  bob.send({ type: 'colour', colour: 6 });
  bob.send({ type: 'assist', assist: true });
  bob.send({ type: 'rename', name: 'Robert' });
  ann.send({ type: 'remove', memberId: eve.you.id });
  ann.send({ type: 'boards', onBoards: false });
  logicOf(ann).state.unlocked.push('campaign/stage/city');
  await until(() => bob.you?.name === 'Robert' && eve.problem && !bob.state.onBoards);
  await closeRoom(ann);

  const [again, cy, dee] = await Promise.all(
    [` ${link.toUpperCase()}.`, link, link].map((text, index) => byLink(text, ['Bob', 'Cy', 'Dee'][index])),
  );
  expect([cy.code, dee.code]).toEqual([again.code, again.code]);
  expect(again.you).toMatchObject({ name: 'Robert', colour: 6, assist: true });
  expect([...again.state.unlocked]).toContain('campaign/stage/city');
  expect(await outcome(byLink(link, 'Eve'))).toBe('kicked');

  logicOf(again).state.locked = true;
  expect(await outcome(byLink(link, 'Fay'))).toBe('roomLocked');
  const founder = await byLink(link, 'Ann');
  expect([founder.isHost, founder.you?.colour, founder.state.onBoards]).toEqual([true, 0, false]);
});

it('gives the link and the history to somebody who came by the code only after a match', async () => {
  const { ann, link } = await keepRoom();
  await byCode(ann.code, 'Gus', { linkVersion: 1, link: 'x' });
  await byCode(ann.code, 'Ann', { screen: true });
  expect(await ask(ann, 'Gus', { type: 'access' })).toEqual({ role: 'guest' });
  expect(await ask(ann, 'Ann', { type: 'access' }, { screen: true })).toEqual({ role: 'guest' });
  expect((await ask(ann, 'Gus', { type: 'history' })).error).toBe('notAllowed');
  await play(ann, [1, 2]);
  expect(await ask(ann, 'Gus', { type: 'access' })).toEqual({ role: 'regular', link });
});

it('lets only keepers replace the link or delete the room, whoever is the host', async () => {
  const { ann, others, link } = await keepRoom('Bob', 'Cy');
  const [bob, cy] = others;
  ann.send({ type: 'makeHost', memberId: bob.you.id });
  await until(() => bob.isHost);
  const [annId, bobId] = [await personId(ann, 'Ann'), await personId(ann, 'Bob')];
  await byLink(link, 'Bob again');
  await ask(ann, 'Bob', { type: 'merge', personId: await personId(ann, 'Bob again'), intoId: annId });
  for (const key of ['Bob', 'Bob again']) {
    for (const request of [
      { type: 'replaceLink' },
      { type: 'delete' },
      { type: 'setRole', personId: bobId, role: 'keeper' },
    ] as const) {
      expect((await ask(ann, key, request)).error).toBe('notAllowed');
    }
  }

  await ask(ann, 'Ann', { type: 'setRole', personId: bobId, role: 'keeper' });
  cy.leave();
  await until(() => ann.state.members.size === 3);
  const { link: newLink } = await ask(ann, 'Bob', { type: 'replaceLink' });
  expect(await outcome(byLink(link, 'Cy'))).toBe('linkNotFound');
  await byCode(ann.code, 'Cy');
  expect(await ask(ann, 'Cy', { type: 'access' })).toEqual({ role: 'guest' });
  expect(await post(`${server.url}api/kept/names`, { links: [link, newLink] })).toEqual({ names: [null, 'Fridays'] });

  await ask(ann, 'Bob', { type: 'delete' });
  await expect.poll(() => ann.state.keptName, PATIENT).toBe('');
  expect(await outcome(byLink(newLink, 'Dee'))).toBe('linkNotFound');
});

it('makes a regular on a new device the same person, with the records of both', async () => {
  const { ann, others, link } = await keepRoom('Bob');
  await play(ann, [100, 200]);
  others[0].leave();
  const phone = await byLink(link, 'Neon Yak');
  await play(ann, [100, 300]);
  await play(ann, [400, 50]);
  await ask(ann, 'Ann', {
    type: 'merge',
    personId: await personId(ann, 'Neon Yak'),
    intoId: await personId(ann, 'Bob'),
  });
  await until(() => phone.you?.name === 'Bob');
  expect((await ask(ann, 'Ann', { type: 'history' })).people).toMatchObject([
    { id: 1, name: 'Ann', ahead: { gallery: { 2: 1 } } },
    { id: 2, name: 'Bob', matchCount: 3, wins: { gallery: 2 }, ahead: { gallery: { 1: 2 } }, bests: [{ score: 300 }] },
  ]);
  await closeRoom(ann);
  const both = [await byLink(link, 'Bob'), await byLink(link, 'Neon Yak')];
  expect(both.map(({ you }) => you?.name)).toEqual(['Bob', 'Bob 2']);
  await closeRoom(both[0]);
  expect((await byLink(link, 'Neon Yak')).you).toMatchObject({ name: 'Bob', colour: 1 });
});

it('lets no host merge away somebody of a higher role', async () => {
  const { ann, others } = await keepRoom('Bob', 'Cy');
  const [annId, bobId, cyId] = [await personId(ann, 'Ann'), await personId(ann, 'Bob'), await personId(ann, 'Cy')];
  await ask(ann, 'Ann', { type: 'setRole', personId: cyId, role: 'keeper' });
  ann.send({ type: 'makeHost', memberId: others[0].you.id });
  await until(() => others[0].isHost);
  for (const [key, personId, intoId] of [
    ['Bob', annId, bobId],
    ['Bob', cyId, bobId],
    ['Cy', annId, cyId],
    // The founder could no longer take Cy's role back.
    ['Cy', cyId, annId],
  ]) {
    expect((await ask(ann, key, { type: 'merge', personId, intoId })).error).toBe('notAllowed');
  }
  expect((await ask(ann, 'Ann', { type: 'merge', personId: cyId, intoId: annId })).error).toBeUndefined();
});

it('lists a match that an error or a closing room cut short, with its replay', async () => {
  const { ann, link } = await keepRoom('Bob');
  const logic = logicOf(ann);
  const room = matchMaker.getLocalRoomById(ann.code);
  const replayIds = [];
  for (const cutShort of [() => logic.recover(), () => room.closeForOwner()]) {
    logic.sequencer.start();
    for (let tick = 0; tick < 10; tick++) logic.tick();
    replayIds.unshift(logic.sequencer.replayId);
    cutShort();
    await logic.sequencer.saves.settled;
  }
  const again = await byLink(link, 'Ann');
  const players = [{ name: 'Ann' }, { name: 'Bob' }];
  await expect
    .poll(() => ask(again, 'Ann', { type: 'history' }), PATIENT)
    .toMatchObject({
      matches: { results: [{ replayId: replayIds[0] }, { replayId: replayIds[1], kind: 'interrupted', players }] },
      people: [{ matchCount: 0 }, { matchCount: 0 }],
    });
});

it('limits how often an address keeps a room in a day', async () => {
  const ann = await byCode(undefined, 'Ann', { password });
  const keep = (name: string, address: string) =>
    askKept(server.url, ann.code, 'Ann', { type: 'keep', name }, { password }, from(address));
  const answers = await times(RATES.keeps.points, () => keep('Fridays', '203.0.113.7'));
  expect(answers.filter(({ error }) => error)).toEqual([]);
  const refusal = await keep('Fridays', '203.0.113.7');
  expect([refusal.error, refusal.retryAfterSeconds > 80_000]).toEqual(['tooManyRequests', true]);
  expect((await keep('Fridays', '203.0.113.8')).role).toBe('founder');
});

it('waits for a friend who follows the link just as the last person leaves', async () => {
  const { ann, link } = await keepRoom();
  const logic = logicOf(ann);
  await post(`${server.url}matchmake/joinById/${BY_LINK}`, { compatibility, name: 'Bob', key: 'Bob', link });
  ann.leave();
  await until(() => logic.state.members.size === 0);
  expect(logic.reasonToClose).toBeUndefined();
  for (let tick = 0; tick < FIRST_JOIN_TICKS; tick++) logic.tick();
  expect(logic.reasonToClose).toBe('roomNotFound');
});

it('limits wrong links, and still lets the right one in from that address', async () => {
  const { link } = await keepRoom();
  const address = from('203.0.113.9');
  const guess = (index: number) => outcome(enterByLink(server.url, String(index).padStart(32, '0'), 'Mal', address));
  expect(new Set(await times(GUESSES.wrongLinks, guess))).toEqual(new Set(['linkNotFound']));
  expect(await guess(999)).toBe('tooManyRequests');
  expect(await outcome(enterByLink(server.url, link, 'Bob', address))).toBe('entered');
});
