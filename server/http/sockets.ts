import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Config } from '../config.ts';
import type { Metrics } from '../metrics.ts';
import { Refusal } from '../refusal.ts';
import { identify } from './caller.ts';
import { MAX_MESSAGE_BYTES, Quota, RateLimit, SOCKETS_PER_ROOM } from './limits.ts';
import { originMatchesHost } from './origin.ts';

/** `/<process>/<room>?sessionId=<reservation>`, and whatever else the SDK appends. */
const SOCKET_URL = /^(?:\/[\w.~-]+)+\/([A-Z]+)\?(?:.*&)?sessionId=([\w-]+)(?:&|$)/;
const ORIGIN_KEPT_SECONDS = 30;

/** Lets the page that reserved a seat open its socket, whatever a proxy does to Host and whichever process it is on. */
export async function rememberOrigin(sessionId: string, origin: string): Promise<void> {
  await matchMaker.presence.setex(`wingmates:origin:${sessionId}`, origin, ORIGIN_KEPT_SECONDS);
}

/** Colyseus's transport behind a door: a socket opens only for a reserved seat, from our own page, within the limits. */
export class GameSockets extends WebSocketTransport {
  readonly quota: Quota;
  private readonly attempts = new RateLimit('requests');

  constructor(
    private readonly config: Config,
    private readonly metrics: Metrics,
  ) {
    // Without a server of its own it sends no heartbeat. Each room probes its quiet sockets itself.
    super({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
    this.quota = new Quota('sockets', config.maxRooms * SOCKETS_PER_ROOM);
  }

  async upgrade(request: IncomingMessage, head: Buffer): Promise<void> {
    const { socket } = request;
    socket.on('error', () => socket.destroy());
    try {
      const caller = identify(request, this.config);
      await this.attempts.spend(caller);
      request.url = await checkedUrl(request);
      if (socket.destroyed) return;
      socket.once('close', this.quota.take(caller));
    } catch (error) {
      this.refuse(socket, error instanceof Refusal ? error : new Refusal('serverUnavailable'));
      return;
    }
    this.metrics.watchSocket(socket);
    this.wss.handleUpgrade(request, socket, head, (client) => {
      this.wss.emit('connection', client, request);
      // The transport would log a stack for each malformed frame. `ws` has already closed the socket with the reason.
      client.removeAllListeners('error').on('error', () => this.metrics.refused('badFrame'));
    });
  }

  override shutdown(): void {
    for (const client of this.wss.clients) client.terminate();
    super.shutdown();
  }

  private refuse(socket: Socket, { reason, status }: Refusal): void {
    this.metrics.refused(reason);
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`);
    socket.destroySoon();
  }
}

/** The URL with nothing but the seat in it, since Colyseus acts on other parameters that this game does not use. */
async function checkedUrl(request: IncomingMessage): Promise<string> {
  const [, code = '', sessionId = ''] = SOCKET_URL.exec(request.url ?? '') ?? [];
  const { origin } = request.headers;
  if (origin !== undefined && !originMatchesHost(request)) {
    const reservedFrom = await matchMaker.presence.get(`wingmates:origin:${sessionId}`);
    if (origin !== reservedFrom) throw new Refusal('badRequest', 'foreignOrigin', 403);
  }
  if (!matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId)) throw new Refusal('seatExpired', 'noReservation');
  const skipHandshake = request.url?.includes('skipHandshake') ? '&skipHandshake' : '';
  return `/${matchMaker.processId}/${code}?sessionId=${sessionId}${skipHandshake}`;
}
