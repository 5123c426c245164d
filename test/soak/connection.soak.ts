import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { allRules } from '../../shared/games/registry.ts';
import type { Session } from '../../shared/net/session.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { memberSummaryOf, until, useServer } from '../room/online.ts';
import { agreesUnderChurn, survivesOutage } from '../room/scenarios.ts';

const openRoom = useServer();
const CHURN_MINUTES = Number(process.env.CHURN_MINUTES ?? 10);

/** Lets a session's timer fire once a minute, as a browser does in a tab that has been hidden for long. */
function throttle(session: Session) {
  const timed = session as unknown as { checkConnection(): void };
  const check = timed.checkConnection.bind(session);
  let calls = 0;
  timed.checkConnection = () => ++calls % 60 === 0 && check();
}

describe.concurrent('at full length', () => {
  test('a join or a reload every 2 s under heavy spawning', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    // The densest attack of the game that has one, or else Classic.
    const dense = allRules.find((rules) => rules.options.practice?.values.includes('storm'));
    ann.send({ type: 'select', selection: dense?.id ?? 'classic' });
    ann.send({ type: 'option', key: 'practice', value: 'storm' });
    for (let visits = CHURN_MINUTES * 30; visits > 0; ) {
      ann.send({ type: 'start' });
      await until(() => ann.state.phase === 'match');
      for (const seat of room.match.state.seats) seat.hp = 1_000_000;
      visits -= await agreesUnderChurn(room, ann, Math.min(visits, 30), 2000);
      ann.send({ type: 'endMatch' });
      await until(() => ann.state.phase === 'result');
    }
    expect(ann.status).toBe('online');
  });

  test.for([20, 360])('a tab hidden for %i s keeps its socket, and is current at once', async (hidden, context) => {
    const room = openRoom(context);
    const [ann, bo] = [await room.enter('Ann'), await room.enter('Bo')];
    await room.start(ann);
    await room.expectToSteer(bo, 300);
    const before = { ...memberSummaryOf(bo), connection: bo.you?.connection };
    room.controllers.delete(bo);
    throttle(bo);
    await delay(hidden * 1000);

    expect({ ...memberSummaryOf(bo), connection: bo.you?.connection }).toEqual(before);
    let inputs = 0;
    bo.match?.advance(performance.now(), () => ({ x: ++inputs, y: 0, buttons: 0 }));
    expect(inputs).toBeLessThan(20);
    expect(Math.abs((bo.match?.frame(performance.now()).tick ?? 0) - room.match.state.tick)).toBeLessThan(seconds(1));
    await room.expectToSteer(bo, 60);
  });

  test('a connection that vanishes is shown as lost within 10 s, on both sides', async (context) => {
    const room = openRoom(context);
    const { lagProxy, session: ann } = await room.enterThroughProxy('Ann');
    const bo = await room.enter('Bo');
    lagProxy.goSilent();
    await until(() => ann.status === 'reconnecting' && bo.state.members.get('m1')?.connection === '', 10_000);
    await until(() => bo.isHost, 7000);
  });

  const outages = (['cut', 'goSilent'] as const).flatMap((kind) =>
    [5, 20, 55].flatMap((length) => [0, 1].map((friends) => ({ kind, length, friends }))),
  );
  test.for(outages)('$kind for $length s with $friends others', ({ kind, length, friends }, context) =>
    survivesOutage(openRoom(context), kind, length * 1000, friends),
  );
});
