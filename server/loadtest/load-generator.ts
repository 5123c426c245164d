import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import { type PredictionStats, sumPredictionStats } from '../../shared/net/match-client.ts';
import type { GameOptions } from '../../shared/sim/game-rules.ts';
import { type Bot, type BotListener, type BotOptions, type HostBot, LoadTestBot } from './bot.ts';
import { pace } from './pacer.ts';
import { RecordedBot, RecordedHost } from './recorded-bot.ts';
import { RECORDED_SEEDS, Recordings } from './recordings.ts';

export interface LoadGeneratorOptions extends BotOptions {
  readonly botsPerRoom: number;
  readonly botsPerConnection?: number;
  /** Recorded rooms are cheap to play, so this process can fill a server. Fairness is counted only in the others. */
  readonly recordedRooms?: 'most' | 'all';
  /** Bots that the server itself plays in each room. */
  readonly serverBots?: number;
  readonly gameId: string;
  readonly gameOptions: GameOptions;
}

export interface LoadTestStats extends PredictionStats {
  joined: number;
  failedJoins: number;
  disconnects: number;
  matchesFinished: number;
  /** These two are null if no play was seen. */
  minTicksPerSecond: number | null;
  patchGapP99Ms: number | null;
  /** These two are for each connection. */
  downBytesPerSecond: number;
  upBytesPerSecond: number;
  peakBullets: number;
  /** The share of its time for which this process was busy. Near 1, the bots are the limit and not the server. */
  generatorLoad: number;
}

interface RoomOfBots {
  /** The first to join. It is missing if that failed. */
  host?: HostBot;
  playMs: number;
  playTicks: number;
}

const ROOMS_PER_REAL_ROOM = 50;
const BULLET_COUNT_EVERY_MS = 250;
/** A shorter stretch of play says more about jitter than about the tick rate. */
const MIN_PLAY_MS = 1000;

/** Rooms full of bots, and what they have measured. */
export class LoadGenerator {
  readonly rooms: RoomOfBots[] = [];
  /** Why joins failed or bots were dropped, and how often. */
  readonly errors = new Map<string, number>();
  private readonly counts = { joined: 0, failedJoins: 0, disconnects: 0, matchesFinished: 0, peakBullets: 0 };
  private readonly patchGapsUs: RecordableHistogram = createHistogram();
  private readonly bots: Bot[] = [];
  private readonly recordings: Recordings;
  private window = this.openWindow();
  private readonly stopPacing = pace(this.bots, (bot) => bot.advance(performance.now()));
  private readonly bulletTimer = setInterval(() => this.countBullets(), BULLET_COUNT_EVERY_MS);

  constructor(private readonly options: LoadGeneratorOptions) {
    this.recordings = new Recordings(options.skill);
  }

  /** Whether rooms have been tried, and no bot got in. More of them would fail the same way. */
  get hasEveryJoinFailed(): boolean {
    return this.rooms.length > 0 && this.counts.joined === 0;
  }

  /** The rooms whose match waits to start, because the server is too busy. */
  get waitingRoomCount(): number {
    return this.rooms.filter(({ host }) => host?.state.busy === 'start').length;
  }

  /** Creates a room and fills it, or with a code sends the bots into somebody else's. */
  async addRoom(code?: string): Promise<void> {
    const { botsPerRoom, botsPerConnection = 1 } = this.options;
    const [firstNames = [], ...otherNames] = namesByConnection(botsPerRoom, botsPerConnection);
    const room: RoomOfBots = { playMs: 0, playTicks: 0 };
    const connecting = this.connectFirst(firstNames, this.listenerFor(room, firstNames), code);
    this.rooms.push(room);
    const host = await this.join(firstNames, connecting);
    if (!host) {
      this.counts.failedJoins += botsPerRoom - firstNames.length;
      return;
    }
    room.host = host;
    if (!code) this.chooseGame(host);
    const others = await Promise.all(
      otherNames.map((names) => this.join(names, this.connectOther(names, this.listenerFor(room, names), host))),
    );
    host.startsMatches = true;
    for (const bot of others) if (bot instanceof LoadTestBot) bot.startsMatches = true;
  }

  /** Rates are measured from here on. Counts keep running. */
  restartWindow(): void {
    this.window = this.openWindow();
  }

  stats(): LoadTestStats {
    const { bots, window } = this;
    const botSeconds = (Math.max(1, bots.length) * (performance.now() - window.startMs)) / 1000;
    const traffic = this.traffic();
    const rates = this.rooms.filter((room) => room.playMs >= MIN_PLAY_MS).map((room) => room.playTicks / room.playMs);
    return {
      ...this.counts,
      minTicksPerSecond: rates.length > 0 ? round(Math.min(...rates) * 1000, 1) : null,
      patchGapP99Ms: this.patchGapsUs.count > 0 ? round(this.patchGapsUs.percentile(99) / 1000, 1) : null,
      downBytesPerSecond: Math.round((traffic.down - window.traffic.down) / botSeconds),
      upBytesPerSecond: Math.round((traffic.up - window.traffic.up) / botSeconds),
      ...sumPredictionStats(bots.flatMap((bot) => (bot instanceof LoadTestBot ? bot.session.predictionStats : []))),
      generatorLoad: round(performance.eventLoopUtilization(window.utilization).utilization, 2),
    };
  }

  stop(): void {
    this.stopPacing();
    clearInterval(this.bulletTimer);
    for (const bot of this.bots) bot.leave();
  }

  private connectFirst(names: readonly string[], listener: BotListener, code: string | undefined): Promise<HostBot> {
    const { options, rooms } = this;
    const isReal = options.recordedRooms === 'most' ? rooms.length % ROOMS_PER_REAL_ROOM === 0 : !options.recordedRooms;
    if (isReal || code || names.length > 1) return LoadTestBot.connect(options, names, listener, code);
    const seed = RECORDED_SEEDS[rooms.length % RECORDED_SEEDS.length] as number;
    return RecordedHost.create(options, names[0] as string, listener, this.recordings, seed);
  }

  private connectOther(names: readonly string[], listener: BotListener, host: HostBot): Promise<Bot> {
    return host instanceof RecordedHost
      ? RecordedBot.join(this.options, names[0] as string, listener, host)
      : LoadTestBot.connect(this.options, names, listener, host.code);
  }

  private chooseGame(host: HostBot): void {
    const { gameId, gameOptions, serverBots = 0, skill } = this.options;
    host.send({ type: 'select', selection: gameId });
    for (const [key, value] of Object.entries(gameOptions)) host.send({ type: 'option', key, value });
    for (let count = 0; count < serverBots; count++) host.send({ type: 'addBot', skill });
  }

  private listenerFor(room: RoomOfBots, names: readonly string[]): BotListener {
    const isReporter = !room.host;
    return {
      onPlayPatch: (gapMs, ticks) => {
        this.patchGapsUs.record(Math.max(1, Math.round(gapMs * 1000)));
        if (!isReporter) return;
        room.playMs += gapMs;
        room.playTicks += ticks;
      },
      onMatchFinished: () => {
        if (isReporter) this.counts.matchesFinished++;
      },
      onDisconnect: (problem) => this.countError('disconnects', `dropped: ${problem}`, names.length),
    };
  }

  private async join<Kind extends Bot>(names: readonly string[], connecting: Promise<Kind>): Promise<Kind | undefined> {
    try {
      const bot = await connecting;
      this.bots.push(bot);
      this.counts.joined += names.length;
      return bot;
    } catch (error) {
      this.countError('failedJoins', `could not join: ${(error as Error).message}`, names.length);
      return undefined;
    }
  }

  private countError(count: 'failedJoins' | 'disconnects', message: string, botCount: number): void {
    this.counts[count] += botCount;
    this.errors.set(message, (this.errors.get(message) ?? 0) + botCount);
  }

  private countBullets(): void {
    for (const { host } of this.rooms) {
      const view = host instanceof LoadTestBot && host.session.match?.view;
      if (view) this.counts.peakBullets = Math.max(this.counts.peakBullets, view.countBullets(view.state.tick));
    }
  }

  private traffic(): { down: number; up: number } {
    const total = { down: 0, up: 0 };
    for (const { traffic } of this.bots) {
      total.down += traffic.down;
      total.up += traffic.up;
    }
    return total;
  }

  private openWindow(): {
    startMs: number;
    traffic: { down: number; up: number };
    utilization: ReturnType<typeof performance.eventLoopUtilization>;
  } {
    this.patchGapsUs.reset();
    for (const room of this.rooms) room.playMs = room.playTicks = 0;
    return { startMs: performance.now(), traffic: this.traffic(), utilization: performance.eventLoopUtilization() };
  }
}

function namesByConnection(botCount: number, botsPerConnection: number): string[][] {
  const names = Array.from({ length: botCount }, (_, index) => `Load bot ${index + 1}`);
  return names.flatMap((_, at) => (at % botsPerConnection === 0 ? [names.slice(at, at + botsPerConnection)] : []));
}

function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
