import type { Decoder } from '@colyseus/schema';
import { Client, type Room, type SchemaSerializer } from '@colyseus/sdk';

// Every use that clients make of Colyseus's SDK beyond its public API. test/room/colyseus-internals.test.ts fails when
// an upgrade changes one of them.

/**
 * Shows `filter` the size of each incoming frame. The SDK decodes the frame only if `filter` returns true. It has no
 * event for "any frame arrived", which the heartbeat and the traffic count need.
 */
export function filterFrames({ connection }: Pick<Room, 'connection'>, filter: (byteCount: number) => boolean): void {
  const decode = connection.events.onmessage;
  connection.events.onmessage = (event: MessageEvent<ArrayBuffer>): void => {
    if (filter(event.data.byteLength)) decode?.(event);
  };
}

/** The SDK returns a room only once it has joined. `onRoom` gets it earlier, so that a stuck attempt can be closed. */
export abstract class EarlyRoomClient extends Client {
  protected abstract onRoom(room: Pick<Room, 'connection' | 'reconnection'>): void;

  protected override createRoom<T>(name: string, rootSchema?: new () => T): Room<unknown, T> {
    const room = super.createRoom<T>(name, rootSchema);
    this.onRoom(room);
    return room;
  }
}

/** The schema package reports a patch's raw changes only to code that has the decoder, and the SDK has no getter. */
export function decoderOf({ serializer }: { serializer: unknown }): Decoder {
  return (serializer as SchemaSerializer).decoder;
}
