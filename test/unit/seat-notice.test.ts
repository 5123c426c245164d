import { expect, test } from 'vitest';
import { findGame } from '../../client/games/registry.ts';
import { practiceNotice, seatNotice } from '../../client/ui/match/seat-notice.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { startMatch } from '../support/match.ts';

function noticeIn(id, fields, players = 2) {
  const game = findGame(id);
  const { view, seat } = startMatch(game.rules, { players }).run(2);
  return seatNotice(game, view, Object.assign(seat, fields));
}

test.each([
  ['classic', { status: SeatStatus.out, hp: 0 }, /out: your health ran out/],
  ['runner', { status: SeatStatus.out, hp: 0 }, /out: your health ran out/],
  ['holdon', { status: SeatStatus.out, hp: 0 }, /out: a blue block/],
  ['holdon', { status: SeatStatus.out }, /out: your tab was hidden/],
  ['raid', { status: SeatStatus.down, hp: 0 }, /back when your team clears this wave/],
  ['campaign', { status: SeatStatus.down, hp: 0 }, /Fly to a wingmate/],
  ['gallery', { away: true }, /You are away/],
])('%s tells a seat with %o why', (id, fields, expected) => {
  expect(noticeIn(id, fields)).toMatch(expected);
});

test('a seat in play, or with no wingmate to fly to, is told nothing', () => {
  expect(noticeIn('classic', {})).toBeUndefined();
  expect(noticeIn('campaign', { status: SeatStatus.down, hp: 0 }, 1)).toBeUndefined();
});

test('each kind of practice says how it is won', () => {
  const game = findGame('campaign');
  const notice = (practice) => practiceNotice(game, startMatch(game.rules, { options: { practice } }).view);
  expect(notice('sunrise')).toMatch(/3 minutes.*no hit and no bomb/);
  expect(notice('dawn')).toMatch(/one stage/);
  expect(notice('off')).toBeUndefined();
});
