import { describe, expect, test } from 'vitest';
import { allRules } from '../../shared/games/registry.ts';
import type { Session } from '../../shared/net/session.ts';
import { cupGames } from '../../shared/party/cup.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import type { EmoteMessage } from '../../shared/protocol/messages.ts';
import { MAX_PLAYERS, MAX_WATCHERS, PARTY_CUP, type RoomPhase } from '../../shared/protocol/room-state.ts';
import { OUTRO_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { type OnlineRoom, problemOf, until, useServer } from './online.ts';
import { agreesUnderChurn } from './scenarios.ts';

const openRoom = useServer();

function reach(phase: RoomPhase, ...sessions: Session[]) {
  return until(() => sessions.every((session) => session.state.phase === phase));
}

async function endMatch(room: OnlineRoom, host: Session) {
  host.send({ type: 'endMatch' });
  await until(() => host.state.match?.outcome);
  room.skip(OUTRO_TICKS);
}

test('newcomers see exactly what the server and the others see, with no decoder warning', async (context) => {
  const room = openRoom(context);
  const ann = await room.enter('Ann');
  await room.start(ann);
  await until(() => {
    room.skip(10);
    return room.match.state.volleys.length > 0;
  });
  expect(await agreesUnderChurn(room, ann, 20, 0)).toBe(20);
});

describe.concurrent('a room', () => {
  test('plays a match to a saved result that everyone sees, and is on the board', async (context) => {
    const room = openRoom(context);
    const [ann, bo] = [await room.enter('Ann'), await room.enter('Bo')];
    await room.start(ann);
    await room.expectToSteer(bo, 100);
    for (const seat of room.match.state.seats) Object.assign(seat, { status: SeatStatus.out, score: 7000 });
    await until(() => [ann, bo].every(({ state }) => state.saveResult.status === 'saved'));
    expect(bo.state.toJSON()).toEqual(ann.state.toJSON());
    expect(bo.state).toMatchObject({ phase: 'result', match: { outcome: 'lost' }, saveResult: { rank: 1 } });
    expect((await fetch(`${room.server.url}api/replays/${bo.state.saveResult.replayId}`)).status).toBe(200);
  });

  test('plays every game twice, and each time from the same beginning', async (context) => {
    const room = openRoom(context);
    const [ann, bo] = [await room.enter('Ann'), await room.enter('Bo')];
    for (const { id } of allRules) {
      const beginnings = [];
      for (const visitsLobby of [false, true]) {
        ann.send({ type: 'select', selection: id });
        ann.send({ type: 'start' });
        await reach('match', ann, bo);
        beginnings.push(bo.state.match?.seats.map(({ name, hp, score, status }) => ({ name, hp, score, status })));
        expect([bo.match?.view.rules.id, bo.match?.seat?.name, bo.state.saveResult.status]).toEqual([id, 'Bo', 'none']);
        for (const seat of room.match.state.seats) Object.assign(seat, { score: 9, hp: 77 });
        await endMatch(room, ann);
        await reach('result', ann, bo);
        if (!visitsLobby) continue;
        ann.send({ type: 'lobby' });
        await reach('lobby', ann, bo);
        expect(bo.match).toBeUndefined();
      }
      expect(beginnings[1]).toEqual(beginnings[0]);
    }
    expect(bo.state.toJSON()).toEqual(room.logic.state.toJSON());
  });

  test('plays a cup, with somebody joining in every phase', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    const games = cupGames(allRules).map(({ id }) => id);
    ann.send({ type: 'select', selection: PARTY_CUP });
    ann.send({ type: 'cupPicks', games: games.slice(0, 2) });
    for (const phase of ['standings', 'podium'] as const) {
      ann.send({ type: 'start' });
      await reach('match', ann);
      const watching = await room.enter(`Before the ${phase}`);
      expect([watching.match?.seat, watching.match?.view.rules.id]).toEqual([undefined, games[ann.state.cupRound]]);
      room.skip(seconds(2));
      await endMatch(room, ann);
      await reach(phase, ann, watching);
      expect((await room.enter(`At the ${phase}`)).state.phase).toBe(phase);
    }
    expect(ann.state.match?.seats.length).toBe(3);
  });

  test('passes the controls on when the host leaves the lobby, a match or a result', async (context) => {
    const room = openRoom(context);
    const queue = [];
    for (const name of ['Ann', 'Bo', 'Cy', 'Di']) queue.push(await room.enter(name));
    const [ann, bo, cy, di] = queue as [Session, Session, Session, Session];
    room.leave(ann);
    await until(() => bo.isHost);
    await room.start(bo);
    room.leave(bo);
    await until(() => cy.isHost);
    await endMatch(room, cy);
    await reach('result', cy, di);
    room.leave(cy);
    await until(() => di.isHost);
    di.send({ type: 'start' });
    await reach('match', di);
    expect(di.state.match?.seats.map(({ name }) => name)).toEqual(['Di']);
    room.leave(di);
    await until(() => !room.gameRoom);
  });

  test('says why it refuses somebody', async (context) => {
    const room = openRoom(context);
    const [ann, bo] = [await room.enter('Ann'), await room.enter('Bo', { key: 'phone' })];
    ann.send({ type: 'remove', memberId: bo.you?.id ?? '' });
    ann.send({ type: 'lock', locked: true });
    await until(() => bo.status === 'closed' && ann.state.locked);
    expect(bo.problem).toBe('kicked');
    expect(await problemOf(room.enter('Not Bo', { key: 'phone', player: 1 }))).toBe('kicked');
    expect(await problemOf(room.enter('Cy'))).toBe('roomLocked');
    ann.send({ type: 'lock', locked: false });
    await until(() => !ann.state.locked);
    await Promise.all(Array.from({ length: MAX_PLAYERS + MAX_WATCHERS - 1 }, (_, at) => room.enter(`Guest ${at}`)));
    expect(await problemOf(room.enter('Cy'))).toBe('roomFull');
  });

  test('relays emotes, but not a stream of them, and syncs no secret', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('A'.repeat(100_000), { key: 'secret key', tab: 'secret tab' });
    const bo = await room.enter('Bo');
    const heard: EmoteMessage[] = [];
    bo.listener.onEmote = (message) => heard.push(message);
    for (let count = 0; count < 5; count++) ann.send({ type: 'emote', emote: 'hello' });
    ann.send({ type: 'rename', name: '王'.repeat(10_000) });
    await until(() => bo.state.members.get('m1')?.name === '王'.repeat(16));
    expect(heard).toEqual([{ memberId: 'm1', emote: 'hello' }]);
    expect(JSON.stringify(bo.state)).not.toContain('secret');
  });

  test('closes when it is idle, and says so', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    room.skip(seconds(1800));
    await until(() => ann.status === 'closed' && !room.gameRoom);
    expect(ann.problem).toBe('roomIdle');
  });
});
