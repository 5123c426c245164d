import { type Client, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { Channel } from '../../shared/protocol/messages.ts';
import type { Member } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { shareFrames, socketOf } from './internals.ts';

/** A player sends 16 a second, and many more at once after a network stall. */
export const MAX_MESSAGES_PER_SECOND = 300;
export const MAX_COMMANDS_PER_SECOND = 30;
/** Minutes of patches, on top of what the kernel holds. */
const MAX_UNSENT_BYTES = 256 * 1024;
const PROBE_AFTER_TICKS = seconds(2);
const SILENCE_LIMIT_TICKS = seconds(7);
/** Each one takes a seat of a running match for good, and a place among those whom the room remembers. */
export const MAX_ADDS_PER_MINUTE = 20;
const EMOTE_EVERY_TICKS = seconds(0.5);
/** How long the other side has to answer our closing of the socket. */
const CLOSE_WAIT_MS = 2000;

/** An opcode and a channel come before the payload. */
export const PAYLOAD_OFFSET = 2;
export type SocketFrameKind = 'input' | 'couchInput' | 'command' | 'enter' | 'ping' | 'leave';

/** The six frames that our clients send. Colyseus would decode many more, some at a cost that the sender chooses. */
export function frameKindOf(frame: Uint8Array): SocketFrameKind | undefined {
  if (frame[0] === Protocol.ROOM_DATA_BYTES) {
    if (frame[1] === Channel.input) return 'input';
    if (frame[1] === Channel.couchInput) return 'couchInput';
    return frame[1] === Channel.command ? 'command' : undefined;
  }
  if (frame.length !== 1) return undefined;
  if (frame[0] === Protocol.PING) return 'ping';
  if (frame[0] === Protocol.JOIN_ROOM) return 'enter';
  return frame[0] === Protocol.LEAVE_ROOM ? 'leave' : undefined;
}

/** One socket's rate limits and liveness. Time is counted in ticks, so a stall of the server disconnects nobody. */
export class Connection {
  /** Its lead. Missing until the client has answered the handshake and been let in. */
  member: Member | undefined;
  readonly socket: WebSocket;
  private messageCount = 0;
  private commandCount = 0;
  private silentTicks = 0;
  private addTicks: number[] = [];
  private readonly lastEmoteTicks = new WeakMap<Member, number>();

  constructor(
    readonly client: Client,
    readonly joinOptions: unknown,
    /** Rises with each socket that the room accepts. */
    readonly order: number,
  ) {
    this.socket = socketOf(client);
    // A browser answers the protocol's own pings even while it has stopped a hidden tab's timers.
    for (const event of ['ping', 'pong']) {
      this.socket.on(event, () => {
        if (!this.allowMessage()) this.socket.terminate();
      });
    }
    shareFrames(client);
  }

  /** Counts a message, and says whether it is within the limit. */
  allowMessage(): boolean {
    if (this.member) this.silentTicks = 0;
    return ++this.messageCount <= MAX_MESSAGES_PER_SECOND;
  }

  allowCommand(): boolean {
    return ++this.commandCount <= MAX_COMMANDS_PER_SECOND;
  }

  allowAddingPlayer(nowTick: number): boolean {
    this.addTicks = this.addTicks.filter((tick) => nowTick - tick < seconds(60));
    if (this.addTicks.length >= MAX_ADDS_PER_MINUTE) return false;
    this.addTicks.push(nowTick);
    return true;
  }

  allowEmote(member: Member, nowTick: number): boolean {
    if (nowTick - (this.lastEmoteTicks.get(member) ?? Number.NEGATIVE_INFINITY) < EMOTE_EVERY_TICKS) return false;
    this.lastEmoteTicks.set(member, nowTick);
    return true;
  }

  /** Call once a second. Returns the reason to close the socket, if there is one. */
  check(): 'silent' | 'notReading' | undefined {
    this.messageCount = 0;
    this.commandCount = 0;
    this.silentTicks += seconds(1);
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) return 'notReading';
    if (this.silentTicks >= SILENCE_LIMIT_TICKS) return 'silent';
    if (this.silentTicks >= PROBE_AFTER_TICKS) this.socket.ping();
    return undefined;
  }

  /** `ws` would wait 30 s for the answer to a close, reading whatever comes. */
  terminateSoon(): void {
    const { socket } = this;
    const timer = setTimeout(() => socket.terminate(), CLOSE_WAIT_MS).unref();
    socket.once('close', () => clearTimeout(timer));
  }
}
