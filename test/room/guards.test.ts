import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { matchMaker, Protocol } from '@colyseus/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_COMMANDS_PER_SECOND, MAX_MESSAGES_PER_SECOND } from '../../server/colyseus/connection.ts';
import { compatibility } from '../../shared/games/compatibility.ts';
import { Channel, ROOM_NAME } from '../../shared/protocol/messages.ts';
import { CLOSED_WITH_PROBLEM } from '../../shared/protocol/problems.ts';
import { COUNTDOWN_TICKS } from '../../shared/protocol/timing.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { FIRST_JOIN_TICKS } from '../../shared/room/room-logic.ts';
import { ADMIN } from '../support/server.ts';
import { type OnlineRoom, until, useServer } from './online.ts';

const openRoom = useServer({ LOG_LEVEL: 'silent' });

const command = (json: string) => [Protocol.ROOM_DATA_BYTES, Channel.command, ...Buffer.from(json)];

async function reserve({ server, code }: OnlineRoom, options: object = {}) {
  const response = await fetch(`${server.url}matchmake/${code ? `joinById/${code}` : `create/${ROOM_NAME}`}`, {
    method: 'POST',
    headers: { ...ADMIN, 'Content-Type': 'application/json' },
    body: JSON.stringify({ compatibility, name: 'Raw', key: randomUUID(), ...options }),
  });
  return (await response.json()) as { processId: string; roomId: string; sessionId: string; error?: string };
}

/** A client that can send what a session never would. It has had the handshake, and not answered it. */
async function rawSocket(room: OnlineRoom, options: object = {}) {
  const { processId, roomId, sessionId } = await reserve(room, options);
  const socket = new WebSocket(`${room.server.url}${processId}/${roomId}?sessionId=${sessionId}`, { headers: ADMIN });
  const closed = once(socket, 'close').then(([code, reason]) => (code === CLOSED_WITH_PROBLEM ? `${reason}` : code));
  await once(socket, 'message');
  return { socket, closed, sessionId, send: (bytes: Iterable<number>) => socket.send(Uint8Array.from(bytes)) };
}

async function rawMember(room: OnlineRoom) {
  const raw = await rawSocket(room);
  raw.send([Protocol.JOIN_ROOM]);
  await once(raw.socket, 'message');
  return raw;
}

describe.concurrent('a sender is closed, and no place is held for it, after', () => {
  test.for<[string, number[]]>([
    ['an unreliable-input frame with a huge count', [20, 0xce, 255, 255, 255, 255, 0xce, 255, 255, 255]],
    ['a MessagePack array of huge length', [Protocol.ROOM_DATA, Channel.command, 0xdd, 1, 255, 255, 255]],
    ['an empty frame', []],
    ['a second handshake', [Protocol.JOIN_ROOM]],
    ['a truncated input', [Protocol.ROOM_DATA_BYTES, Channel.input, 1, 0, 0, 9]],
    ['a couch’s truncated input', [Protocol.ROOM_DATA_BYTES, Channel.couchInput, 1, 2, 1, 0, 0, 9, 9, 9, 9]],
    ['an unknown channel', [Protocol.ROOM_DATA_BYTES, 9, 1]],
    ['truncated JSON', command('{"type":"rea')],
    ['a wrongly typed command', command('{"type":"colour","colour":1e999}')],
    ['an unknown command', command('{"type":"__proto__"}')],
    ['deep nesting', command(`${'['.repeat(2000)}${']'.repeat(2000)}`)],
  ])('%s', async ([, frame], context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    const raw = await rawMember(room);
    await room.start(ann);
    raw.send(frame);
    expect([await raw.closed, room.logic.state.members.size, ann.status]).toEqual(['badRequest', 1, 'online']);
  });

  test('any opcode that the game does not use', async (context) => {
    const room = openRoom(context);
    await room.enter('Ann');
    const used: number[] = [Protocol.LEAVE_ROOM, Protocol.PING];
    const unused = [...Array(32).keys(), 0x80 | Protocol.ROOM_DATA_BYTES, 0x40 | 20].filter((op) => !used.includes(op));
    for (const opcode of unused) {
      const raw = await rawMember(room);
      raw.send([opcode]);
      expect([opcode, await raw.closed]).toEqual([opcode, 'badRequest']);
    }
  });

  test('a flood', async (context) => {
    const room = openRoom(context);
    await room.enter('Ann');
    const raw = await rawMember(room);
    for (let count = 0; count < MAX_MESSAGES_PER_SECOND * 3; count++) raw.send([Protocol.PING]);
    expect([await raw.closed, room.logic.state.members.size]).toEqual(['tooManyRequests', 1]);
  });
});

describe.concurrent('a room', () => {
  test('takes the burst that ends a stall, and drops the commands beyond its allowance', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    const raw = await rawMember(room);
    for (let count = 1; count <= 200; count++) raw.send(command(`{"type":"rename","name":"${count}"}`));
    raw.socket.close(1000);
    expect(await raw.closed).toBe(1000);
    await until(() => ann.state.members.get('m2')?.connection === '');
    expect(Number(ann.state.members.get('m2')?.name)).toBeGreaterThanOrEqual(MAX_COMMANDS_PER_SECOND);
    expect(Number(ann.state.members.get('m2')?.name)).toBeLessThan(200);
  });

  test('plays on through generated frames', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    await room.start(ann);
    const heads = fc.constantFrom([], [17], [17, 0], [17, 0, 1, 0, 0], [17, 1], [13], [21]);
    for (const [head, tail] of fc.sample(fc.tuple(heads, fc.uint8Array()), { seed: 1, numRuns: 40 })) {
      const raw = await rawMember(room);
      raw.send([...head, ...tail]);
      raw.send([Protocol.LEAVE_ROOM]);
      await raw.closed;
    }
    await room.expectToSteer(ann, 100);
  });

  test('cuts a flood of WebSocket pings', async (context) => {
    const room = openRoom(context);
    await room.enter('Ann');
    const raw = await rawMember(room);
    for (let count = 0; count < MAX_MESSAGES_PER_SECOND * 3; count++) raw.socket.ping();
    expect(await raw.closed).toBe(1006);
  });

  test('cuts a client that has stopped reading, though it still sends', async (context) => {
    const room = openRoom(context);
    await room.enter('Ann');
    const raw = await rawMember(room);
    raw.socket.pause();
    // More than the kernel will take, so that the rest waits in the server's memory.
    room.gameRoom?.clients.get(raw.sessionId)?.raw(Buffer.alloc(16_000_000));
    await until(() => {
      raw.send([Protocol.PING]);
      return room.gameRoom?.clients.length === 1;
    });
    expect(await room.server.metric('wingmates_refusals_total{reason="notReading"}')).toBe(1);
    raw.socket.terminate();
  });

  test('is private, is not filled by unused reservations, and forgets them', async (context) => {
    const room = openRoom(context);
    await room.enter('Ann');
    expect(await matchMaker.getRoomById(room.code)).toMatchObject({ private: true });
    const [seat] = await Promise.all(Array.from({ length: 40 }, () => reserve(room)));
    expect((await room.enter('Bo')).you?.role).toBe('player');
    await until(() => !room.gameRoom?.hasReservedSeat(seat?.sessionId ?? ''), 12_000);
  });

  test('cuts a socket that never answers the handshake', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    expect([await (await rawSocket(room)).closed, ann.state.members.size]).toEqual([1006, 1]);
  });

  test('gives no place to an old attempt that arrives after a newer one', async (context) => {
    const room = openRoom(context);
    await room.enter('Ann');
    const stale = await rawSocket(room, { key: 'Bo' });
    const bo = await room.enter('Bo', { key: 'Bo' });
    stale.send([Protocol.JOIN_ROOM]);
    expect(await stale.closed).toBe('openedElsewhere');
    bo.send({ type: 'ready', ready: true });
    await until(() => bo.you?.ready);
  });

  test('closes when it is never entered', async (context) => {
    const room = openRoom(context);
    room.code = (await reserve(room)).roomId;
    room.skip(FIRST_JOIN_TICKS);
    await until(() => !room.gameRoom);
  });

  test('is not made for another release, or for malformed options', async (context) => {
    const room = openRoom(context);
    expect(await reserve(room, { compatibility: '0', key: 5 })).toMatchObject({ error: 'outdated' });
    expect(await reserve(room, { name: 5 })).toMatchObject({ error: 'badRequest' });
  });

  test.for(['a tick', 'a command', 'a leave'])(
    'that throws in %s saves its match, and goes back to its lobby alone',
    async (where, context) => {
      const [broken, bystander] = [openRoom(context), openRoom(context)];
      const [ann, bo, cy] = [await broken.enter('Ann'), await broken.enter('Bo'), await bystander.enter('Cy')];
      // Its match must follow from its inputs alone, so it gets none of `start`'s help.
      ann.send({ type: 'start' });
      await Promise.all([until(() => broken.match), bystander.start(cy)]);
      broken.skip(COUNTDOWN_TICKS - 20);
      await until(() => broken.match.state.tick > 10);
      const { tick } = broken.match.state;
      broken.match[where === 'a tick' ? 'step' : where === 'a command' ? 'stop' : 'leave'] = () => {
        throw new Error('A fault in a game');
      };
      if (where === 'a leave') broken.leave(bo);
      else ann.send({ type: 'endMatch' });
      const replayId = await until(() => ann.state.interruptedReplayId);
      expect([ann.state.phase, ann.state.interruption]).toEqual(['lobby', 'error']);
      const file = await (await fetch(`${broken.server.url}api/replays/${replayId}`)).arrayBuffer();
      const playback = new Playback(decodeReplay(new Uint8Array(file)));
      while (playback.step());
      expect(playback.match.state.endTick).toBeGreaterThanOrEqual(tick);
      await bystander.expectToSteer(cy, 100);
      await broken.start(ann);
    },
  );

  test('that keeps throwing is closed', async (context) => {
    const room = openRoom(context);
    const ann = await room.enter('Ann');
    room.logic.tick = () => {
      throw new Error('A fault in the room');
    };
    await until(() => ann.status === 'closed' && !room.gameRoom);
    expect(ann.problem).toBe('roomCrashed');
  });
});
