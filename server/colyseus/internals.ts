import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Client, Room } from '@colyseus/core';
import type { WebSocket, WebSocketServer } from 'ws';
import * as ws from 'ws';

// Every use that the server makes of Colyseus beyond its public API. test/room/colyseus-internals.test.ts fails when an
// upgrade changes one of them.

export type FrameHandler = (client: Client, frame: Buffer) => void;

/**
 * Sends each incoming frame to `handler`, and returns Colyseus's own handler. Colyseus has no hook that runs before it
 * decodes a frame, and a crafted frame can make that decoding very slow.
 */
export function interceptFrames(room: Room, handler: FrameHandler): FrameHandler {
  const original = (Reflect.get(room, '_onMessage') as FrameHandler).bind(room);
  Reflect.set(room, '_onMessage', handler);
  return original;
}

/** About 24 days. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Stops the room's own timers, since one `Ticker` drives all rooms. Turning patches off starts a 60 Hz clock timer
 * unless the room has a timestep, so it gets one that does nothing.
 */
export function stopRoomTimers(room: Room): void {
  room.setTimestep(() => {}, LONGEST_TIMER_MS);
  room.patchRate = null;
}

/** The `ws` socket, for its pings, its unsent bytes and `terminate`. Colyseus types it only as an event emitter. */
export function socketOf(client: Client): WebSocket {
  return client.ref as WebSocket;
}

const tcpSockets = new WeakMap<WebSocket, Socket>();
let latest: { readonly bytes: Uint8Array; readonly frame: Buffer } | undefined;

/**
 * Colyseus hands one patch to each client in turn, and `ws` would frame it for each and write it in two parts. This
 * frames it once, for one write to each socket. The frame is also a copy: Colyseus passes a view of its encoding buffer,
 * so the next patch would overwrite one that is still waiting to go.
 */
export function shareFrames(client: Client): void {
  const socket = socketOf(client);
  const tcpSocket = tcpSockets.get(socket) as Socket;
  client.raw = (bytes): void => {
    if (latest?.bytes !== bytes) latest = { bytes, frame: binaryFrame(bytes) };
    if (socket.readyState === socket.OPEN) tcpSocket.write(latest.frame);
  };
}

const BINARY_MESSAGE = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };
/** `ws` exports its `Sender`, but its types leave it out. */
const { Sender } = ws as unknown as {
  Sender: { frame(data: Uint8Array, options: typeof BINARY_MESSAGE): Uint8Array[] };
};

function binaryFrame(bytes: Uint8Array): Buffer {
  return Buffer.concat(Sender.frame(bytes, BINARY_MESSAGE));
}

/**
 * Completes a WebSocket handshake and gives the socket to the transport that owns `server`. The transport's error
 * listener would log a stack trace for each malformed frame, so `onBadFrame` replaces it.
 */
export function acceptSocket(
  server: WebSocketServer,
  request: IncomingMessage,
  head: Buffer,
  onBadFrame: () => void,
): void {
  server.handleUpgrade(request, request.socket, head, (socket) => {
    tcpSockets.set(socket, request.socket);
    server.emit('connection', socket, request);
    socket.removeAllListeners('error').on('error', onBadFrame);
  });
}

/** Colyseus's hashes in Redis. Our scripts remove a dead process's entries in the same atomic step as its room codes. */
export const COLYSEUS_REDIS_KEYS = { roomListings: 'roomcaches', processStats: 'roomcount' } as const;
