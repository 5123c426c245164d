import { describe, expect, test } from 'vitest';
import { encodeInputs, toInput } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import type { Command } from '../../shared/protocol/messages.ts';
import type { OffBoards } from '../../shared/protocol/off-boards.ts';
import { NOT_SEATED } from '../../shared/protocol/room-state.ts';
import { OUTRO_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { BOTS_ALONE_TICKS, DESERTED_TICKS, RESUME_TICKS } from '../../shared/room/live-match.ts';
import { OfflineRoom } from './offline.ts';

const addBot: Command = { type: 'addBot', skill: 'ace' };
const practise: Command = { type: 'option', key: 'practice', value: 'on' };

/** Ann, one second into a match. */
function playing(selection: string, ...commands: Command[]) {
  const room = new OfflineRoom();
  const ann = room.enter('Ann');
  room.sendAsHost({ type: 'select', selection }, ...commands, { type: 'start' });
  room.run(seconds(4));
  return { room, ann };
}

describe('matches', () => {
  test('each has its own serial and seed, and an input for the last one moves nothing', () => {
    const { room, ann } = playing('together');
    const first = { serial: room.match.serial, seed: room.logic.sequencer.live?.match.setup.seed };
    room.logic.command(ann, { type: 'ready', ready: true });
    room.endMatch();
    room.sendAsHost({ type: 'start' });
    expect(room.logic.sequencer.live?.match.setup.seed).not.toBe(first.seed);
    expect(ann.ready).toBe(false);
    const { x } = room.seatOf(ann);
    room.logic.receiveInputs(
      ann,
      encodeInputs(first.serial, [toInput(room.match.tick + 1, { x: 0, y: 0, buttons: 0 })]),
    );
    room.logic.tick();
    expect(room.seatOf(ann).x).toBe(x);
  });

  test('the game and its options are fixed while it runs', () => {
    const { room } = playing('together', { type: 'option', key: 'pace', value: 'fast' });
    const { match } = room;
    room.sendAsHost({ type: 'select', selection: 'rivals' }, practise, { type: 'start' }, { type: 'lobby' });
    expect(room.match).toBe(match);
    expect(room.state.options.toJSON()).toEqual({ pace: 'fast', practice: 'off' });
    expect(Object.fromEntries(match.options)).toEqual({ pace: 'fast', practice: 'off' });
  });

  test('a newcomer drops into a co-op game, and watches any other until the next match', () => {
    const { room: coop } = playing('together');
    const teammate = coop.enter('Bo');
    coop.run(2);
    expect(coop.seatOf(teammate)).toMatchObject({ name: 'Bo', away: false });

    const { room } = playing('rivals');
    const rival = room.enter('Bo');
    expect(rival.seat).toBe(NOT_SEATED);
    room.endMatch();
    room.sendAsHost({ type: 'start' });
    expect(rival.seat).toBe(1);
  });

  test('only an input whose tick was already simulated counts as late', () => {
    const { room, ann } = playing('together');
    const send = (tick: number) =>
      room.logic.receiveInputs(ann, encodeInputs(room.match.serial, [toInput(tick, { x: 0, y: 0, buttons: 0 })]));
    const { tick } = room.match;
    for (let count = 0; count < 10; count++) room.logic.tick();
    send(tick + 1);
    expect(room.lateInputs).toBe(0);
    send(tick);
    expect(room.lateInputs).toBe(1);
  });

  test('a player takes their loadout into the next', () => {
    const { room, ann } = playing('together', practise);
    room.seatOf(ann).hp = 7;
    room.sendAsHost({ type: 'retry' });
    expect(room.logic.sequencer.live?.match.setup.seatSetups).toMatchObject([{ loadout: '7' }]);
  });

  test('retry restarts practice at once, and nothing else', () => {
    const { room } = playing('together', practise);
    room.sendAsHost({ type: 'retry' }, { type: 'retry' });
    expect([room.state.phase, room.match.serial, room.saves.length]).toEqual(['match', 2, 1]);
    const { room: serious } = playing('together');
    serious.sendAsHost({ type: 'retry' });
    expect(serious.match.serial).toBe(1);
  });
});

describe('a game that needs two players', () => {
  const bots = (room: OfflineRoom) => room.logic.roster.players.flatMap(({ skill }) => skill ?? []);

  test('gets an average bot, which leaves when it is no longer needed', () => {
    const { room } = playing('duel');
    expect([bots(room), room.match.seats.length]).toEqual([['average'], 2]);
    room.endMatch();
    room.sendAsHost({ type: 'lobby' });
    expect([bots(room), room.state.offBoards]).toEqual([[], '']);
    room.sendAsHost({ type: 'start' });
    room.enter('Bo');
    room.endMatch();
    room.sendAsHost({ type: 'start' });
    expect(room.match.seats.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  });

  test('gets none if the host has added one', () => {
    expect(bots(playing('duel', addBot).room)).toEqual(['ace']);
  });

  test('gets one for its cup round only', () => {
    const { room } = playing('cup', { type: 'cupPicks', games: ['rivals', 'duel', 'rivals'] });
    for (const seatCount of [1, 2, 1]) {
      expect(room.match.seats.length).toBe(seatCount);
      room.endMatch();
      room.sendAsHost({ type: 'start' });
    }
  });

  test('reserves capacity for that bot, and adds none while the start waits', () => {
    const [filled, chosen] = [new OfflineRoom(), new OfflineRoom()];
    for (const room of [filled, chosen]) {
      room.enter('Ann');
      room.capacity.reserve(1, []);
      room.loadPercent = 90;
      room.sendAsHost({ type: 'select', selection: 'duel' }, { type: 'start' });
      expect([room.state.busy, bots(room)]).toEqual(['start', []]);
      room.loadPercent = 0;
    }
    chosen.sendAsHost({ type: 'addBot', skill: 'average' });
    for (const room of [filled, chosen]) room.sendAsHost({ type: 'start' });
    expect([filled.state.phase, filled.capacity.expectedPercent]).toEqual(['match', chosen.capacity.expectedPercent]);
  });
});

describe('nobody is kept waiting', () => {
  test('by bots, once every person is out', () => {
    const { room, ann } = playing('rivals', addBot);
    room.knockOut(ann);
    expect(room.runOutMatch()).toBe(BOTS_ALONE_TICKS + OUTRO_TICKS);
  });

  test('by a held player, at a start or at the end of a round', () => {
    const room = new OfflineRoom();
    const [ann, bo] = [room.enter('Ann'), room.enter('Bo')];
    room.logic.hold(bo);
    room.sendAsHost({ type: 'select', selection: 'rivals' }, { type: 'start' });
    room.run(seconds(4));
    expect(room.seatOf(bo).status).toBe(SeatStatus.out);
    room.knockOut(ann);
    expect(room.runOutMatch()).toBeLessThan(seconds(2));
  });

  test('by a deserted match, which otherwise waits for its players', () => {
    const { room, ann } = playing('rivals', addBot);
    room.logic.hold(ann);
    room.run(seconds(5));
    const { tick } = room.match;
    room.run(seconds(60));
    expect([room.match.tick, room.seatOf(ann).status]).toEqual([tick, SeatStatus.playing]);
    room.enter('Bo');
    expect(room.runOutMatch()).toBe(DESERTED_TICKS + OUTRO_TICKS);
  });
});

describe('a pause', () => {
  function paused() {
    const { room, ann } = playing('together');
    const bo = room.enter('Bo');
    room.sendAsHost({ type: 'pause', paused: true });
    return { room, ann, bo, tick: room.match.tick };
  }

  test('counts down three seconds before anything moves, and pausing again stops the count', () => {
    const { room, tick } = paused();
    const resume: Command = { type: 'pause', paused: false };
    room.sendAsHost(resume);
    room.run(seconds(2));
    room.sendAsHost({ type: 'pause', paused: true });
    room.run(seconds(5));
    expect(room.state.resumeSeconds).toBe(0);
    for (const left of [3, 2, 1]) {
      room.sendAsHost(resume);
      expect([room.state.resumeSeconds, room.match.paused, room.match.tick]).toEqual([left, true, tick]);
      room.run(seconds(1));
    }
    expect([room.state.resumeSeconds, room.match.paused]).toEqual([0, false]);
  });

  test('ends when the host leaves', () => {
    const { room, ann, tick } = paused();
    room.logic.leave(ann);
    room.run(RESUME_TICKS + 10);
    expect(room.match.tick).toBe(tick + 10);
  });

  test('lasts while the host is disconnected, and the temporary host can end it', () => {
    const { room, ann, bo, tick } = paused();
    room.logic.hold(ann);
    room.run(seconds(10));
    room.logic.command(bo, { type: 'pause', paused: false });
    room.run(RESUME_TICKS + 10);
    expect(room.match.tick).toBe(tick + 10);
  });

  test('does not keep the match from being ended', () => {
    const { room } = paused();
    room.endMatch();
    expect(room.match).toMatchObject({ outcome: 'stopped', paused: false });
  });
});

describe('on a server with no capacity', () => {
  function busyRoom() {
    const room = new OfflineRoom();
    room.enter('Ann');
    room.capacity.reserve(1, []);
    room.loadPercent = 90;
    return room;
  }

  test('a start waits until there is some, unless the host cancels it', () => {
    const room = busyRoom();
    room.sendAsHost({ type: 'start' });
    room.run(seconds(3));
    expect(room.state).toMatchObject({ phase: 'lobby', busy: 'start' });
    room.sendAsHost({ type: 'lobby' });
    room.loadPercent = 0;
    room.run(seconds(3));
    expect(room.state).toMatchObject({ phase: 'lobby', busy: '' });

    room.loadPercent = 90;
    room.sendAsHost({ type: 'start' });
    room.loadPercent = 0;
    room.run(seconds(1));
    expect(room.state).toMatchObject({ phase: 'match', busy: '' });
  });

  test('a cup waits between rounds, and skips none', () => {
    const room = busyRoom();
    room.loadPercent = 0;
    room.sendAsHost({ type: 'select', selection: 'cup' }, { type: 'start' });
    room.loadPercent = 90;
    room.endMatch();
    room.run(seconds(20));
    expect(room.state).toMatchObject({ phase: 'standings', busy: 'start', cupRound: 0 });
    room.loadPercent = 0;
    room.run(seconds(1));
    expect(room.state).toMatchObject({ phase: 'match', busy: '', cupRound: 1 });
  });

  test('a bot does not drop in, and a room that closes gives its share back', () => {
    const room = busyRoom();
    room.loadPercent = 0;
    const before = room.capacity.expectedPercent;
    room.sendAsHost({ type: 'start' });
    room.loadPercent = 90;
    room.sendAsHost(addBot);
    expect([room.state.busy, room.match.seats.length]).toEqual(['bot', 1]);
    room.loadPercent = 0;
    room.logic.close();
    expect(room.capacity.expectedPercent).toBe(before);
  });
});

describe('the archive', () => {
  const boards = (onBoards: boolean): Command => ({ type: 'boards', onBoards });
  test.each<[string, Command[], (room: OfflineRoom) => unknown, OffBoards]>([
    ['people only', [], (room) => room.enter('Bo'), ''],
    ['a load-test client that only watches', [], (room) => room.enter('Bo', { loadTest: true, screen: true }), ''],
    [
      'a load-test client that came and went',
      [],
      (room) => room.logic.leave(room.enter('Bo', { loadTest: true })),
      'loadTest',
    ],
    ['a bot', [addBot], (room) => room.sendAsHost({ type: 'remove', memberId: 'm2' }), 'bot'],
    ['a bot added later', [], (room) => room.sendAsHost(addBot), 'bot'],
    ['practice', [practise], () => {}, 'practice'],
    ['boards off at the start', [boards(false)], (room) => room.sendAsHost(boards(true)), 'switchedOff'],
    ['boards off at the end', [], (room) => room.sendAsHost(boards(false)), 'switchedOff'],
    ['a score of 0', [], (room) => Object.assign(room.seatOf(room.host), { score: 0 }), 'noScore'],
  ])('with %s', (_, before, during, reason) => {
    const { room, ann } = playing('together', ...before);
    room.seatOf(ann).score = 5;
    during(room);
    room.endMatch();
    expect([room.state.saveResult.offBoards, room.saves[0]?.onBoards]).toEqual([reason, reason === '']);
  });

  test.each([
    ['a load-test player', { loadTest: true }, true],
    ['a player who is no load test', {}, false],
    ['a load-test client that only watches', { loadTest: true, screen: true }, false],
  ])('takes a seed only for a match that stays off the boards: %s', (_, options, isTaken) => {
    const room = new OfflineRoom();
    room.enter('Ann', { ...options, loadTestSeed: 123_456 });
    room.enter('Bo');
    room.sendAsHost({ type: 'start' });
    const { live } = room.logic.sequencer;
    expect([live.match.setup.seed === 123_456, live.offBoards(true)]).toEqual([isTaken, isTaken ? 'loadTest' : '']);
  });

  test('says saved only when it is, and never in the save result of a later match', async () => {
    const { room } = playing('together');
    room.endMatch();
    room.sendAsHost({ type: 'start' });
    room.endMatch();
    room.saves[0]?.resolve({ replayId: 'first', rank: 1, difficulty: '', players: 1 });
    await new Promise(setImmediate);
    expect(room.state.saveResult.toJSON()).toMatchObject({ status: 'saving', replayId: '', rank: 0 });
    room.saves[1]?.resolve({ replayId: 'second', rank: 3, difficulty: '', players: 1 });
    await room.logic.sequencer.saves.settled;
    expect(room.state.saveResult.toJSON()).toMatchObject({ status: 'saved', replayId: 'second', rank: 3 });
  });

  test('says in the lobby why the next match will not count', () => {
    const room = new OfflineRoom();
    room.enter('Ann');
    const reasons = [addBot, boards(false), practise, { type: 'select', selection: 'cup' } as const].map((command) => {
      const before = room.state.offBoards;
      room.sendAsHost(command);
      return before;
    });
    expect([...reasons, room.state.offBoards]).toEqual(['', 'bot', 'switchedOff', 'practice', 'cupRound']);
  });

  test('can fail without stopping the room', async () => {
    const { room } = playing('together');
    room.endMatch();
    room.saves[0]?.reject(new Error('disk full'));
    await room.logic.sequencer.saves.settled;
    expect(room.state.saveResult.status).toBe('failed');
    room.saves[0]?.onLateSave?.({ replayId: 'late', rank: 0, difficulty: '', players: 1 });
    expect(room.state.saveResult).toMatchObject({ status: 'saved', replayId: 'late' });
    room.sendAsHost({ type: 'start' });
    expect([room.state.phase, room.state.saveResult.status]).toEqual(['match', 'none']);
  });
});
