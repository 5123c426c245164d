import { expect, test } from 'vitest';
import { OfflineRoom, QUIET_GAMES } from './offline.ts';

test('a daily match on a server that has no seed for it is played, and stays off the boards', () => {
  const game = { ...QUIET_GAMES[0], isDaily: () => true };
  const room = new OfflineRoom({ allRules: [game] });
  room.enter('Ann');
  room.sendAsHost({ type: 'select', selection: game.id }, { type: 'start' });
  room.endMatch();
  expect([room.state.saveResult.offBoards, room.saves[0].onBoards]).toEqual(['noDaily', false]);
});
