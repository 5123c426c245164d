import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';

// Colyseus writes to Redis in the middle of leaving and closing, and often without awaiting it. A rejection there would
// leave the room half closed. So these two let a write fail, and the directory repairs the record once Redis is back.

export class TolerantRedisDriver extends RedisDriver {
  constructor(
    redis: Redis,
    private readonly onLostWrite: () => false,
  ) {
    super(redis);
  }

  override update(...change: Parameters<RedisDriver['update']>): Promise<boolean> {
    return super.update(...change).catch(this.onLostWrite);
  }

  override persist(room: IRoomCache): Promise<boolean> {
    return super.persist(room).catch(this.onLostWrite);
  }

  override remove(roomId: string): Promise<boolean> {
    return super.remove(roomId).catch(this.onLostWrite);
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
