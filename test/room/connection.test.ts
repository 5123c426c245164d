import { describe, expect, test } from 'vitest';
import { describeRoom, isUpToDate } from '../../client/ui/state/room-view.ts';
import { retryDelayMs } from '../../shared/net/session.ts';
import type { Command } from '../../shared/protocol/messages.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { memberSummaryOf, problemOf, until, useServer } from './online.ts';
import { survivesOutage } from './scenarios.ts';

const HOLD_SECONDS = 90;
const openRoom = useServer();

describe.concurrent('a player keeps the seat, score, colour and host role', () => {
  test('when traffic vanishes with no close', (context) => survivesOutage(openRoom(context), 'goSilent', 0, 1));

  test('when the connection is cut', (context) => survivesOutage(openRoom(context), 'cut', 1500, 1));

  test('when the connection is cut for long enough to pause a match of one', (context) =>
    survivesOutage(openRoom(context), 'cut', 4000, 0));

  test('over a reload, alone in a locked room', async (context) => {
    const room = openRoom(context);
    const { lagProxy, session: ann } = await room.enterThroughProxy('Ann');
    ann.send({ type: 'lock', locked: true });
    await room.start(ann);
    const before = memberSummaryOf(ann);
    lagProxy.cut();
    await until(() => room.logic.state.members.get('m1')?.connection === '');
    room.leave(ann);
    room.skip(seconds(HOLD_SECONDS - 20));
    const reloaded = await room.enter('Ann', { resume: true });
    expect(memberSummaryOf(reloaded)).toEqual(before);
    await room.expectToSteer(reloaded, 60);
  });

  test('when the old socket is still half open', async (context) => {
    const room = openRoom(context);
    const { lagProxy, session: ann } = await room.enterThroughProxy('Ann');
    await room.start(ann);
    lagProxy.goSilent();
    const again = await room.enter('Ann', { resume: true });
    expect([memberSummaryOf(again), room.gameRoom?.clients.length]).toEqual([memberSummaryOf(ann), 1]);
    await room.expectToSteer(again, 60);
  });

  test('in a duplicated tab, and the first tab is told', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    await room.start(ann);
    await room.expectToSteer(ann, 300);
    const twin = await room.enter('Ann');
    await until(() => ann.status === 'closed');
    expect([ann.problem, twin.state.members.size, twin.state.match?.seats.length]).toEqual(['openedElsewhere', 1, 1]);
    await room.expectToSteer(twin, 60);
  });

  test('in a tab that is hidden across the start, and sends no burst on its return', async (context) => {
    const room = openRoom(context);
    const [ann, bo] = [await room.enter('Ann'), await room.enter('Bo')];
    room.controllers.delete(bo);
    await room.start(ann);
    await until(() => bo.match?.seat?.away);
    let inputs = 0;
    bo.match?.advance(performance.now(), () => ({ x: ++inputs, y: 0, buttons: 0 }));
    expect(inputs).toBeLessThan(20);
    expect(bo.match?.frame(performance.now()).tick).toBeGreaterThanOrEqual(bo.state.match?.tick ?? Number.NaN);
    await room.expectToSteer(bo, 60);
    expect(bo.match?.seat?.away).toBe(false);
  });
});

describe.concurrent('a player who comes back too late is told', () => {
  test('that the hold ran out, and can join again', async (context) => {
    const room = openRoom(context);
    const { lagProxy, session: ann } = await room.enterThroughProxy('Ann');
    const bo = await room.enter('Bo');
    lagProxy.cut();
    await until(() => bo.state.members.get('m1')?.connection === '');
    room.skip(seconds(HOLD_SECONDS + 1));
    lagProxy.restore();
    await until(() => ann.status === 'closed');
    expect(ann.problem).toBe('seatExpired');
    expect(memberSummaryOf(await room.enter('Ann'))).toMatchObject({ name: 'Ann', isHost: false });
  });

  test('that the room is gone', async (context) => {
    const room = openRoom(context);
    const { lagProxy, session: ann } = await room.enterThroughProxy('Ann');
    lagProxy.cut();
    await until(() => room.logic.state.members.get('m1')?.connection === '');
    room.skip(seconds(HOLD_SECONDS + 1));
    await until(() => !room.gameRoom);
    lagProxy.restore();
    await until(() => ann.status === 'closed');
    expect([ann.problem, await problemOf(room.enter('Ann'))]).toEqual(['roomLost', 'roomNotFound']);
  });
});

test('a session measures its round trip, and one that has left does not come back', async (context) => {
  const room = openRoom(context);
  const { lagProxy, session: ann } = await room.enterThroughProxy('Ann', 100);
  const bo = await room.enter('Bo');
  expect(ann.roundTripMs()).toBeGreaterThanOrEqual(99);
  lagProxy.cut();
  await until(() => ann.status === 'reconnecting');
  ann.leave();
  lagProxy.restore();
  // Long enough for a retry. One that was already under way may get in, and must then hang up.
  const { nowTick } = room.logic;
  await until(() => room.logic.nowTick > nowTick + seconds(2) && !bo.state.members.get('m1')?.connection);
  expect([ann.status, ann.problem]).toEqual(['closed', undefined]);
});

describe.concurrent('a command that sets a value', () => {
  test.for(['cut', 'goSilent'] as const)(
    'arrives after the fault "%s", and an action does not',
    async (fault, context) => {
      const room = openRoom(context);
      const { lagProxy, session: ann } = await room.enterThroughProxy('Ann');
      lagProxy[fault]();
      if (fault === 'cut') await until(() => ann.status === 'reconnecting');
      ann.send({ type: 'start' });
      ann.send({ type: 'rename', name: 'Annie' });
      ann.send({ type: 'ready', ready: true });
      ann.send({ type: 'lock', locked: true });
      lagProxy.cut();
      await until(() => ann.status === 'reconnecting');
      expect(describeRoom(ann).you).toMatchObject({ name: 'Annie', isReady: true });
      lagProxy.restore();
      await until(() => ann.state.locked);
      expect([ann.you?.name, ann.you?.ready, ann.state.phase]).toEqual(['Annie', true, 'lobby']);
    },
  );

  test('that has arrived is not sent again', async (context) => {
    const ann = await openRoom(context).enter('Ann');
    ann.send({ type: 'ready', ready: true });
    await until(() => !ann.outbox.latest('ready'));
    expect(ann.you?.ready).toBe(true);
  });
});

test('retries back off, at random, to a few seconds', () => {
  const delays = (retry: number) => Array.from({ length: 50 }, () => retryDelayMs(retry));
  expect(Math.max(...delays(0))).toBeLessThan(Math.min(...delays(3)));
  expect(Math.max(...delays(100))).toBeLessThanOrEqual(3000);
  expect(new Set(delays(100)).size).toBeGreaterThan(40);
});

test('the view of a room follows every change, and is not made again for play', async (context) => {
  const room = openRoom(context);
  const [ann, bo] = [await room.enter('Ann'), await room.enter('Bo')];
  let view = describeRoom(ann);
  ann.listener.onChange = () => {
    if (!isUpToDate(view, ann)) view = describeRoom(ann);
    expect(view).toEqual(describeRoom(ann));
  };
  const sendAsHost = (command: Command, isShown: () => unknown) => {
    ann.send(command);
    return until(isShown);
  };
  await sendAsHost({ type: 'cupPicks', games: ['classic', 'classic'] }, () => view.cupPicks.length === 2);
  await sendAsHost({ type: 'ready', ready: true }, () => view.you?.isReady);
  expect([view.members[1]?.canKick, describeRoom(bo).members[0]?.canKick]).toEqual([true, false]);
  await sendAsHost({ type: 'remove', memberId: 'm2' }, () => view.kicked.length === 1);
  await sendAsHost({ type: 'unkick', memberId: 'm2' }, () => view.kicked.length === 0);
  await sendAsHost({ type: 'select', selection: 'cup' }, () => view.offBoards === 'cupRound');
  await sendAsHost({ type: 'start' }, () => view.match?.isBriefing);
  expect(describeRoom(await room.enter('Cy')).waitingFor).toBe('nextMatch');
  await until(() => view.members.length === 2);
  await until(() => {
    room.skip(5);
    return view.match?.isCountingDown === false;
  });

  const [inPlay, { tick }] = [view, room.match.state];
  await until(() => (ann.state.match?.tick ?? 0) > tick + 15);
  expect(view).toBe(inPlay);
  await sendAsHost({ type: 'pause', paused: true }, () => view.match?.isPaused);
  await sendAsHost({ type: 'endCup' }, () => view.phase === 'podium' && view.cupReplays[0]);
  expect(view.standings).toMatchObject([{ name: 'Ann', points: 10, place: 1 }]);
});

test('a temporary host is not offered a kick of the away host', async (context) => {
  const room = openRoom(context);
  const { lagProxy } = await room.enterThroughProxy('Ann');
  const [bo] = [await room.enter('Bo'), await room.enter('Cy')];
  lagProxy.cut();
  await until(() => bo.state.members.get('m1')?.connection === '');
  room.skip(seconds(6));
  await until(() => bo.isHost);
  expect(describeRoom(bo).members.map(({ canKick }) => canKick)).toEqual([false, false, true]);
});
