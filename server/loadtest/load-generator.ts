import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import { type PredictionStats, sumPredictionStats } from '../../shared/net/match-client.ts';
import type { GameOptions } from '../../shared/sim/game-rules.ts';
import { type BotListener, type BotOptions, LoadTestBot } from './bot.ts';
import { LightBot } from './light-bot.ts';
import { pace } from './pacer.ts';

export interface LoadGeneratorOptions extends BotOptions {
  readonly botsPerRoom: number;
  readonly botsPerConnection?: number;
  /** Makes most rooms cheap to play, so that this process can fill a server. Fairness is counted in the others. */
  readonly hasLightRooms?: boolean;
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
  readonly bots: LoadTestBot[];
  playMs: number;
  playTicks: number;
}

const ROOMS_PER_FULL_ROOM = 20;
const BULLET_COUNT_EVERY_MS = 250;
/** A shorter stretch of play says more about jitter than about the tick rate. */
const MIN_PLAY_MS = 1000;

/** Rooms full of bots, and what they have measured. */
export class LoadGenerator {
  readonly rooms: RoomOfBots[] = [];
  readonly bots: LoadTestBot[] = [];
  /** Why joins failed or bots were dropped, and how often. */
  readonly errors = new Map<string, number>();
  private readonly counts = { joined: 0, failedJoins: 0, disconnects: 0, matchesFinished: 0, peakBullets: 0 };
  private readonly patchGapsUs: RecordableHistogram = createHistogram();
  private window = this.openWindow();
  private readonly players: (LoadTestBot | LightBot)[] = [];
  private readonly stopPacing = pace(this.players, (bot) => bot.advance(performance.now()));
  private readonly bulletTimer = setInterval(() => this.countBullets(), BULLET_COUNT_EVERY_MS);

  constructor(private readonly options: LoadGeneratorOptions) {}

  /** Whether rooms have been tried, and no bot got in. More of them would fail the same way. */
  get hasEveryJoinFailed(): boolean {
    return this.rooms.length > 0 && this.counts.joined === 0;
  }

  /** Creates a room and fills it, or with a code sends the bots into somebody else's. */
  async addRoom(code?: string): Promise<void> {
    const {
      botsPerRoom,
      botsPerConnection = 1,
      hasLightRooms,
      serverBots = 0,
      skill,
      gameId,
      gameOptions,
    } = this.options;
    const [firstNames = [], ...otherNames] = namesByConnection(botsPerRoom, botsPerConnection);
    const room: RoomOfBots = { bots: [], playMs: 0, playTicks: 0 };
    const isLight = hasLightRooms && botsPerConnection === 1 && this.rooms.length % ROOMS_PER_FULL_ROOM !== 0;
    this.rooms.push(room);
    const first = await this.addBot(room, firstNames, code);
    if (!first) {
      this.counts.failedJoins += botsPerRoom - firstNames.length;
      return;
    }
    if (!code) {
      first.session.send({ type: 'select', selection: gameId });
      for (const [key, value] of Object.entries(gameOptions)) first.session.send({ type: 'option', key, value });
      for (let count = 0; count < serverBots; count++) first.session.send({ type: 'addBot', skill });
    }
    first.computesFrames = !isLight;
    await Promise.all(
      otherNames.map((names) =>
        isLight ? this.addLightBot(room, names, first) : this.addBot(room, names, first.session.code),
      ),
    );
    for (const bot of room.bots) bot.startsMatches = true;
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
      ...sumPredictionStats(bots.filter((bot) => bot.computesFrames).map(({ session }) => session.predictionStats)),
      generatorLoad: round(performance.eventLoopUtilization(window.utilization).utilization, 2),
    };
  }

  stop(): void {
    this.stopPacing();
    clearInterval(this.bulletTimer);
    for (const bot of this.players) bot.leave();
  }

  private async addBot(
    room: RoomOfBots,
    names: readonly string[],
    code: string | undefined,
  ): Promise<LoadTestBot | undefined> {
    const bot = await this.join(names, LoadTestBot.connect(this.options, names, this.listenerFor(room, names), code));
    if (bot) for (const list of [room.bots, this.bots]) list.push(bot);
    return bot;
  }

  private async addLightBot(room: RoomOfBots, names: readonly string[], guide: LoadTestBot): Promise<void> {
    await this.join(names, LightBot.connect(this.options, names[0] as string, this.listenerFor(room, names), guide));
  }

  private listenerFor(room: RoomOfBots, names: readonly string[]): BotListener {
    const isReporter = room.bots.length === 0;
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

  private async join<Bot extends LoadTestBot | LightBot>(
    names: readonly string[],
    connecting: Promise<Bot>,
  ): Promise<Bot | undefined> {
    try {
      const bot = await connecting;
      this.players.push(bot);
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
    for (const { bots } of this.rooms) {
      const view = bots[0]?.computesFrames && bots[0].session.match?.view;
      if (view) this.counts.peakBullets = Math.max(this.counts.peakBullets, view.countBullets(view.state.tick));
    }
  }

  private traffic(): { down: number; up: number } {
    const total = { down: 0, up: 0 };
    for (const { session } of this.bots) {
      total.down += session.traffic.down;
      total.up += session.traffic.up;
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
