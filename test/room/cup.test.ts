import { expect, test } from 'vitest';
import { allRules } from '../../shared/games/registry.ts';
import { Random } from '../../shared/math/random.ts';
import {
  CUP_COUNTDOWN_TICKS,
  cupGames,
  drawRounds,
  roundPoints,
  SHUFFLE_ROUNDS,
  STANDINGS_SECONDS,
} from '../../shared/party/cup.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { type Member, NOT_SEATED, PARTY_CUP } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { OfflineRoom } from './offline.ts';

const stayed = (...scores: number[]) => scores.map((score) => ({ score, status: SeatStatus.out }));

function startCup(...games: string[]) {
  const room = new OfflineRoom();
  const [ann, bo, cy] = [room.enter('Ann'), room.enter('Bo'), room.enter('Cy')];
  room.sendAsHost({ type: 'select', selection: PARTY_CUP }, { type: 'cupPicks', games }, { type: 'start' });
  const playRound = (...scores: [Member, number][]) => {
    for (const [member, score] of scores) room.seatOf(member).score = score;
    room.runOutMatch();
  };
  const table = () => Array.from(room.state.standings, ({ name, place, points }) => `${place} ${name} ${points}`);
  return { room, ann, bo, cy, playRound, table };
}

test('places give points, and a tie shares the better place', () => {
  expect(roundPoints(stayed(1, 2, 3, 4, 5, 6, 7, 8))).toEqual([1, 2, 3, 4, 5, 6, 8, 10]);
  expect(roundPoints(stayed(9, 4, 9, 4, 0))).toEqual([10, 6, 10, 6, 4]);
});

test('a leaver takes no place from those who stayed', () => {
  expect(roundPoints([{ score: 99, status: SeatStatus.left }, ...stayed(2, 1)])).toEqual([0, 10, 8]);
});

test('a shuffle has each cup game at most once, in varying order', () => {
  const many = [...'abcdefg'].map((id) => ({ ...cupGames(allRules)[0], id }) as (typeof allRules)[0]);
  const draws = [1, 2, 3, 4].map((seed) => drawRounds(many, [], new Random(seed, 'cup')));
  for (const rounds of draws) expect(new Set(rounds).size).toBe(SHUFFLE_ROUNDS);
  expect(new Set(draws.map(String)).size).toBe(draws.length);
  expect([...startCup().room.state.cupRounds].sort()).toEqual(['duel', 'rivals', 'together']);
});

test('a cup runs by itself from its first round to the podium, and starts again from nothing', () => {
  const { room, ann, bo, cy, playRound, table } = startCup('together', 'rivals');
  expect(room.match).toMatchObject({ gameId: 'together', tick: -CUP_COUNTDOWN_TICKS, limitTick: seconds(2) });
  expect(room.match.options.get('pace')).toBe('fast');
  playRound([ann, 5], [bo, 3], [cy, 1]);
  expect(room.state).toMatchObject({ phase: 'standings', secondsLeft: STANDINGS_SECONDS });
  room.run(seconds(STANDINGS_SECONDS));
  expect([room.state.cupRound, room.match.gameId]).toEqual([1, 'rivals']);
  playRound([ann, 3], [bo, 5], [cy, 1]);
  expect([room.state.phase, room.state.standings[1]?.gain]).toEqual(['podium', 16]);
  expect(table()).toEqual(['1 Bo 28', '2 Ann 26', '3 Cy 18']);
  expect(room.saves).toMatchObject([{ onBoards: false }, { onBoards: false }]);

  room.sendAsHost({ type: 'start' });
  expect([room.state.cupRound, room.match.gameId, table()]).toEqual([0, 'together', ['1 Ann 0', '1 Bo 0', '1 Cy 0']]);
});

test('a newcomer plays from the next round, a leaver drops out, and a held player keeps the points', () => {
  const { room, ann, bo, cy, playRound, table } = startCup('together', 'together');
  const di = room.enter('Di');
  expect(di.seat).toBe(NOT_SEATED);
  playRound([ann, 1], [bo, 3], [cy, 2]);
  room.logic.hold(cy);
  room.sendAsHost({ type: 'start' });
  room.seatOf(bo).score = 100;
  room.logic.leave(bo);
  playRound([ann, 1], [di, 2]);
  expect(table()).toEqual(['1 Ann 22', '2 Cy 20', '2 Di 20']);
});

test('a round that the host ends in its countdown gives no points, and the lobby ends the cup', () => {
  const { room, table } = startCup('together', 'rivals');
  room.endMatch();
  expect(table()).toEqual(['1 Ann 0', '1 Bo 0', '1 Cy 0']);
  room.sendAsHost({ type: 'lobby' });
  room.run(seconds(STANDINGS_SECONDS + 1));
  expect([room.state.phase, room.state.cupRounds.length, room.state.match]).toEqual(['lobby', 0, undefined]);
});

test('the podium does not change when its winner leaves, somebody joins or a name changes', () => {
  const { room, ann, bo, cy, playRound, table } = startCup('together');
  room.enter('Late');
  playRound([ann, 5], [bo, 3], [cy, 1]);
  room.logic.leave(ann);
  room.enter('Di');
  room.logic.command(bo, { type: 'rename', name: 'Ann' });
  expect(table()).toEqual(['1 Ann 10', '2 Bo 8', '3 Cy 6']);
});

test('somebody who leaves and comes back has their points and their seat, until the next cup', () => {
  const { room, ann, bo, cy, playRound, table } = startCup('together', 'together');
  playRound([ann, 1], [bo, 3], [cy, 2]);
  room.sendAsHost({ type: 'start' });
  room.seatOf(bo).score = 9;
  room.logic.leave(bo);
  expect(table()).toEqual(['1 Cy 8', '2 Ann 6']);
  const back = room.enter('Bo');
  playRound();
  expect(table()[0]).toBe('1 Bo 30');
  room.logic.leave(back);
  room.sendAsHost({ type: 'start' });
  room.enter('Bo');
  room.endMatch();
  expect(table()).toEqual(['1 Ann 0', '1 Cy 0']);
});

test.each(['match', 'standings'])('a cup that is ended in its %s has a podium', (phase) => {
  const { room, bo, table } = startCup('rivals', 'rivals', 'rivals');
  room.run(CUP_COUNTDOWN_TICKS + 10);
  room.seatOf(bo).score = 1;
  if (phase === 'standings') room.endMatch();
  room.sendAsHost({ type: 'endCup' });
  room.run(seconds(STANDINGS_SECONDS + 5));
  expect([room.state.phase, table()[0], room.saves.length]).toEqual(['podium', '1 Bo 10', 1]);
});

test('each round has its replay, and a slow save does not land in the next cup', async () => {
  const { room } = startCup('together', 'together');
  const save = (index: number) => {
    room.saves[index]?.resolve({ replayId: `replay ${index}`, rank: 0, difficulty: '', players: 3 });
    return new Promise(setImmediate);
  };
  room.endMatch();
  room.sendAsHost({ type: 'start' });
  room.endMatch();
  await save(1);
  expect([...room.state.cupReplays]).toEqual(['', 'replay 1']);
  room.sendAsHost({ type: 'start' });
  await save(0);
  expect([...room.state.cupReplays]).toEqual([]);
});
