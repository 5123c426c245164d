import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { stopRoomTimers } from '../../server/colyseus/internals.ts';
import { TICK_MS, TICKS_PER_PATCH } from '../../shared/protocol/timing.ts';
import { onPause } from './pause.ts';

export const WIDTH = 480;
export const HEIGHT = 680;
export const PLAYER_SPEED = 8;

/** A Colyseus room to compare with. Its timers stop while the other servers are measured. */
export abstract class BaselineRoom extends Room {
  protected runEvery(milliseconds: number, update: () => void): void {
    const start = (): void => {
      this.setTimestep(update, milliseconds);
      this.patchRate = TICK_MS * TICKS_PER_PATCH;
    };
    start();
    // Real rooms start at different moments, so their timers do not fire together.
    const offsetMs = Math.random() * TICK_MS * TICKS_PER_PATCH;
    this.onDispose = onPause(
      () => stopRoomTimers(this),
      () => setTimeout(start, offsetMs),
    );
  }
}

export async function serve(room: new () => BaselineRoom): Promise<void> {
  Encoder.BUFFER_SIZE = 64 * 1024;
  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false });
  server.define('baseline', room);
  await server.listen(0, '127.0.0.1');
  process.send?.({ url: `http://127.0.0.1:${(transport.server?.address() as AddressInfo | undefined)?.port}` });
}
