import { filterFrames } from '../../shared/net/colyseus/internals.ts';
import { connect, type RoomSocket } from '../../shared/net/colyseus/room-socket.ts';
import { PING_EVERY_MS } from '../../shared/net/heartbeat.ts';
import { MAX_STEPS_PER_FRAME } from '../../shared/net/interpolation-buffer.ts';
import { Prediction } from '../../shared/net/prediction.ts';
import { encodeInputs, type Input } from '../../shared/protocol/input.ts';
import { Channel } from '../../shared/protocol/messages.ts';
import { INPUTS_PER_PACKET } from '../../shared/protocol/timing.ts';
import { type BotListener, type BotOptions, type LoadTestBot, type Play, sessionOptionsOf } from './bot.ts';

/**
 * A player that costs the server as much as any, and the load test far less. It has its own socket and plays with the
 * game's bot, but it decodes nothing: it uses the state and the clock of a bot in its room.
 */
export class LightBot {
  private play: Play | undefined;
  private prediction: Prediction | undefined;
  private unsent: Input[] = [];
  private nextPingMs = 0;

  static async connect(
    options: BotOptions,
    name: string,
    listener: BotListener,
    guide: LoadTestBot,
  ): Promise<LightBot> {
    const { code } = guide.session;
    const { room } = await connect(sessionOptionsOf(options, name, code), code);
    filterFrames(room, () => false);
    room.onLeave((_code, reason) => listener.onDisconnect(reason || 'connection lost'));
    return new LightBot(room, guide);
  }

  private constructor(
    private readonly room: RoomSocket['room'],
    private readonly guide: LoadTestBot,
  ) {}

  /** Call about once a tick. */
  advance(nowMs: number): void {
    const { room } = this;
    if (!room.connection.isOpen) return;
    if (nowMs >= this.nextPingMs) {
      this.nextPingMs = nowMs + PING_EVERY_MS;
      room.ping(() => {});
    }
    const { play } = this.guide;
    if (play !== this.play) {
      this.play = play;
      this.prediction = undefined;
      this.unsent = [];
    }
    this.prediction ??= play && this.takeSeat(play);
    if (play && this.prediction) this.steer(play, this.prediction);
  }

  leave(): void {
    this.room.onLeave.clear();
    if (this.room.connection.isOpen) void this.room.leave();
    this.room.connection.close();
  }

  private takeSeat({ match: { view } }: Play): Prediction | undefined {
    const members = [...this.guide.session.state.members.values()];
    const seat = view.seats[members.find(({ connection }) => connection === this.room.sessionId)?.seat ?? -1];
    return seat && new Prediction(view, seat);
  }

  private steer({ match, controller, tick }: Play, prediction: Prediction): void {
    if (this.unsent.length === 0) {
      prediction.reconcile();
      while (prediction.newest.tick < tick - MAX_STEPS_PER_FRAME) prediction.extend();
    }
    for (let { newest } = prediction; newest.tick < tick; newest = prediction.newest) {
      this.unsent.push(prediction.extend(controller(match.view, prediction.seat, newest, newest.tick + 1)));
      if (this.unsent.length < INPUTS_PER_PACKET) continue;
      this.room.sendBytes(Channel.input, encodeInputs(match.state.serial, this.unsent));
      this.unsent = [];
    }
  }
}
