import { expect, test } from 'vitest';
import { verdictOf } from '../../client/ui/scores/verdict.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { resultOf } from '../../shared/sim/result.ts';

const { playing, out } = SeatStatus;
const BOTS_ONLY = 'A match ends once only bots are left in it.';

const person = (status, score) => ({ name: 'Maverick', bot: false, status, score });
const bot = (status, score) => ({ name: 'Comet', bot: true, status, score });

test.each([
  ['the host ends it', 'stopped', false, [person(playing, 1), bot(playing, 2)], 'Match ended', undefined],
  ['a bot flies on alone', 'stopped', true, [person(out, 1), bot(playing, 2)], 'Game over', BOTS_ONLY],
  ['a bot outlasts a person', 'stopped', false, [person(out, 1), bot(playing, 2)], 'Comet wins!', BOTS_ONLY],
  ['two bots do', 'stopped', false, [person(out, 1), bot(playing, 2), bot(playing, 2)], 'Game over', BOTS_ONLY],
  ['scores are level', 'lost', false, [person(out, 2), bot(out, 2)], 'A draw!', undefined],
  ['one score is best', 'lost', false, [person(out, 3), bot(out, 2)], 'Maverick wins!', undefined],
  ['a lone player is out', 'lost', false, [person(out, 3)], 'Game over', undefined],
  ['a team wins', 'won', true, [person(playing, 3), bot(out, 2)], 'Victory!', undefined],
])('the result screen’s words when %s', (_, outcome, isCooperative, seats, headline, note) => {
  const verdict = verdictOf(resultOf({ outcome, seats }, isCooperative ? 'team' : 'individual'), isCooperative);
  expect([verdict.headline.replace(/[\u2068\u2069]/g, ''), verdict.note]).toEqual([headline, note]);
});
