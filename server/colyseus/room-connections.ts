import { type Client, Protocol, type Room } from '@colyseus/core';
import {
  type AddPlayer,
  Channel,
  type CouchRefusal,
  type Emote,
  type EmoteMessage,
} from '../../shared/protocol/messages.ts';
import { CLOSED_WITH_PROBLEM, type Problem } from '../../shared/protocol/problems.ts';
import type { Member } from '../../shared/protocol/room-state.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { readCommand, readJoinOptions } from '../../shared/room/requests.ts';
import type { RoomLogic } from '../../shared/room/room-logic.ts';
import type { RoomMetrics } from '../../shared/room/services.ts';
import type { RoomJournal } from '../journal/room-journal.ts';
import { Connection, frameKindOf, PAYLOAD_OFFSET } from './connection.ts';
import { type FrameHandler, interceptFrames } from './internals.ts';
import type { Tickable, Ticker } from './ticker.ts';

/** WebSocket's own code for a server that restarts. */
const SERVICE_RESTART = 1012;
const PONG = Uint8Array.of(Protocol.PING);

/** A room's sockets. It checks each frame, and turns it into a call of the `RoomLogic`. */
export class RoomConnections {
  /** Frames are ignored while it is set. */
  isFrozen = false;
  private readonly byClient = new Map<Client, Connection>();
  private readonly passToColyseus: FrameHandler;
  private socketCount = 0;
  private ticksSinceCheck = 0;

  constructor(
    private readonly room: Room & Pick<Tickable, 'crash'>,
    private readonly logic: RoomLogic,
    private readonly journal: RoomJournal,
    private readonly metrics: RoomMetrics,
    private readonly ticker: Ticker,
  ) {
    this.passToColyseus = interceptFrames(room, (client, frame) => this.onFrame(client, frame));
  }

  add(client: Client, joinOptions: unknown): void {
    this.byClient.set(client, new Connection(client, joinOptions, ++this.socketCount));
  }

  /** Returns the connection's lead, if it had one. */
  remove(client: Client): Member | undefined {
    const connection = this.byClient.get(client);
    this.byClient.delete(client);
    return connection?.member;
  }

  of(member: Member | undefined): Connection | undefined {
    return member && [...this.byClient.values()].find((connection) => connection.member === member);
  }

  /** Once a second, it ends the sockets that are dead. */
  advance(ticks: number): void {
    this.ticksSinceCheck += ticks;
    if (this.ticksSinceCheck < TICKS_PER_SECOND) return;
    this.ticksSinceCheck -= TICKS_PER_SECOND;
    for (const connection of this.byClient.values()) {
      const fault = connection.check();
      if (fault === 'notReading') this.metrics.refused(fault);
      if (fault) connection.socket.terminate();
    }
  }

  changeLead(from: Member, to: Member): void {
    const connection = this.of(from);
    if (connection) connection.member = to;
  }

  relayEmote(member: Member, emote: Emote): void {
    const lead = this.logic.state.members.get(member.leadId) ?? member;
    if (!this.of(lead)?.allowEmote(member, this.logic.nowTick)) return;
    this.room.broadcast(Channel.emote, { memberId: member.id, emote } satisfies EmoteMessage);
  }

  /** Closes a socket. Without a problem, its page reconnects. The caller updates the `RoomLogic`. */
  close(connection: Connection | undefined, problem: Problem | undefined): void {
    if (!connection) return;
    const code = problem ? CLOSED_WITH_PROBLEM : SERVICE_RESTART;
    this.byClient.delete(connection.client);
    // Closed first, so that the reason is ours whatever Colyseus does next.
    connection.socket.close(code, problem);
    connection.terminateSoon();
    this.room.kickClient(connection.client.sessionId, code, problem);
  }

  closeAll(problem: Problem | undefined): void {
    for (const connection of this.byClient.values()) this.close(connection, problem);
  }

  private onFrame(client: Client, frame: Buffer): void {
    const connection = this.byClient.get(client);
    if (!connection || this.isFrozen) return;
    try {
      const problem = connection.allowMessage() ? this.handleFrame(connection, frame) : 'tooManyRequests';
      if (!problem) return;
      this.metrics.refused(problem);
      if (connection.member) this.journal.touch();
      if (connection.member) this.logic.leave(connection.member);
      this.close(connection, problem);
    } catch (error) {
      this.room.crash(error);
    }
  }

  private handleFrame(connection: Connection, frame: Buffer): Problem | undefined {
    const { member, client } = connection;
    const kind = frameKindOf(frame);
    if (!member) return kind === 'enter' ? this.enter(connection, frame) : 'badRequest';
    if (kind === 'input' || kind === 'couchInput') {
      const packet = frame.subarray(PAYLOAD_OFFSET);
      return this.logic.receiveInputs(member, packet, this.ticker.notePacket(), Channel[kind])
        ? undefined
        : 'badRequest';
    }
    if (kind === 'command') return this.command(connection, member, frame);
    if (kind === 'ping') {
      client.raw(PONG);
      return undefined;
    }
    if (kind !== 'leave') return 'badRequest';
    connection.terminateSoon();
    this.passToColyseus(client, frame);
    return undefined;
  }

  /**
   * A member moves to a new socket only when its client answers the handshake, and never to an older socket. So an
   * abandoned attempt that arrives late cannot replace the one that succeeded.
   */
  private enter(connection: Connection, frame: Buffer): Problem | undefined {
    const options = readJoinOptions(connection.joinOptions);
    if (typeof options === 'string') return options;
    const previous = this.of(this.logic.roster.findJoiner(options)?.member);
    if (previous && previous.order > connection.order) return 'openedElsewhere';
    const member = this.logic.enter(options, connection.client.sessionId);
    if (typeof member === 'string') return member;
    this.close(previous, 'openedElsewhere');
    connection.member = member;
    this.journal.touch();
    // Send pending changes first, so that the next patch follows on from the full state that the new client gets.
    this.room.broadcastPatch();
    this.passToColyseus(connection.client, frame);
    return undefined;
  }

  private command(connection: Connection, lead: Member, frame: Buffer): Problem | undefined {
    const command = readCommand(frame.toString('utf8', PAYLOAD_OFFSET));
    if (!command) return 'badRequest';
    if (!connection.allowCommand()) return undefined;
    if (command.type !== 'emote') this.journal.touch();
    if (command.type === 'addPlayer') this.addPlayer(connection, lead, command);
    else this.logic.command(lead, command);
    return undefined;
  }

  private addPlayer(connection: Connection, lead: Member, command: AddPlayer): void {
    const { logic } = this;
    const problem = connection.allowAddingPlayer(logic.nowTick) ? logic.addPlayer(lead, command) : 'tooManyRequests';
    if (!problem) return;
    this.metrics.refused(problem);
    connection.client.send(Channel.couchRefusal, { player: command.player, problem } satisfies CouchRefusal);
  }
}
