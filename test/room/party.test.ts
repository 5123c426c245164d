import { describe, expect, test } from 'vitest';
import { holdon } from '../../shared/games/holdon/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import { AFTER_PICK_SECONDS, CUP_COUNTDOWN_TICKS, PICK_SECONDS, SHUFFLE_ROUNDS } from '../../shared/party/cup.ts';
import { type Member, PARTY_CUP } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { OfflineRoom, QUIET_GAMES } from './offline.ts';
import { until, useServer } from './online.ts';

describe('options', () => {
  test('follow the number of players, bots included and big screens not, until the host chooses', () => {
    const room = new OfflineRoom({ allRules: [holdon] });
    const ruleset = () => room.state.options.get('ruleset');
    room.enter('Ann');
    room.enter('TV', { screen: true });
    expect(ruleset()).toBe('original');
    const bo = room.enter('Bo');
    expect(ruleset()).toBe('party');
    room.logic.leave(bo);
    expect(ruleset()).toBe('original');
    room.sendAsHost({ type: 'addBot', skill: 'novice' });
    expect(ruleset()).toBe('party');
    room.sendAsHost({ type: 'option', key: 'ruleset', value: 'original' });
    room.enter('Cy');
    room.sendAsHost({ type: 'start' });
    expect(room.match.options.get('ruleset')).toBe('original');
  });

  test('that only the cup sets are neither offered nor accepted', () => {
    const room = new OfflineRoom({ allRules: [holdon] });
    room.enter('Ann');
    room.sendAsHost({ type: 'option', key: 'twist', value: holdon.options.twist.values[1] }, { type: 'start' });
    expect([room.state.options.has('twist'), room.match.options.get('twist')]).toEqual([false, 'none']);
  });

  test('can keep a match off the boards', () => {
    const stage = { values: ['first', 'second'], default: 'first', board: 'off' };
    const room = new OfflineRoom({ allRules: [{ ...holdon, options: { ...holdon.options, stage } }] });
    room.enter('Ann');
    room.sendAsHost({ type: 'option', key: 'stage', value: 'second' }, { type: 'start' });
    room.endMatch();
    expect([room.state.offBoards, room.state.saveResult.offBoards]).toEqual(['option', 'option']);
  });
});

test('the assist reaches its own seat at a start or a late join, and keeps that match off the boards', () => {
  const room = new OfflineRoom();
  const ann = room.enter('Ann');
  room.sendAsHost({ type: 'start' }, { type: 'assist', assist: true });
  const bo = room.enter('Bo', { assist: true });
  expect([room.seatOf(ann).assist, room.seatOf(bo).assist]).toEqual([false, true]);
  room.seatOf(ann).score = 5;
  for (const member of [ann, bo]) room.logic.command(member, { type: 'assist', assist: false });
  room.endMatch();
  expect([room.state.saveResult.offBoards, room.saves[0].onBoards, room.state.offBoards]).toEqual([
    'assist',
    false,
    '',
  ]);
});

describe('the pick', () => {
  const games = [...'abcdef'].map((id) => ({ ...QUIET_GAMES[0], id }));

  function startCup() {
    const room = new OfflineRoom({ allRules: games });
    const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => room.enter(name));
    room.sendAsHost({ type: 'addBot', skill: 'novice' }, { type: 'select', selection: PARTY_CUP }, { type: 'start' });
    const play = (...scores: number[]) => {
      for (const [seat, score] of scores.entries()) room.match.seats[seat].score = score;
      room.runOutMatch();
    };
    const pick = (member: Member, game: string) => room.logic.command(member, { type: 'pickGame', game });
    const picker = () => room.state.members.get(room.state.cupPickerId)?.name;
    return { room, state: room.state, ann, bo, cy, play, pick, picker };
  }

  test('belongs to the last person, once, from three games, and the last round counts double', () => {
    const { room, state, ann, cy, play, pick, picker } = startCup();
    for (let round = 1; round < SHUFFLE_ROUNDS; round++) {
      play(4, 3, 2, 1);
      const choices = [...state.cupChoices];
      expect([picker(), new Set(choices).size, choices.includes(room.match.gameId)]).toEqual(['Cy', 3, false]);
      const played = state.cupRounds.slice(0, round);
      const wanted = choices.find((id) => id !== state.cupRounds[round] && !played.includes(id));
      pick(ann, wanted);
      pick(cy, room.match.gameId);
      expect(state.cupPicked).toBe(false);
      pick(cy, wanted);
      pick(
        cy,
        choices.find((id) => id !== wanted),
      );
      room.run(seconds(AFTER_PICK_SECONDS));
      expect([state.phase, room.match.gameId, state.cupChoices.length]).toEqual(['match', wanted, 0]);
    }
    play(4, 3, 2, 1);
    expect(new Set(state.cupRounds).size).toBe(SHUFFLE_ROUNDS);
    expect(state.standings.map(({ gain, points }) => `${gain} ${points}`)).toEqual([
      '20 60',
      '16 48',
      '12 36',
      '10 30',
    ]);
    expect(state.awards.map(({ memberId }) => memberId)).toEqual(state.standings.map(({ memberId }) => memberId));
    expect(state.awards[0]).toMatchObject({ id: 'roundWins', value: SHUFFLE_ROUNDS, isBest: true });
  });

  test('passes on from somebody who is disconnected or leaves, and is drawn if nobody picks in time', () => {
    const { room, state, bo, cy, play, picker } = startCup();
    play(4, 3, 2, 1);
    room.logic.hold(cy);
    expect(picker()).toBe('Bo');
    room.logic.leave(bo);
    room.enter('Newcomer');
    expect(picker()).toBe('Ann');
    room.enter('Cy');
    expect(picker()).toBe('Cy');
    const choices = [...state.cupChoices];
    room.run(seconds(PICK_SECONDS));
    expect([state.phase, choices.includes(room.match.gameId)]).toEqual(['match', true]);
  });

  test('goes in turn to those who tie for last', () => {
    const { room, state, play, pick, picker } = startCup();
    const pickers = [1, 2].map(() => {
      play(4, 1, 1, 3);
      const name = picker();
      pick(state.members.get(state.cupPickerId), state.cupChoices[0]);
      room.sendAsHost({ type: 'start' });
      return name;
    });
    expect(pickers.sort()).toEqual(['Bo', 'Cy']);
  });

  test('is left out of the host’s own list, and ends with the cup', () => {
    const { room, state, play } = startCup();
    play(1, 2, 3, 4);
    room.sendAsHost({ type: 'endCup' });
    expect([state.cupChoices.length, state.cupPickerId, state.awards.length]).toEqual([0, '', 4]);
    room.sendAsHost({ type: 'cupPicks', games: ['c', 'c'] }, { type: 'start' });
    play(1, 2, 3, 4);
    expect([state.phase, state.cupChoices.length, state.cupPickerId]).toEqual(['standings', 0, '']);
  });
});

describe('over sockets', () => {
  const open = useServer();

  test('a pick reaches everyone, and a reload and a big screen get the same awards', async (context) => {
    const room = open(context);
    const ann = await room.enter('Ann');
    const bo = await room.enter('Bo', { assist: true });
    ann.send({ type: 'select', selection: PARTY_CUP });
    ann.send({ type: 'start' });
    await until(() => room.match);
    const { ruleset } = allRules.find(({ id }) => id === room.match.rules.id).options;
    expect(room.match.view.options.ruleset).toBe(ruleset && 'party');
    for (const { index } of room.match.view.seats)
      room.logic.sequencer.live.bots.add(room.match.view.seats[index], 'ace');
    room.skip(CUP_COUNTDOWN_TICKS + seconds(2));
    room.logic.sequencer.abort();
    const viewers = [ann, await room.enter('Bo'), await room.enter('TV', { screen: true })];
    room.leave(bo);
    const picker = await until(() => viewers.find(({ you, state }) => you?.id === state.cupPickerId));
    const game = picker.state.cupChoices[2];
    picker.send({ type: 'pickGame', game });
    await until(() => viewers.every(({ state }) => state.cupPicked && state.cupRounds[1] === game));
    const awards = room.logic.state.awards.toJSON();
    expect(awards).toHaveLength(2);
    for (const { state } of viewers) expect(state.awards.toJSON()).toEqual(awards);
    expect(ann.state.standings.filter(({ assist }) => assist).map(({ name }) => name)).toEqual(['Bo']);
  });
});
