import { describe, expect, test } from 'vitest';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { RESUME_TICKS } from '../../shared/room/live-match.ts';
import { RETURN_WAIT_TICKS } from '../../shared/room/return-wait.ts';
import { FIRST_JOIN_TICKS } from '../../shared/room/room-logic.ts';
import { describeRoom } from './describe-room.ts';
import { HOLD_SECONDS, OfflineRoom } from './offline.ts';

// Besides these tests, every `OfflineRoom` is compared with its restored copy when its test ends.

function playing(selection: string) {
  const room = new OfflineRoom();
  for (const name of ['Ann', 'Bo']) room.enter(name);
  room.sendAsHost({ type: 'select', selection }, { type: 'start' });
  room.run(1);
  return room;
}

function restart(room: OfflineRoom, isLate = false) {
  const copy = room.copy();
  copy.logic.awaitReturn({ interruption: '', isLate });
  return copy;
}

const comeBack = (room: OfflineRoom, ...names: string[]) => names.map((name) => room.enter(name, { resume: true }));

describe('a snapshot', () => {
  test('takes in a new field by itself, and refuses one that it cannot restore', () => {
    const room = new OfflineRoom({ isChecked: false });
    const scores = new Map([['Ann', { best: Number.POSITIVE_INFINITY, games: new Set(['a']), last: undefined }]]);
    Object.assign(room.logic.sequencer, { wasPractice: scores });
    expect(describeRoom(room.copy().logic)).toStrictEqual(describeRoom(room.logic));
    Object.assign(room.logic.roster, { listeners: [() => {}] });
    expect(() => room.logic.snapshot()).toThrow('listeners cannot be saved');
  });

  test('differs from its room if a part of that cannot be restored', () => {
    const room = new OfflineRoom({ isChecked: false });
    Object.assign(room.logic.sequencer, { madeLater: new (class {})() });
    expect(describeRoom(room.copy().logic)).not.toEqual(describeRoom(room.logic));
  });
});

describe('after a restart', () => {
  test('a match waits for everybody, and again if a page reloads during the countdown', () => {
    const room = restart(playing('rivals'));
    const { tick } = room.match;
    room.run(seconds(60));
    comeBack(room, 'Ann');
    room.run(seconds(20));
    expect([room.state.awaitsPlayers, room.state.resumeSeconds]).toEqual([true, 0]);
    const [bo] = comeBack(room, 'Bo');
    room.run(seconds(1));
    expect([room.state.awaitsPlayers, room.state.resumeSeconds]).toEqual([false, 2]);
    room.logic.hold(bo);
    room.run(seconds(5));
    comeBack(room, 'Bo');
    room.run(RESUME_TICKS);
    expect([room.match.tick, room.host.name]).toEqual([tick, 'Ann']);
    room.run(10);
    expect(room.match.tick).toBe(tick + 10);
  });

  test.for(['waited for long enough', 'resumed by the host'])(
    'a match that is %s counts the missing as away',
    (how) => {
      const room = restart(playing('together'));
      comeBack(room, 'Ann');
      if (how === 'resumed by the host') room.sendAsHost({ type: 'pause', paused: false });
      else room.run(RETURN_WAIT_TICKS);
      room.run(RESUME_TICKS + 2);
      expect(room.match.paused).toBe(false);
      expect(room.match.seats.map(({ away, status }) => [away, status])).toEqual([
        [false, SeatStatus.playing],
        [true, SeatStatus.playing],
      ]);
    },
  );

  test('a second restart waits for the same people, and the host’s pause lasts', () => {
    const first = playing('together');
    first.sendAsHost({ type: 'pause', paused: true });
    const second = restart(first);
    comeBack(second, 'Ann');
    const room = restart(second);
    comeBack(room, 'Ann');
    room.run(1);
    expect(room.state.awaitsPlayers).toBe(true);
    comeBack(room, 'Bo');
    room.run(seconds(10));
    expect([room.state.awaitsPlayers, room.match.paused]).toEqual([false, true]);
  });

  test('a cup keeps its points, starts no round without its players, and completes its save', async () => {
    const before = playing('cup');
    before.run(seconds(4));
    before.match.seats[1].score = 5;
    before.endMatch();
    const room = restart(before);
    room.run(seconds(60));
    expect([room.state.phase, room.state.standings.toJSON()]).toEqual(['standings', before.state.standings.toJSON()]);
    const [{ replayId, resolve }] = room.recoveries;
    resolve({ replayId, rank: 0, difficulty: '', players: 2 });
    await room.logic.sequencer.saves.settled;
    expect([room.state.saveResult.status, ...room.state.cupReplays]).toEqual([
      'saved',
      before.logic.sequencer.replayId,
    ]);
    comeBack(room, 'Ann', 'Bo');
    room.run(seconds(room.state.secondsLeft));
    expect([room.state.phase, room.state.cupRound]).toEqual(['match', 1]);
  });

  test('a round that cannot go on is one result that counts for nothing, also after another restart', async () => {
    const before = playing('cup');
    const { replayId } = before.logic.sequencer;
    const interrupted = new OfflineRoom();
    interrupted.logic.restore(JSON.parse(JSON.stringify(before.logic.snapshot())));
    interrupted.logic.awaitReturn({ interruption: 'upgrade', isLate: false });
    const room = restart(interrupted);
    room.recoveries[0].resolve({ replayId, rank: 0, difficulty: '', players: 2 });
    await room.logic.sequencer.saves.settled;
    expect(room.logic.sequencer.tally.results).toMatchObject([
      { kind: 'interrupted', game: before.match.gameId, replayId, players: [{ name: 'Ann' }, { name: 'Bo' }] },
    ]);
    expect(room.state.tally).toHaveLength(0);
  });

  test('a room that nobody returns to closes, and sooner if the start was late', () => {
    const [onTime, late, lateByWrongClock] = [false, true, true].map((isLate) => restart(playing('together'), isLate));
    comeBack(lateByWrongClock, 'Ann');
    for (const room of [onTime, late, lateByWrongClock]) room.run(FIRST_JOIN_TICKS);
    const reasons = [onTime, late, lateByWrongClock].map(({ logic }) => logic.reasonToClose);
    expect(reasons).toEqual([undefined, 'roomNotFound', undefined]);
    onTime.run(seconds(HOLD_SECONDS));
    expect(onTime.logic.reasonToClose).toBe('roomNotFound');
  });
});
