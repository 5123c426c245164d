import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Capacity } from '../../shared/room/capacity.ts';
import type { DailySeed } from '../../shared/room/services.ts';
import { VERSION } from '../base/package.ts';
import { StartError } from '../base/start-error.ts';
import { codesBesides, type Directory, LocalDirectory } from '../colyseus/directory.ts';
import { createGameRoom, type GameRoomServices } from '../colyseus/game-room.ts';
import { GameSockets } from '../colyseus/game-sockets.ts';
import { startMatchmaker, stopMatchmaker } from '../colyseus/matchmaker.ts';
import { ReadBatcher } from '../colyseus/read-batcher.ts';
import { RoomAdmin } from '../colyseus/room-admin.ts';
import { RoomManager } from '../colyseus/room-manager.ts';
import { Ticker } from '../colyseus/ticker.ts';
import { BackupDownloads } from '../http/admin/backup-downloads.ts';
import { createApp } from '../http/app.ts';
import { asPendingJob, limitHttpConnections, oneAtATime } from '../http/connections.ts';
import { createListener } from '../http/listener.ts';
import { Journal } from '../journal/journal.ts';
import { listeningPlaceOf } from '../journal/owners.ts';
import type { RoomToRestore } from '../journal/restore.ts';
import { Takeover } from '../journal/takeover.ts';
import { TokenCheck } from '../limits/admin-token.ts';
import { Refusal } from '../limits/refusal.ts';
import { RefusalLog } from '../limits/refusal-log.ts';
import { LoadGauge } from '../monitoring/load-gauge.ts';
import { Metrics } from '../monitoring/metrics.ts';
import type { Config } from '../settings/config.ts';
import { openArchive } from '../store/archive.ts';
import { DailySeeds } from '../store/daily-seeds.ts';
import { KeptRoomStore } from '../store/kept-store.ts';
import { Store } from '../store/store.ts';
import { lanUrls, localUrl } from './lan.ts';

export interface RunningServer {
  /** The page's address on this machine, ending in a slash. */
  readonly url: string;
  /** Where friends can reach it. */
  lanUrls(): string[];
  /**
   * Gives running matches this long to finish, and leaves every room in its journal. A second call can shorten the
   * wait. Resolves to the number of matches that could not be saved or journaled since the start.
   */
  stop(drainSeconds: number): Promise<number>;
}

/** A Redis or a database that hangs must not hold up the exit. */
const CLOSING_MS = 1500;
/** The first room should get the daily route, but a database that hangs must not hold up the start. */
const DAILY_READ_MS = 2000;

/** Puts the server together. Colyseus keeps its matchmaker in module state, so a process runs one at a time. */
export async function startServer(config: Config, log: Logger): Promise<RunningServer> {
  const directory = await openDirectory(config, log);
  const processId = await startMatchmaker(directory, config, log);

  // Opened after Redis, which can fail the start: an exit while the database's thread is opening aborts the process.
  const archive = openArchive({ ...config, log, release: VERSION });
  const dailySeeds = new DailySeeds(archive.store);
  const firstDailyRead = dailySeeds.refresh();
  const keptStore = new KeptRoomStore(config, config.keptLimits, log);
  const metrics = new Metrics(config.adminToken !== undefined);
  const refusals = new RefusalLog(log, metrics);
  const load = new LoadGauge();
  const capacity = new Capacity({
    limitPercent: config.maxLoadPercent,
    loadPercent: (): number => load.percent,
    onRefusal: (): void => refusals.note(new Refusal('serverFull', 'capacity')),
  });
  const journal = new Journal({ archive, log, processId, isSeenAlive: (): boolean => directory.isReachable });
  const takeover = new Takeover({
    store: archive.store,
    journal,
    log,
    processId,
    isCluster: config.redisUrl !== undefined,
    isAlive: (id: string): Promise<boolean> => directory.isAlive(id),
  });
  const roomsToRestore = new Map<string, RoomToRestore>();
  const { holdSeconds, idleSeconds } = config;
  const services: GameRoomServices = {
    log,
    metrics,
    archive,
    keptStore,
    capacity,
    journal,
    roomsToRestore,
    codes: codesBesides((code) => journal.has(code) || takeover.isElsewhere(code), directory),
    randomSeed: (): number => randomInt(2 ** 32),
    dailySeed: (gameId: string): DailySeed | undefined => dailySeeds.seedFor(gameId),
    holdSeconds,
    idleSeconds,
  };
  const batcher = new ReadBatcher((milliseconds) => load.noteIdle(milliseconds));
  const roomClass = createGameRoom(services, new Ticker((milliseconds) => metrics.ticked(milliseconds), batcher));
  const rooms = new RoomManager(roomClass, config, directory, takeover, roomsToRestore, load, log);
  const sockets = new GameSockets(config, metrics, refusals);
  metrics.gauge('rooms', 'Open rooms.', () => rooms.count);
  metrics.gauge('load_ratio', 'The share of recent time that the event loop was busy.', () => load.percent / 100);
  metrics.gauge('expected_load_ratio', 'That, plus what admitted matches are yet to cost.', () => {
    return capacity.expectedPercent / 100;
  });
  metrics.watchSaves(() => archive.status());

  const roomAdmin = new RoomAdmin(config, rooms, directory, load, () => archive.status());
  await roomAdmin.start();
  const adminStore = Store.at(config);
  const backups = new BackupDownloads(adminStore, config, log);

  const http = createListener();
  const tokens = new TokenCheck(config, () => directory.processCount);
  http.on('request', (request) => tokens.check(request)).on('upgrade', (request) => tokens.check(request));
  const friendUrls = (): string[] => (config.publicUrl ? [config.publicUrl] : lanUrls(bound));
  const app = createApp({
    config,
    log,
    metrics,
    refusals,
    rooms,
    directory,
    sockets: sockets.quota,
    archive,
    keptStore,
    roomAdmin,
    adminStore,
    backups,
    lanUrls: friendUrls,
  });
  limitHttpConnections(http, config, refusals);
  http.on('request', oneAtATime(asPendingJob(app), refusals));
  http.on('upgrade', (request, _socket, head) => sockets.upgrade(request, head));

  const close = async (): Promise<number> => {
    dailySeeds.stop();
    const unjournaled = await journal.close();
    await rooms.abandonAll();
    const lost = unjournaled + (await archive.close());
    await keptStore.close();
    await Promise.race([backups.stop().then(() => adminStore.close()), sleep(CLOSING_MS, undefined, { ref: false })]);
    http.close();
    load.stop();
    // With no room left, this only clears Colyseus's timers and listings. With one, it would wait for ever.
    if (rooms.count === 0) await stopMatchmaker();
    else log.warn({ rooms: rooms.count }, 'some rooms did not close in time');
    await Promise.race([directory.close(), sleep(CLOSING_MS, undefined, { ref: false })]);
    sockets.shutdown();
    http.closeAllConnections();
    refusals.flush();
    if (lost > 0) log.error({ lost }, 'stopped, with matches that could not be saved');
    else log.info('stopped');
    return lost;
  };
  await Promise.race([firstDailyRead, sleep(DAILY_READ_MS, undefined, { ref: false })]);
  const bound = await listen(http, config).catch(async (error) => {
    await close();
    throw error;
  });
  http.on('error', (error) => log.error({ err: error }, 'could not accept a connection'));

  const place = listeningPlaceOf(bound);
  journal.start(place);
  takeover.start(place, rooms);

  let closing: Promise<number> | undefined;
  return {
    url: localUrl(bound),
    lanUrls: friendUrls,
    async stop(drainSeconds: number): Promise<number> {
      log.info({ rooms: rooms.count, drainSeconds }, 'stopping');
      takeover.stop();
      await rooms.drain(drainSeconds);
      closing ??= close();
      return closing;
    },
  };
}

async function openDirectory({ redisUrl, publicAddress, databaseUrl }: Config, log: Logger): Promise<Directory> {
  if (redisUrl === undefined) return new LocalDirectory();
  if (!publicAddress) log.warn('without PUBLIC_ADDRESS, a player who asks another process cannot reach rooms here');
  if (!databaseUrl)
    log.warn('without DATABASE_URL, each process keeps scores of its own, and none can take over another’s rooms');
  const { RedisDirectory } = await import('../cluster/redis-directory.ts');
  return RedisDirectory.open(redisUrl, log);
}

async function listen(http: Server, { port, host }: Config): Promise<AddressInfo> {
  try {
    await once(http.listen({ port, host }), 'listening');
    return http.address() as AddressInfo;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new StartError(`PORT ${port} is in use. Stop what is using it, or set another.`);
    if (code === 'EACCES') throw new StartError(`PORT ${port} needs privileges. Set one above 1023.`);
    throw new StartError(`HOST must be an address of this machine: ${message}.`);
  }
}
