import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { type Caller, identify } from '../limits/caller.ts';
import { originMatchesHost } from '../limits/origin.ts';
import { enforce, MAX_MESSAGE_BYTES, Quota, RateLimit, SOCKETS_PER_ROOM } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { RefusalLog } from '../limits/refusal-log.ts';
import type { Metrics } from '../monitoring/metrics.ts';
import type { Config } from '../settings/config.ts';
import { acceptSocket } from './internals.ts';

/** `/<process>/<room>?sessionId=<reservation>`, and whatever else the SDK appends. */
const SOCKET_URL = /^(?:\/[\w.~-]+)+\/([A-Z]+)\?(?:.*&)?sessionId=([\w-]+)(?:&|$)/;
/** Longer than a reservation lasts. */
const REMEMBERED_SECONDS = 30;

/** Lets the page that reserved a seat open its socket, whatever a proxy does to Host and whichever process it is on. */
export async function rememberOrigin(sessionId: string, origin: string): Promise<void> {
  await matchMaker.presence.setex(`wingmates:origin:${sessionId}`, origin, REMEMBERED_SECONDS);
}

/** Lets a reconnecting member open this reservation's socket, even if their address is at its socket limit. */
export async function rememberReturn(sessionId: string): Promise<void> {
  await matchMaker.presence.setex(`wingmates:return:${sessionId}`, 'yes', REMEMBERED_SECONDS);
}

/** Colyseus's WebSocket transport with admission checks: a socket opens only for a reserved seat, from our own page, within the limits. */
export class GameSockets extends WebSocketTransport {
  readonly quota: Quota;
  private readonly failedAttempts: RateLimit;

  constructor(
    private readonly config: Config,
    private readonly metrics: Metrics,
    private readonly refusals: RefusalLog,
  ) {
    // Without a server of its own it sends no heartbeat. Each room probes its quiet sockets itself.
    super({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
    this.quota = new Quota('sockets', config.maxRooms * SOCKETS_PER_ROOM, config);
    this.failedAttempts = new RateLimit('requests', config);
  }

  async upgrade(request: IncomingMessage, head: Buffer): Promise<void> {
    const { socket } = request;
    socket.on('error', () => socket.destroy());
    const caller = identify(request, this.config);
    try {
      const { code, sessionId } = await this.reservationOf(request, caller);
      const isOverQuota = this.quota.refusalFor(caller) !== undefined;
      const isReturn = isOverQuota && (await matchMaker.presence.get(`wingmates:return:${sessionId}`));
      if (!isReturn) enforce(this.quota.refusalFor(caller));
      if (socket.destroyed) return;
      socket.once('close', this.quota.take(caller));
      // Colyseus acts on other parameters, which this game does not use.
      const skipHandshake = request.url?.includes('skipHandshake') ? '&skipHandshake' : '';
      request.url = `/${matchMaker.processId}/${code}?sessionId=${sessionId}${skipHandshake}`;
    } catch (error) {
      this.refuse(socket, caller, error instanceof Refusal ? error : new Refusal('serverUnavailable'));
      return;
    }
    this.metrics.watchSocket(socket);
    acceptSocket(this.wss, request, head, () => this.metrics.refused('badFrame'));
  }

  override shutdown(): void {
    for (const client of this.wss.clients) client.terminate();
    super.shutdown();
  }

  /**
   * The answer without a reservation is the same whether or not the room exists. A handshake with one is not counted:
   * it has passed the limits of matchmaking.
   */
  private async reservationOf(request: IncomingMessage, caller: Caller): Promise<{ code: string; sessionId: string }> {
    const [, code = '', sessionId = ''] = SOCKET_URL.exec(request.url ?? '') ?? [];
    let refusal: Refusal | undefined;
    if (!matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId)) {
      refusal = new Refusal('seatExpired', 'noReservation');
    } else if (!(await isFromReservingPage(request, sessionId))) {
      refusal = new Refusal('badRequest', 'foreignOrigin', 403);
    }
    if (refusal) enforce(await this.failedAttempts.spend(caller), refusal);
    return { code, sessionId };
  }

  private refuse(socket: Socket, caller: Caller, refusal: Refusal): void {
    this.refusals.note(refusal, caller.address);
    const headers = Object.entries({ ...refusal.headers, Connection: 'close', 'Content-Length': '0' });
    const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`).join('');
    socket.write(`HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}\r\n${lines}\r\n`);
    socket.destroySoon();
  }
}

async function isFromReservingPage(request: IncomingMessage, sessionId: string): Promise<boolean> {
  const { origin } = request.headers;
  if (origin === undefined || originMatchesHost(request)) return true;
  return origin === (await matchMaker.presence.get(`wingmates:origin:${sessionId}`));
}
