import { describe, expect, test } from 'vitest';
import { MAX_ADDS_PER_MINUTE } from '../../server/colyseus/connection.ts';
import { Session } from '../../shared/net/session.ts';
import { encodeCouchInputs, toInput } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { Channel } from '../../shared/protocol/messages.ts';
import { MAX_WATCHERS, PARTY_CUP } from '../../shared/protocol/room-state.ts';
import { AWAY_TICKS, INPUT_WAIT_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { TEMPORARY_HOST_AFTER_TICKS } from '../../shared/room/host-role.ts';
import { HOLD_SECONDS, OfflineRoom, QUIET_GAMES } from './offline.ts';
import { problemOf, until, useServer } from './online.ts';

/** A room whose host has these friends on their couch. */
function couchOf(friends: string[], options = {}, room = new OfflineRoom()) {
  const lead = room.enter('Ann', options);
  return { room, lead, added: friends.map((name, index) => add(room, lead, name, 1000 + index)) };
}

const names = (room: OfflineRoom) => room.members.map(({ name }) => name);
const tryAdd = (room: OfflineRoom, lead, player: number, more = {}) =>
  room.logic.addPlayer(lead, { type: 'addPlayer', player, name: `Friend ${player}`, ...more });

function add(room: OfflineRoom, lead, name: string, player: number) {
  expect(tryAdd(room, lead, player, { name })).toBeUndefined();
  return room.members.find((member) => member.name === name);
}

async function addPlayers(session, ...friends: string[]) {
  for (const [index, name] of friends.entries()) session.send({ type: 'addPlayer', player: 1000 + index, name });
  await until(() => session.couch.length > friends.length);
}

describe('a couch', () => {
  test('takes four players, besides a big screen, and each has a name, colour, assist and seat', () => {
    const { room, lead, added } = couchOf(['Bo', 'Cy', 'Di', 'Ed'], { screen: true });
    expect([tryAdd(room, lead, 7), room.host.name]).toEqual(['couchFull', 'Bo']);
    const [, cy] = added;
    for (const command of [
      { type: 'rename', name: 'Cyd' },
      { type: 'colour', colour: 7 },
      { type: 'assist', assist: true },
    ]) {
      room.logic.command(lead, { ...command, from: cy.id });
    }
    room.logic.command(lead, { type: 'start' });
    expect(room.match.seats.map(({ name, colour, assist }) => [name, colour, assist])).toEqual([
      ['Bo', 0, false],
      ['Cyd', 7, true],
      ['Di', 2, false],
      ['Ed', 3, false],
    ]);
  });

  test('waits for a place in a full room like anybody, and is refused once the list is full too', () => {
    const { room, lead } = couchOf(['Bo', 'Cy']);
    const guests = room.enterGuests(5);
    const di = add(room, lead, 'Di', 5);
    expect([di.role, room.logic.roster.players.length]).toEqual(['watcher', 8]);
    for (let count = 1; count < MAX_WATCHERS; count++) room.enter(`Watcher ${count}`);
    expect(tryAdd(room, guests[0], 5)).toBe('roomFull');
    room.logic.leave(guests[1]);
    expect(di.role).toBe('player');
  });

  test('grows in a locked room only beside the host', () => {
    const { room, lead } = couchOf([]);
    const guest = room.enter('Guest');
    room.sendAsHost({ type: 'lock', locked: true });
    expect([tryAdd(room, guest, 1), tryAdd(room, lead, 1)]).toEqual(['roomLocked', undefined]);
  });

  test('is marked ready as one, or player by player', () => {
    const { room, lead, added } = couchOf(['Bo', 'Cy']);
    room.logic.command(lead, { type: 'ready', ready: true });
    room.logic.command(lead, { type: 'ready', ready: false, from: added[0].id });
    expect(room.members.map(({ ready }) => ready)).toEqual([true, false, true]);
  });

  test('picks the next game when one of its players is last', () => {
    const allRules = [...'abcdef'].map((id) => ({ ...QUIET_GAMES[0], id }));
    const { room, lead, added } = couchOf(['Bo'], {}, new OfflineRoom({ allRules }));
    const guest = room.enter('Guest');
    room.sendAsHost({ type: 'select', selection: PARTY_CUP }, { type: 'start' });
    for (const [seat, score] of [3, 1, 2].entries()) room.match.seats[seat].score = score;
    room.runOutMatch();
    const pick = { type: 'pickGame', game: room.state.cupChoices[0] };
    room.logic.command(guest, pick);
    expect([room.state.cupPickerId, room.state.cupPicked]).toEqual([added[0].id, false]);
    room.logic.command(lead, pick);
    expect(room.state.cupPicked).toBe(true);
  });

  test('joins a running co-op match, and whoever leaves alone finds their seat again', () => {
    const { room, lead } = couchOf([]);
    room.sendAsHost({ type: 'start' });
    room.run(200);
    const bo = add(room, lead, 'Bo', 1000);
    const seat = room.seatOf(bo);
    seat.score = 70;
    room.logic.command(lead, { type: 'leave', from: bo.id });
    expect([names(room), seat.status]).toEqual([['Ann'], SeatStatus.left]);
    expect(room.seatOf(add(room, lead, 'Bo', 1000)).score).toBe(70);
  });

  test('hands a place and the host role to somebody else who takes over, even in a locked room', () => {
    const { room, lead, added } = couchOf(['Bo', 'Cy', 'Di', 'Ed'], { screen: true });
    const guest = room.enter('Guest');
    room.sendAsHost({ type: 'lock', locked: true });
    tryAdd(room, guest, 9, { insteadOf: added[0].id });
    expect(names(room)).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Guest']);
    tryAdd(room, lead, 9, { insteadOf: added[0].id });
    expect([names(room).includes('Bo'), room.host.name, room.host.colour]).toEqual([false, 'Friend 9', 0]);
  });

  test('keeps a place that is handed over in a full room, though a watcher waits', () => {
    const { room, lead, added } = couchOf(['Bo']);
    const watcher = room.enterGuests(7).at(-1);
    tryAdd(room, lead, 9, { insteadOf: added[0].id });
    const { name, role, colour } = room.members.at(-1);
    expect([name, role, colour, watcher.role]).toEqual(['Friend 9', 'player', 1, 'watcher']);
  });
});

describe('a connection', () => {
  test('cannot give commands or inputs for somebody else’s player', () => {
    const { room, added } = couchOf(['Bo']);
    const [bo] = added;
    const guest = room.enter('Guest');
    const friend = add(room, guest, 'Friend', 1);
    const before = bo.toJSON();
    const commands = [
      { type: 'ready', ready: true },
      { type: 'assist', assist: true },
      { type: 'colour', colour: 7 },
      { type: 'rename', name: 'Fool' },
      { type: 'unplugged', unplugged: true },
      { type: 'leave' },
    ];
    for (const command of commands) room.logic.command(guest, { ...command, from: bo.id });
    room.logic.command(guest, { type: 'start' });
    expect([room.state.members.get(bo.id).toJSON(), room.state.phase]).toEqual([before, 'lobby']);

    room.sendAsHost({ type: 'start' });
    const inputs = [toInput(room.match.tick + 20, { x: 0, y: 0, buttons: 0 })];
    const parts = [bo.seat, friend.seat, 99].map((seat) => ({ seat, inputs }));
    room.logic.receiveInputs(guest, encodeCouchInputs(room.match.serial, parts), 0, Channel.couchInput);
    expect([bo, friend].map((member) => room.seatOf(member).inputEarliness)).toEqual([0, 19]);
  });

  test('cannot take a player who is connected in another tab, but can one whose place is held', () => {
    const { room, lead, added } = couchOf(['Bo']);
    const screen = room.enter('TV', { key: 'Ann', screen: true });
    expect(tryAdd(room, screen, 0)).toBe('inRoom');
    room.logic.hold(lead);
    expect(tryAdd(room, screen, 0)).toBeUndefined();
    expect([lead.leadId, added[0].leadId, added[0].connection]).toEqual([screen.id, '', '']);
  });

  test('that is lost holds every place, and brings everybody back, also after a restart', () => {
    const { room, lead } = couchOf(['Bo', 'Cy', 'Di']);
    room.sendAsHost({ type: 'start' });
    room.logic.hold(lead);
    expect(room.members.map(({ connection }) => connection)).toEqual(['', '', '', '']);
    const restarted = room.copy();
    restarted.logic.awaitReturn({ interruption: '', isLate: false });
    for (const each of [room, restarted]) {
      each.enter('Ann', { resume: true });
      each.run(seconds(HOLD_SECONDS + 1));
      expect(each.members.map(({ seat, connection }) => [seat, connection])).toEqual(
        [0, 1, 2, 3].map((seat) => [seat, 'socket of Ann']),
      );
    }
    expect(restarted.state.awaitsPlayers).toBe(false);
  });

  test('that returns as a lead who has since been kicked gets the others back', () => {
    const room = new OfflineRoom();
    room.enter('Host');
    const { lead, added } = couchOf(['Bo', 'Cy'], { tab: 'sofa' }, room);
    room.logic.hold(lead);
    room.sendAsHost({ type: 'remove', memberId: lead.id });
    expect(room.tryEnter('Ann', { resume: true, tab: 'other' })).toBe('kicked');
    expect(room.tryEnter('Ann', { resume: true, tab: 'sofa' })).toBe(added[0]);
    expect([added[1].leadId, added[1].connection]).toEqual([added[0].id, 'socket of Ann']);
  });
});

describe('a kick', () => {
  test('takes one player of a couch, and then the couch can add nobody until it is undone', () => {
    const room = new OfflineRoom();
    room.enter('Host');
    const { lead, added } = couchOf(['Bo', 'Cy'], {}, room);
    room.sendAsHost({ type: 'remove', memberId: added[0].id });
    expect([names(room), tryAdd(room, lead, 1000), tryAdd(room, lead, 5)]).toEqual([
      ['Host', 'Ann', 'Cy'],
      'kicked',
      'kicked',
    ]);
    room.sendAsHost({ type: 'unkick', memberId: added[0].id });
    expect(tryAdd(room, lead, 1000)).toBeUndefined();
  });

  test('of a couch’s last player keeps out the whole browser', () => {
    const room = new OfflineRoom();
    room.enter('Host');
    const { lead, added } = couchOf(['Bo'], {}, room);
    for (const { id } of [lead, added[0]]) room.sendAsHost({ type: 'remove', memberId: id });
    expect(room.tryEnter('Ann', { player: 3 })).toBe('kicked');
  });
});

describe('an unplugged player', () => {
  const unplug = (room: OfflineRoom, lead, { id }, unplugged = true) =>
    room.logic.command(lead, { type: 'unplugged', from: id, unplugged });

  test('starts away, lends the host role, and has both back on returning', () => {
    const { room, lead, added } = couchOf(['Bo']);
    unplug(room, lead, lead);
    room.logic.command(lead, { type: 'start' });
    expect(room.match.seats.map(({ away }) => away)).toEqual([true, false]);
    room.run(TEMPORARY_HOST_AFTER_TICKS + 60);
    expect(room.host).toBe(added[0]);
    unplug(room, lead, lead, false);
    room.run(AWAY_TICKS + INPUT_WAIT_TICKS);
    expect([room.host, room.seatOf(lead).away]).toEqual([lead, false]);
  });

  test('is let back into a locked room if the hold ran out, but not after leaving or handing over', () => {
    const room = new OfflineRoom();
    room.enter('Host');
    const { lead, added } = couchOf(['Bo', 'Cy', 'Di'], {}, room);
    room.sendAsHost({ type: 'lock', locked: true });
    for (const member of added) unplug(room, lead, member);
    room.logic.command(lead, { type: 'leave', from: added[0].id });
    tryAdd(room, lead, 9, { insteadOf: added[1].id });
    room.run(seconds(HOLD_SECONDS + 1));
    expect([1000, 1001, 1002].map((player) => tryAdd(room, lead, player))).toEqual([
      'roomLocked',
      'roomLocked',
      undefined,
    ]);
  });

  test('keeps the place through a long pause', () => {
    const { room, lead, added } = couchOf(['Bo']);
    room.sendAsHost({ type: 'start' }, { type: 'pause', paused: true });
    unplug(room, lead, added[0]);
    room.run(seconds(2 * HOLD_SECONDS));
    expect(names(room)).toEqual(['Ann', 'Bo']);
  });

  test('loses the place when the hold is over, unless nobody else is left on the connection', () => {
    const { room, lead, added } = couchOf(['Bo', 'Cy']);
    for (const member of [lead, ...added]) unplug(room, lead, member);
    room.run(seconds(HOLD_SECONDS - 1));
    expect(names(room)).toEqual(['Ann', 'Bo', 'Cy']);
    room.run(seconds(3));
    expect([names(room), lead.unplugged]).toEqual([['Ann'], false]);
  });
});

describe.concurrent('over a socket', () => {
  const openRoom = useServer();

  test('four steer apart, emote together, and go on through a lost connection after the first has left', async (context) => {
    const room = openRoom(context);
    const { session, lagProxy } = await room.enterThroughProxy('Ann');
    await addPlayers(session, 'Bo', 'Cy', 'Di');
    const emotes = [];
    session.listener = { onEmote: ({ memberId }) => emotes.push(memberId) };
    const ids = session.couch.map(({ id }) => id);
    for (const from of [...ids, ...ids]) session.send({ type: 'emote', emote: 'hello', from });
    await room.start(session);
    expect(emotes).toEqual(ids);

    const steerTo = async (firstX: number) => {
      room.controllers.set(session, (_view, seat, body) => ({ x: firstX + 50 * seat.index, y: body.y, buttons: 0 }));
      await until(() => session.match.seats.every(({ index, x }) => x === firstX + 50 * index));
    };
    await steerTo(100);
    session.send({ type: 'leave', from: ids[0] });
    await until(() => session.you?.name === 'Bo');
    lagProxy.cut();
    await until(() => session.status === 'reconnecting');
    lagProxy.restore();
    await until(() => session.status === 'online');
    await steerTo(120);
    expect([session.match.seats.map(({ name }) => name), session.isHost]).toEqual([['Bo', 'Cy', 'Di'], true]);
  });

  test('a fifth player is refused, and so are more than a minute’s share of requests', async (context) => {
    const session = await openRoom(context).enter('Ann');
    const problems = [];
    session.listener = { onCouchRefusal: ({ problem }) => problems.push(problem) };
    for (let player = 1; player <= MAX_ADDS_PER_MINUTE + 1; player++)
      session.send({ type: 'addPlayer', player, name: '' });
    await until(() => problems.includes('tooManyRequests') && session.couch.length === 4);
    expect(problems).toEqual([...Array(MAX_ADDS_PER_MINUTE - 3).fill('couchFull'), 'tooManyRequests']);
  });

  test('kicking the first player leaves the socket to the others', async (context) => {
    const room = openRoom(context);
    const host = await room.enter('Host');
    const session = await room.enter('Ann');
    await addPlayers(session, 'Bo');
    host.send({ type: 'remove', memberId: session.you.id });
    await until(() => session.you?.name === 'Bo');
    session.send({ type: 'rename', name: 'Still here' });
    await until(() => session.you?.name === 'Still here');
    host.send({ type: 'remove', memberId: session.you.id });
    await until(() => session.problem === 'kicked');
  });
});

describe('at an address that is at its limit', () => {
  const openRoom = useServer({ MAX_PLAYERS_PER_ADDRESS: '1' });

  test('a couch can move to another socket, but cannot split over two', async (context) => {
    const { url } = openRoom(context).server;
    const as = (player: number) => ({ url, identity: { name: 'Ann', key: 'browser', player } });
    const first = await Session.create(as(0));
    await addPlayers(first, 'Bo');
    expect(await problemOf(Session.join(as(1000), first.code))).toBe('tooManyRequests');
    const second = await Session.join(as(0), first.code);
    context.onTestFinished(() => second.leave());
    expect(second.couch.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  });
});
