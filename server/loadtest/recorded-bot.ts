import { InputClock } from '../../shared/net/clock.ts';
import { filterFrames } from '../../shared/net/colyseus/internals.ts';
import { connect, leaveAndClose, type RoomSocket } from '../../shared/net/colyseus/room-socket.ts';
import { PING_EVERY_MS } from '../../shared/net/heartbeat.ts';
import { encodeInputs } from '../../shared/protocol/input.ts';
import type { MatchState } from '../../shared/protocol/match-state.ts';
import { Channel, type Command } from '../../shared/protocol/messages.ts';
import { NOT_SEATED, type RoomState } from '../../shared/protocol/room-state.ts';
import { INPUTS_PER_PACKET, MAX_PREDICTION_TICKS } from '../../shared/protocol/timing.ts';
import { type Bot, type BotListener, type BotOptions, type HostBot, sessionOptionsOf } from './bot.ts';
import { PlayWatcher } from './play-watcher.ts';
import type { Recording, Recordings } from './recordings.ts';

/** A match as the bots of one room play it. The values of the state are copied, since a schema is slow to read. */
interface Play {
  readonly match: MatchState;
  readonly serial: number;
  readonly recording: Recording;
  readonly clock: InputClock;
  /** By connection. */
  readonly seats: ReadonlyMap<string, number>;
  serverTick: number;
  isPaused: boolean;
}

/**
 * A player that costs the server as much as any, and the load test far less. It has its own socket, but it sends the
 * recorded inputs of a bot that played the same match, and decodes nothing.
 */
export class RecordedBot implements Bot {
  readonly traffic = { down: 0, up: 0 };
  private playing: Play | undefined;
  private seat = NOT_SEATED;
  private nextTick = 0;
  private nextPingMs = performance.now() + Math.random() * PING_EVERY_MS;

  static async join(options: BotOptions, name: string, listener: BotListener, host: RecordedHost): Promise<Bot> {
    const { room } = await connect(sessionOptionsOf(options, name, host.code), host.code);
    return new RecordedBot(room, listener, host);
  }

  constructor(
    private readonly room: RoomSocket['room'],
    listener: BotListener,
    private readonly shared: { readonly play: Play | undefined },
    decodes = false,
  ) {
    filterFrames(room, (byteCount) => {
      this.traffic.down += byteCount;
      return decodes;
    });
    room.onLeave((_code, reason) => listener.onDisconnect(reason || 'connection lost'));
  }

  advance(nowMs: number): void {
    const { room } = this;
    const { play } = this.shared;
    if (nowMs >= this.nextPingMs && room.connection.isOpen) {
      this.nextPingMs = nowMs + PING_EVERY_MS;
      room.ping(() => {});
    }
    if (!play) return;
    const dueTick = Math.ceil(play.clock.tick);
    if (play !== this.playing || dueTick - this.nextTick > MAX_PREDICTION_TICKS) {
      this.playing = play;
      this.seat = play.seats.get(room.sessionId) ?? NOT_SEATED;
      // Real players do not all send on the same tick.
      this.nextTick = dueTick - (this.seat % INPUTS_PER_PACKET);
    }
    while (this.seat !== NOT_SEATED && this.nextTick + INPUTS_PER_PACKET - 1 <= dueTick) this.sendPacket(play);
  }

  leave(): void {
    this.room.onLeave.clear();
    leaveAndClose(this.room);
  }

  private sendPacket({ serial, recording }: Play): void {
    const inputs = [];
    while (inputs.length < INPUTS_PER_PACKET) inputs.push(recording.inputOn(this.seat, this.nextTick++));
    const packet = encodeInputs(serial, inputs);
    this.traffic.up += packet.length + 2;
    if (this.room.connection.isOpen) this.room.sendBytes(Channel.input, packet);
  }
}

/** Creates a room whose matches have a known seed. It decodes the state, and keeps the clock for the room's other bots. */
export class RecordedHost implements HostBot {
  startsMatches = false;
  play: Play | undefined;
  private readonly bot: Bot;
  private readonly watcher: PlayWatcher;

  static async create(
    options: BotOptions,
    name: string,
    listener: BotListener,
    recordings: Recordings,
    seed: number,
  ): Promise<RecordedHost> {
    const { identity, ...rest } = sessionOptionsOf(options, name);
    const socket = await connect({ ...rest, identity: { ...identity, loadTestSeed: seed } });
    return new RecordedHost(socket, listener, (match) => recordings.of(match, seed));
  }

  private constructor(
    private readonly socket: RoomSocket,
    listener: BotListener,
    private readonly recordingOf: (match: MatchState) => Recording,
  ) {
    this.bot = new RecordedBot(socket.room, listener, this, true);
    this.watcher = new PlayWatcher(listener);
    socket.room.onStateChange(() => this.onPatch());
  }

  get code(): string {
    return this.socket.room.roomId;
  }

  get state(): RoomState {
    return this.socket.room.state;
  }

  get traffic(): Bot['traffic'] {
    return this.bot.traffic;
  }

  send(command: Command): void {
    this.socket.room.sendBytes(Channel.command, Buffer.from(JSON.stringify(command)));
  }

  advance(nowMs: number): void {
    const { play } = this;
    if (play) play.clock.advance(nowMs, play.serverTick, play.isPaused);
    else if (this.startsMatches && this.watcher.shouldStart()) this.send({ type: 'start' });
    this.bot.advance(nowMs);
  }

  leave(): void {
    this.bot.leave();
  }

  private onPatch(): void {
    const { state, watcher } = this;
    watcher.note(state, true);
    const match = watcher.isInMatch ? state.match : undefined;
    if (match !== this.play?.match) this.play = match && this.begin(match);
    const { play } = this;
    if (!match || !play) return;
    play.serverTick = match.tick;
    play.isPaused = match.paused;
    play.clock.report(match.seats[0]?.inputEarliness ?? 0, performance.now());
  }

  private begin(match: MatchState): Play {
    return {
      match,
      serial: match.serial,
      recording: this.recordingOf(match),
      clock: new InputClock(performance.now(), match.tick, () => this.socket.roundTripMs),
      seats: new Map(Array.from(this.state.members.values(), ({ connection, seat }) => [connection, seat])),
      serverTick: match.tick,
      isPaused: false,
    };
  }
}
