import { readFileSync } from 'node:fs';
import { type Client, Protocol, Room } from '@colyseus/core';
import { Decoder, Encoder, Metadata, Schema, schema, t } from '@colyseus/schema';
import { describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { COLYSEUS_REDIS_KEYS, interceptFrames, socketOf, stopRoomTimers } from '../../server/colyseus/internals.ts';
import { compatibility } from '../../shared/games/compatibility.ts';
import { decoderOf, EarlyRoomClient, filterFrames } from '../../shared/net/colyseus/internals.ts';
import { ROOM_NAME } from '../../shared/protocol/messages.ts';
import { RoomState } from '../../shared/protocol/room-state.ts';
import { until, useServer } from './online.ts';

// A failure here after an upgrade of Colyseus points to the function of the same name in one of the two internals.ts.

const openRoom = useServer();

describe('on the server', () => {
  async function connectedClient(context) {
    const room = openRoom(context);
    await room.enter('Ann');
    return { room, client: room.gameRoom?.clients[0] as Client };
  }

  test('interceptFrames sees a frame before Colyseus does', async (context) => {
    const { room } = await connectedClient(context);
    const opcodes: unknown[] = [];
    const original = interceptFrames(room.gameRoom, (client, frame) => {
      opcodes.push(frame[0]);
      original(client, frame);
    });
    await room.enter('Bo');
    expect(opcodes).toEqual([Protocol.JOIN_ROOM, Protocol.PING]);
  });

  test('stopRoomTimers leaves no timer that fires, which turning patches off alone does', ({ onTestFinished }) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const clockTicksAfter = (change: (room: Room) => void) => {
      const room = Object.assign(new Room(), { autoDispose: false });
      Reflect.get(room, '__init').call(room);
      change(room);
      const tick = vi.spyOn(room.clock, 'tick');
      vi.advanceTimersByTime(1000);
      return tick.mock.calls.length;
    };
    expect(clockTicksAfter(stopRoomTimers)).toBe(0);
    expect(clockTicksAfter((room) => Object.assign(room, { patchRate: null }))).toBeGreaterThan(0);
  });

  test('socketOf gives a ws socket, on which acceptSocket left only its own error listener', async (context) => {
    const { room, client } = await connectedClient(context);
    expect(socketOf(client)).toBeInstanceOf(WebSocket);
    expect(socketOf(client).listenerCount('error')).toBe(1);
    socketOf(client).emit('error', new Error('A malformed frame'));
    expect(await room.server.metric('wingmates_refusals_total{reason="badFrame"}')).toBe(1);
  });

  test('shareFrames keeps a waiting patch from being overwritten', async (context) => {
    const { room, client } = await connectedClient(context);
    const send = vi.spyOn(Reflect.get(socketOf(client), '_socket'), 'write');
    for (const name of ['First', 'Other']) {
      room.logic.state.members.get('m1')?.assign({ name });
      room.gameRoom?.broadcastPatch();
    }
    expect(send.mock.calls.map(([patch]) => /First|Other/.exec(`${patch}`)?.[0])).toEqual(['First', 'Other']);
  });

  test.each([
    [COLYSEUS_REDIS_KEYS.roomListings, 'redis-driver/src/RedisDriver.ts'],
    [COLYSEUS_REDIS_KEYS.processStats, 'core/src/Stats.ts'],
  ])('COLYSEUS_REDIS_KEYS has %s, as %s does', (key, file) => {
    expect(readFileSync(`node_modules/@colyseus/${file}`, 'utf8')).toContain(`'${key}'`);
  });
});

describe('on the client', () => {
  async function createWithSdk(context) {
    const earlyRooms: unknown[] = [];
    const client = new (class extends EarlyRoomClient {
      onRoom = (room) => void earlyRooms.push(room);
    })(openRoom(context).server.url);
    const room = await client.create(ROOM_NAME, { compatibility, name: 'Ann', key: 'Ann' }, RoomState);
    context.onTestFinished(() => void room.leave());
    await until(() => room.state.members.size === 1);
    return { room, earlyRooms };
  }

  test('EarlyRoomClient is given the room that then joins', async (context) => {
    const { room, earlyRooms } = await createWithSdk(context);
    expect(earlyRooms).toEqual([room]);
  });

  test('filterFrames sees the size of a frame, which the SDK still handles', async (context) => {
    const { room } = await createWithSdk(context);
    const sizes: number[] = [];
    filterFrames(room, (byteCount) => sizes.push(byteCount) > 0);
    await new Promise((resolve) => room.ping(resolve));
    expect(sizes).toContain(1);
  });

  test("decoderOf gives the decoder of the room's state", async (context) => {
    const { room } = await createWithSdk(context);
    expect(decoderOf(room).state).toBe(room.state);
  });
});

// Replacing the child in field 21 is encoded as the byte 213, which the decoder takes for its TYPE_ID marker.
describe('schema field 21', () => {
  const UNSAFE_FIELD = 21;

  /** The names of such fields, in a class and in every class that it holds. */
  function unsafeFields(type): string[] {
    if (typeof type === 'string') return [];
    if (!Schema.is(type)) return Object.values(type).flatMap(unsafeFields);
    return Object.entries(Metadata.getFields(type)).flatMap(([name, fieldType], index) => [
      ...(index === UNSAFE_FIELD && typeof fieldType !== 'string' ? [name] : []),
      ...unsafeFields(fieldType),
    ]);
  }

  const Child = schema({ value: t.uint8() });
  const withChildAt = (index: number) =>
    schema({
      first: t.ref(Child),
      ...Object.fromEntries(Array.from({ length: index - 1 }, (_, at) => [`filler${at}`, t.uint8()])),
      last: t.ref(Child),
    });

  function survivesReplacement(Parent): boolean {
    const children = (value: number) => ({ first: new Child({ value }), last: new Child({ value }) });
    const [sent, received] = [new Parent(children(1)), new Parent()];
    const [encoder, decoder] = [new Encoder(sent), new Decoder(received)];
    decoder.decode(encoder.encodeAll());
    encoder.discardChanges();
    sent.assign(children(2));
    try {
      decoder.decode(encoder.encode());
    } catch {
      return false;
    }
    return received.last?.value === 2;
  }

  test('holds no child in any synced class', () => {
    expect(unsafeFields(RoomState)).toEqual([]);
    expect(unsafeFields(schema({ parents: t.map(withChildAt(UNSAFE_FIELD)) }))).toEqual(['last']);
  });

  test('is still misread, and its neighbours are not', () => {
    expect([20, 21, 22].map((index) => survivesReplacement(withChildAt(index)))).toEqual([true, false, true]);
  });
});
