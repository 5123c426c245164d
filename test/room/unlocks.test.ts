import { expect, test } from 'vitest';
import { seconds } from '../../shared/protocol/timing.ts';
import { OfflineRoom } from './offline.ts';

function reachLevelTwo() {
  const room = new OfflineRoom();
  room.enter('Ada');
  room.sendAsHost({ type: 'select', selection: 'epic' }, { type: 'start' });
  room.run(seconds(4));
  expect([...room.state.unlocked]).toEqual([]);
  room.seatOf(room.host).score = 100;
  return room;
}

function choose(room, value) {
  room.sendAsHost({ type: 'option', key: 'level', value });
  return room.state.options.get('level');
}

test('a running match unlocks a value once', () => {
  const room = reachLevelTwo();
  room.run(seconds(3));
  expect([...room.state.unlocked]).toEqual(['epic/level/two']);
});

test('a room takes only the values that it has reached, also after other games', () => {
  const room = reachLevelTwo();
  room.logic.sequencer.abort();
  room.sendAsHost({ type: 'lobby' }, { type: 'select', selection: 'rivals' }, { type: 'select', selection: 'epic' });
  expect(['three', 'two', 'one'].map((value) => choose(room, value))).toEqual(['one', 'two', 'one']);

  const other = new OfflineRoom();
  other.enter('Bo');
  other.sendAsHost({ type: 'select', selection: 'epic' });
  expect(choose(other, 'two')).toBe('one');
});
