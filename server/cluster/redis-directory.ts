import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { StartError } from '../base/start-error.ts';
import { type Directory, randomCode } from '../colyseus/directory.ts';
import { giveUpLocalRoom, relistLocalRooms } from '../colyseus/matchmaker.ts';
import { TolerantRedisDriver, TolerantRedisPresence } from '../colyseus/redis.ts';
import { Refusal } from '../limits/refusal.ts';
import { type ScriptName, script } from './redis-scripts.ts';

const HEARTBEAT_MS = 500;
const RECONNECT_MS = 250;
const COMMAND_TIMEOUT_MS = 1500;
/** After this long without an answer the connection is made again, in case only it has died. */
const SILENCE_LIMIT_MS = 5000;
const START_LIMIT_MS = 15_000;

/** The rooms of several processes. Each process knows its own, and writes them again whenever Redis may have lost them. */
export class RedisDirectory implements Directory {
  readonly presence: TolerantRedisPresence;
  readonly driver: TolerantRedisDriver;
  processCount = 1;
  hasSeveralHostnames = false;
  private readonly codes = new Set<string>();
  private readonly closing = new AbortController();
  private processId = '';
  private hostname = '';
  private isSettled = false;
  private hasHadLease = false;
  private needsRepair = false;

  static async open(url: string, log: Logger, drawCode: () => string = randomCode): Promise<RedisDirectory> {
    // With no queue and no retries, a command fails at once while Redis is down.
    const redis = new Redis(url, {
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_TIMEOUT_MS,
      connectTimeout: SILENCE_LIMIT_MS,
      socketTimeout: SILENCE_LIMIT_MS,
      retryStrategy: (): number => RECONNECT_MS,
    });
    try {
      await once(redis, 'ready');
    } catch (error) {
      redis.disconnect();
      const { code, message } = error as NodeJS.ErrnoException;
      throw new StartError(`REDIS_URL must name a Redis that answers: ${message || code}`);
    }
    return new RedisDirectory(redis, log, drawCode);
  }

  private constructor(
    private readonly redis: Redis,
    private readonly log: Logger,
    private readonly drawCode: () => string,
  ) {
    this.presence = new TolerantRedisPresence(redis);
    this.driver = new TolerantRedisDriver(redis, (...listing) =>
      this.run('list', ...listing).then(
        () => true,
        () => this.noteLostWrite(),
      ),
    );
  }

  get isReachable(): boolean {
    return this.isSettled && this.redis.status === 'ready';
  }

  async start(processId: string, publicHostname = ''): Promise<void> {
    this.hostname = publicHostname;
    this.processId = processId;
    void this.keepLease();
    for (let waitedMs = 0; !this.isReachable; waitedMs += RECONNECT_MS) {
      if (waitedMs >= START_LIMIT_MS)
        throw new StartError('REDIS_URL must name a Redis that allows writes and scripts.');
      await sleep(RECONNECT_MS);
    }
  }

  async claim(): Promise<string> {
    for (;;) {
      const code = this.drawCode();
      if (this.codes.has(code)) continue;
      // Added first, so that a repair that overlaps this call keeps the code.
      this.codes.add(code);
      const outcome = await this.run('claim', code).catch(() => this.noteLostWrite());
      if (outcome === 'claimed') return code;
      this.codes.delete(code);
      if (outcome !== 'taken') throw new Refusal('serverUnavailable');
    }
  }

  async takeOver(code: string): Promise<void> {
    this.codes.add(code);
    await this.run('takeOver', code).catch((error: unknown) => {
      this.codes.delete(code);
      this.noteLostWrite();
      throw error;
    });
  }

  async isAlive(processId: string): Promise<boolean> {
    return this.run('isAlive', processId).then(Boolean, () => true);
  }

  async release(code: string): Promise<void> {
    this.codes.delete(code);
    await this.run('release', code).catch(() => this.noteLostWrite());
  }

  async isUnused(code: string): Promise<boolean> {
    return this.run('isUnused', code).then(Boolean, () => false);
  }

  async close(): Promise<void> {
    this.closing.abort();
    // If this fails, the lease runs out and the other processes clean up.
    await this.run('leave').catch(() => {});
    this.presence.shutdown();
  }

  private async keepLease(): Promise<void> {
    // The first heartbeat may run before the subscriptions' connection is up, which is no outage.
    let status: 'starting' | 'up' | 'down' = 'starting';
    while (!this.closing.signal.aborted) {
      try {
        await this.heartbeat();
        if (status === 'down') this.log.info('Redis answers again');
        status = 'up';
      } catch (error) {
        if (status === 'up') {
          this.log.error({ err: error }, 'Redis is unavailable: nobody can join');
          status = 'down';
        }
        this.isSettled = false;
        this.needsRepair = true;
      }
      await sleep(HEARTBEAT_MS, undefined, { ref: false });
    }
  }

  private async heartbeat(): Promise<void> {
    const reply = await this.run('heartbeat', this.hasHadLease ? '1' : '0', this.hostname);
    const [hasLapsed, isSettled, hostnameCount = 0, processCount = 1] = reply as number[];
    this.processCount = processCount;
    this.hasSeveralHostnames ||= hostnameCount > 1;
    this.hasHadLease = true;
    if (hasLapsed || this.needsRepair) await this.repair();
    await this.presence.ping();
    this.isSettled = isSettled === 1;
  }

  private async repair(): Promise<void> {
    this.needsRepair = false;
    for (const code of (await this.run('reclaim', ...this.codes)) as string[]) {
      this.log.warn('giving up a room whose code went to another process while this one was cut off');
      giveUpLocalRoom(code);
    }
    await relistLocalRooms();
  }

  private noteLostWrite(): false {
    this.needsRepair = true;
    return false;
  }

  private run(name: ScriptName, ...values: string[]): Promise<unknown> {
    return this.redis.eval(script(name), 0, this.processId, ...values);
  }
}
