import { describe, expect, test } from 'vitest';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import type { HostCommand } from '../../shared/protocol/messages.ts';
import { MAX_PLAYERS, MAX_WATCHERS, type Member, NOT_SEATED } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { TEMPORARY_HOST_AFTER_TICKS } from '../../shared/room/host-role.ts';
import { FIRST_JOIN_TICKS } from '../../shared/room/room-logic.ts';
import { HOLD_SECONDS, IDLE_SECONDS, OfflineRoom } from './offline.ts';

function roomOfThree() {
  const room = new OfflineRoom();
  return { room, ann: room.enter('Ann'), bo: room.enter('Bo'), cy: room.enter('Cy') };
}

describe('places', () => {
  test('eight play in eight colours, the next ones watch, and then the room is full', () => {
    const room = new OfflineRoom();
    const guests = room.enterGuests(MAX_PLAYERS + MAX_WATCHERS);
    expect(guests.slice(0, MAX_PLAYERS).map(({ role, colour }) => `${role}${colour}`)).toEqual(
      [0, 1, 2, 3, 4, 5, 6, 7].map((colour) => `player${colour}`),
    );
    expect(guests.filter(({ role }) => role === 'watcher')).toHaveLength(MAX_WATCHERS);
    expect([room.tryEnter('Late'), room.tryEnter('TV', { screen: true })]).toEqual(['roomFull', 'roomFull']);
  });

  test('a free place, with its colour, goes to the connected watcher who has waited longest', () => {
    const room = new OfflineRoom();
    const players = room.enterGuests(MAX_PLAYERS);
    const waiting = [room.enter('TV', { screen: true }), room.enter('Gone'), room.enter('Next'), room.enter('Last')];
    room.logic.hold(waiting[1] as Member);
    room.logic.leave(players[3] as Member);
    expect(waiting.map(({ role }) => role)).toEqual(['screen', 'watcher', 'player', 'watcher']);
    expect(waiting[2]?.colour).toBe(3);
  });

  test('a bot gives its place to a person, but not while it is in a match', () => {
    const room = new OfflineRoom();
    room.enter('Ann');
    for (let count = 0; count < 9; count++) room.sendAsHost({ type: 'addBot', skill: 'novice' });
    expect(new Set(room.members.map(({ name }) => name)).size).toBe(MAX_PLAYERS);
    expect(room.enter('Bo').role).toBe('player');
    room.sendAsHost({ type: 'start' });
    const cy = room.enter('Cy');
    expect(cy.role).toBe('watcher');
    room.endMatch();
    expect(cy.role).toBe('player');
    expect(room.members.filter(({ bot }) => bot)).toHaveLength(5);
  });

  test('a screen is never host and never seated', () => {
    const room = new OfflineRoom();
    const screen = room.enter('Ann', { key: 'tv', screen: true });
    expect(room.state.hostId).toBe('');
    const ann = room.enter('Ann');
    room.sendAsHost({ type: 'makeHost', memberId: screen.id }, { type: 'start' });
    expect([room.host, ann.name, screen.seat]).toEqual([ann, 'Ann', NOT_SEATED]);
  });

  test('a colour can be taken from a bot, and not from a person', () => {
    const { room, ann, bo } = roomOfThree();
    room.sendAsHost({ type: 'addBot', skill: 'ace' });
    room.logic.command(bo, { type: 'colour', colour: ann.colour });
    expect(bo.colour).toBe(1);
    room.logic.command(bo, { type: 'colour', colour: 3 });
    expect(room.members.map(({ colour }) => colour)).toEqual([0, 3, 2, 1]);
  });

  test('names stay apart on joining and on renaming, and a change that arrives just after the start is kept', () => {
    const { room, ann, bo } = roomOfThree();
    expect(room.enter('ann').name).toBe('ann 2');
    room.logic.command(bo, { type: 'rename', name: ' Cy\u200B' });
    room.logic.command(ann, { type: 'rename', name: 'ANN' });
    room.sendAsHost({ type: 'start' }, { type: 'rename', name: 'Other' }, { type: 'colour', colour: 7 });
    expect([bo.name, ann.name, ann.colour]).toEqual(['Cy 2', 'Other', 0]);
    room.endMatch();
    expect(ann.colour).toBe(7);
  });
});

describe('a held place', () => {
  test('can be taken back in a room that is locked and full', () => {
    const room = new OfflineRoom();
    const ann = room.enter('Ann');
    room.sendAsHost({ type: 'lock', locked: true });
    expect(room.tryEnter('Bo')).toBe('roomLocked');
    room.state.locked = false;
    room.logic.hold(ann);
    room.enterGuests(MAX_PLAYERS + MAX_WATCHERS - 1);
    room.state.assign({ locked: true });
    room.run(seconds(HOLD_SECONDS - 1));
    expect(room.enter('Ann', { resume: true })).toBe(ann);
    expect([ann.role, room.host]).toEqual(['player', ann]);
  });

  test('runs out, and its owner can then join again, even past a lock, but not as the host', () => {
    const { room, ann, bo } = roomOfThree();
    room.sendAsHost({ type: 'lock', locked: true }, { type: 'start' });
    const seat = room.seatOf(ann);
    room.logic.hold(ann);
    room.run(seconds(HOLD_SECONDS + 1));
    expect([seat.status, room.tryEnter('Ann', { resume: true })]).toEqual([SeatStatus.left, 'seatExpired']);
    expect(room.seatOf(room.enter('Ann'))).toBe(seat);
    expect(room.host).toBe(bo);
  });
});

describe('the host', () => {
  test('is replaced while disconnected by a temporary host, who cannot take the role for good', () => {
    const { room, ann, bo, cy } = roomOfThree();
    room.logic.hold(ann);
    room.run(TEMPORARY_HOST_AFTER_TICKS - 1);
    expect(room.host).toBe(ann);
    room.run(seconds(1));
    expect(room.host).toBe(bo);
    room.sendAsHost({ type: 'remove', memberId: ann.id }, { type: 'makeHost', memberId: cy.id });
    room.run(seconds(2));
    expect(room.host).toBe(cy);
    room.enter('Ann', { resume: true });
    expect(room.host).toBe(ann);
  });

  test('is followed by a connected person, and never by a bot', () => {
    const room = new OfflineRoom();
    const ann = room.enter('Ann');
    room.sendAsHost({ type: 'addBot', skill: 'ace' });
    const bot = room.members[1] as Member;
    const [bo, cy] = [room.enter('Bo'), room.enter('Cy')];
    room.logic.hold(bo);
    room.sendAsHost({ type: 'makeHost', memberId: bot.id }, { type: 'makeHost', memberId: bo.id });
    expect(room.host).toBe(ann);
    room.logic.leave(ann);
    room.enter('Bo', { resume: true });
    expect(room.host).toBe(cy);
  });

  test('kicks a player, who stays out from any tab of that browser', () => {
    const room = new OfflineRoom();
    room.enter('Ann');
    const bo = room.enter('Bo');
    room.sendAsHost({ type: 'start' }, { type: 'remove', memberId: bo.id });
    expect([room.kicked, room.seatOf(bo).status]).toEqual([['Bo'], SeatStatus.left]);
    expect([room.tryEnter('Bo', { resume: true }), room.tryEnter('Not Bo', { key: 'Bo', player: 1 })]).toEqual([
      'kicked',
      'kicked',
    ]);
    expect(room.enter('Cy').role).toBe('player');
  });

  const start: HostCommand = { type: 'start' };
  const practise: HostCommand = { type: 'option', key: 'practice', value: 'on' };
  const controls: { command: HostCommand; after?: HostCommand[] }[] = [
    { command: { type: 'select', selection: 'rivals' } },
    { command: practise },
    { command: { type: 'cupPicks', games: ['rivals'] } },
    { command: start },
    { command: { type: 'retry' }, after: [practise, start] },
    { command: { type: 'lobby' }, after: [start, { type: 'endMatch' }] },
    { command: { type: 'pause', paused: true }, after: [start] },
    { command: { type: 'endMatch' }, after: [start] },
    { command: { type: 'endCup' }, after: [{ type: 'select', selection: 'cup' }, start] },
    { command: { type: 'unkick', memberId: 'm3' }, after: [{ type: 'remove', memberId: 'm3' }] },
    { command: { type: 'addBot', skill: 'ace' } },
    { command: { type: 'remove', memberId: 'm3' } },
    { command: { type: 'makeHost', memberId: 'm2' } },
    { command: { type: 'lock', locked: true } },
    { command: { type: 'hideCode', hidden: true } },
    { command: { type: 'boards', onBoards: false } },
  ];
  test.each(controls)('alone can send $command.type', ({ command, after = [] }) => {
    const { room, bo } = roomOfThree();
    room.sendAsHost(...after);
    room.run(seconds(4));
    const before = room.state.toJSON();
    room.logic.command(bo, command);
    expect(room.state.toJSON()).toEqual(before);
    room.sendAsHost(command);
    expect(room.state.toJSON()).not.toEqual(before);
  });

  test('cannot choose a game, an option or a cup round that does not exist', () => {
    const { room } = roomOfThree();
    const before = room.state.toJSON();
    room.sendAsHost(
      { type: 'select', selection: '__proto__' },
      { type: 'option', key: 'constructor', value: 'on' },
      { type: 'option', key: 'pace', value: 'warp' },
      { type: 'cupPicks', games: ['rivals', 'epic'] },
    );
    expect(room.state.toJSON()).toEqual(before);
  });
});

describe('a room closes', () => {
  test('when nobody enters it', () => {
    const room = new OfflineRoom();
    room.run(FIRST_JOIN_TICKS - 1);
    expect(room.logic.reasonToClose).toBeUndefined();
    room.run(1);
    expect(room.logic.reasonToClose).toBe('roomNotFound');
  });

  test('when its last person is gone, and not while that place is held', () => {
    const room = new OfflineRoom();
    const ann = room.enter('Ann');
    room.sendAsHost({ type: 'addBot', skill: 'ace' });
    room.logic.hold(ann);
    room.run(seconds(HOLD_SECONDS - 1));
    expect(room.logic.reasonToClose).toBeUndefined();
    room.run(seconds(2));
    expect(room.logic.reasonToClose).toBe('roomNotFound');
  });

  test('when it is idle, which a paused match is and a running one is not', () => {
    const room = new OfflineRoom();
    room.enter('Ann');
    room.sendAsHost({ type: 'start' });
    room.run(seconds(IDLE_SECONDS + 1));
    expect(room.logic.reasonToClose).toBeUndefined();
    room.sendAsHost({ type: 'pause', paused: true });
    room.run(seconds(IDLE_SECONDS));
    expect(room.logic.reasonToClose).toBe('roomIdle');
  });
});
