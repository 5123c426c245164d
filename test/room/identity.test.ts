import { describe, expect, test } from 'vitest';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { type Member, NOT_SEATED } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { TEMPORARY_HOST_AFTER_TICKS } from '../../shared/room/host-role.ts';
import { MAX_KICKS } from '../../shared/room/kicks.ts';
import { OfflineRoom } from './offline.ts';

function roomOfTwo() {
  const room = new OfflineRoom();
  const kick = ({ id }: Member) => room.sendAsHost({ type: 'remove', memberId: id });
  return { room, kick, ann: room.enter('Ann', { tab: 'first' }), bo: room.enter('Bo') };
}

describe('a browser is one person', () => {
  test('whose place another tab takes by asking, or by itself once it is held', () => {
    const { room, ann } = roomOfTwo();
    expect(room.tryEnter('Ann', { tab: 'second', resume: true })).toBe('openedElsewhere');
    expect(room.enter('Ann', { tab: 'second' })).toBe(ann);
    expect(room.tryEnter('Ann', { tab: 'first', resume: true })).toBe('openedElsewhere');
    room.sendAsHost({ type: 'lock', locked: true });
    room.logic.hold(ann);
    expect(room.enter('Ann', { tab: 'third', resume: true })).toBe(room.host);
  });

  test('unless it asks to be another player, or a big screen', () => {
    const { room } = roomOfTwo();
    room.enter('Ann', { player: 1 });
    room.sendAsHost({ type: 'lock', locked: true });
    room.enter('Ann', { screen: true });
    expect(room.members.map(({ role }) => role)).toEqual(['player', 'player', 'player', 'screen']);
    expect([room.tryEnter('Ann', { player: 2 }), room.tryEnter('TV', { screen: true })]).toEqual([
      'roomLocked',
      'roomLocked',
    ]);
  });
});

describe('somebody who leaves a match and comes back', () => {
  test.each(['together', 'rivals'])('has the same seat in the same state, in %s', (selection) => {
    const { room, bo } = roomOfTwo();
    room.sendAsHost({ type: 'select', selection }, { type: 'start' });
    room.run(seconds(4));
    const seat = Object.assign(room.seatOf(bo), { score: 70, hp: 0, status: SeatStatus.out });
    room.logic.leave(bo);
    expect(room.enter('Cy').colour).not.toBe(bo.colour);
    const seatCount = room.match.seats.length;
    const back = room.enter('Bo');
    room.run(10);
    expect([room.seatOf(back), back.colour, room.match.seats.length]).toEqual([seat, bo.colour, seatCount]);
    expect(seat).toMatchObject({ score: 70, hp: 0, status: SeatStatus.out });
  });

  test('uses up no seats, and nor do strangers or bots who come and go', () => {
    const { room, kick } = roomOfTwo();
    room.sendAsHost({ type: 'start' });
    for (let count = 0; count < 200; count++) room.logic.leave(room.enter('Cy'));
    expect(room.match.seats.length).toBe(3);
    for (let count = 0; count < 20; count++) {
      room.logic.leave(room.enter(`Guest ${count}`));
      room.sendAsHost({ type: 'addBot', skill: 'ace' });
      kick(room.members.at(-1) as Member);
    }
    expect(room.enter('Last').seat).not.toBe(NOT_SEATED);
  });
});

describe('a kick', () => {
  test('removes every tab of that browser, until the host undoes it', () => {
    const { room, kick, bo } = roomOfTwo();
    room.enter('Bo', { player: 1 });
    room.sendAsHost({ type: 'start' });
    const seat = room.seatOf(bo);
    kick(bo);
    expect([room.kicked, room.state.kicked.toJSON()]).toEqual([['Bo', 'Bo 2'], { [bo.id]: 'Bo' }]);
    expect([room.tryEnter('Bo', { player: 2 }), room.tryEnter('Bo', { screen: true })]).toEqual(['kicked', 'kicked']);
    room.sendAsHost({ type: 'unkick', memberId: bo.id });
    expect([room.seatOf(room.enter('Bo')), room.state.kicked.size]).toEqual([seat, 0]);
  });

  test('spares the host who shares the browser, and the player beside a big screen', () => {
    const { room, kick, ann, bo } = roomOfTwo();
    kick(room.enter('Ann', { player: 1 }));
    kick(room.enter('Bo', { screen: true }));
    expect(room.members).toEqual([ann, bo]);
    expect([room.tryEnter('Ann', { player: 1 }), room.tryEnter('Bo', { screen: true })]).toEqual(['kicked', 'kicked']);
    room.logic.leave(bo);
    expect(room.enter('Bo').role).toBe('player');
  });

  test('by a temporary host does not reach the away host through a shared browser', () => {
    const { room, kick, ann } = roomOfTwo();
    const sibling = room.enter('Ann', { player: 1 });
    room.logic.hold(ann);
    room.run(TEMPORARY_HOST_AFTER_TICKS + seconds(1));
    kick(sibling);
    expect(room.enter('Ann', { resume: true })).toBe(room.host);
  });

  test('is forgotten only past the limit', () => {
    const { room, kick } = roomOfTwo();
    for (let count = 0; count <= MAX_KICKS; count++) kick(room.enter(`Pest ${count}`));
    expect([room.state.kicked.size, room.tryEnter('Pest 1')]).toEqual([MAX_KICKS, 'kicked']);
  });
});

test('a lock ends with the last player, and not while a place is held', () => {
  const { room, ann, bo } = roomOfTwo();
  room.enter('TV', { screen: true });
  room.sendAsHost({ type: 'lock', locked: true });
  room.logic.leave(bo);
  room.logic.hold(ann);
  expect([room.tryEnter('Bo'), room.tryEnter('Cy')]).toEqual(['roomLocked', 'roomLocked']);
  room.logic.leave(ann);
  expect(room.enter('Cy')).toBe(room.host);
});
