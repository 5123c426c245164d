import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';

// Colyseus writes to Redis in the middle of leaving and closing, and often without awaiting it. A rejection there would
// leave the room half closed. So these two let a write fail, and the directory repairs the record once Redis is back.

export class TolerantRedisDriver extends RedisDriver {
  /** `list` sets a listing, or removes it. It leaves alone that of a room which another process has taken over. */
  constructor(
    redis: Redis,
    private readonly list: (...listing: [code: string] | [code: string, json: string]) => Promise<boolean>,
  ) {
    super(redis);
  }

  override update(...[room, { $set, $inc = {} }]: Parameters<RedisDriver['update']>): Promise<boolean> {
    Object.assign(room, $set);
    for (const [field, step] of Object.entries($inc)) Reflect.set(room, field, Reflect.get(room, field) + step);
    return this.persist(room);
  }

  override async persist(room: IRoomCache): Promise<boolean> {
    return room.roomId ? this.list(room.roomId, JSON.stringify(room)) : false;
  }

  override remove(roomId: string): Promise<boolean> {
    return this.list(roomId);
  }

  /** The directory removes a process's listings together with its codes. */
  override async cleanup(): Promise<void> {}
}

/** A subscription that fails is not lost: the base class makes them all again when it reconnects. */
export class TolerantRedisPresence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    // The directory reports an outage once. These would at every retry.
    for (const connection of [this.pub, this.sub]) connection.removeAllListeners('error').on('error', () => {});
  }

  /** Subscriptions have a connection of their own, which can die alone. */
  async ping(): Promise<void> {
    await this.sub.ping();
  }

  override subscribe(...subscription: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...subscription).catch(() => this);
  }

  override unsubscribe(...subscription: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...subscription).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => {});
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
