import { expect, it } from 'vitest';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { OfflineRoom } from './offline.ts';

const tallyOf = ({ state }: OfflineRoom) => state.tally.map(({ name, wins }) => [name, Object.fromEntries(wins)]);

function begin(room: OfflineRoom, selection: string, scores: number[]) {
  room.sendAsHost({ type: 'lobby' }, { type: 'select', selection }, { type: 'start' });
  room.run(seconds(7));
  for (const [index, score] of scores.entries()) room.match.seats[index].score = score;
}

it('counts contests by game, and follows a name after its owner changes it or leaves', () => {
  const room = new OfflineRoom();
  const [, bob] = ['Ann', 'Bob', 'Cy'].map((name) => room.enter(name));
  for (const [game, scores] of [
    ['rivals', [1, 5, 2]],
    ['duel', [5, 5, 2]],
    ['duel', [3, 3, 3]],
  ] as const) {
    begin(room, game, [...scores]);
    room.endMatch();
  }
  room.logic.command(bob, { type: 'rename', name: 'Rob' });
  room.logic.leave(bob);
  expect(tallyOf(room)).toEqual([
    ['Rob', { rivals: 1, duel: 1 }],
    ['Ann', { duel: 1 }],
  ]);
});

it('gives a co-op win to all who stayed, and none for a stopped match or a practice', () => {
  const room = new OfflineRoom();
  const [, , cy] = ['Ann', 'Bob', 'Cy'].map((name) => room.enter(name));
  const win = () => {
    room.logic.sequencer.live?.match.world.finish('won');
    room.runOutMatch();
  };
  begin(room, 'together', [10]);
  room.endMatch();
  room.sendAsHost({ type: 'option', key: 'practice', value: 'on' });
  begin(room, 'together', [10]);
  win();
  expect(tallyOf(room)).toEqual([]);

  begin(room, 'epic', [10]);
  room.logic.leave(cy);
  expect(room.match.seats[2].status).toBe(SeatStatus.left);
  win();
  expect(tallyOf(room)).toEqual([
    ['Ann', { epic: 1 }],
    ['Bob', { epic: 1 }],
  ]);
});

it('counts a cup once, and not its rounds', () => {
  const room = new OfflineRoom();
  for (const name of ['Ann', 'Bob']) room.enter(name);
  room.sendAsHost({ type: 'cupPicks', games: ['rivals', 'rivals'] });
  begin(room, 'cup', [1, 2]);
  room.endMatch();
  room.sendAsHost({ type: 'endCup' }, { type: 'endCup' });
  expect(tallyOf(room)).toEqual([['Bob', { cup: 1 }]]);
});
