import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { type NetworkConditions, PacketSchedule } from './packet-schedule.ts';

/** A TCP proxy on loopback that adds lag, jitter, stalls and outages. */
export class LagProxy {
  /** Change these at any time. */
  readonly conditions: NetworkConditions;
  private readonly server: Server = createServer({ noDelay: true }, (client) => this.accept(client));
  private readonly sockets = new Set<Socket>();
  private readonly silencedSockets = new WeakSet<Socket>();
  private outage: 'cut' | 'silent' | undefined;
  private connectionCount = 0;

  static async start(targetUrl: string, conditions: Partial<NetworkConditions> = {}): Promise<LagProxy> {
    const lagProxy = new LagProxy(new URL(targetUrl), conditions);
    await once(lagProxy.server.listen(0, '127.0.0.1'), 'listening');
    return lagProxy;
  }

  private constructor(
    private readonly target: URL,
    conditions: Partial<NetworkConditions>,
  ) {
    this.conditions = { lagMs: 0, jitterMs: 0, ...conditions };
  }

  /** The target's address, by way of the proxy. */
  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.target.pathname}`;
  }

  /** Resets every connection, and new ones too, until `restore`. */
  cut(): void {
    this.outage = 'cut';
    for (const socket of this.sockets) socket.destroy();
  }

  /** Loses all traffic, closes included, so that both ends are left half open. Those connections never recover. */
  goSilent(): void {
    this.outage = 'silent';
    for (const socket of this.sockets) this.silencedSockets.add(socket);
  }

  /** New connections work again. */
  restore(): void {
    this.outage = undefined;
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.server.close(), 'close');
  }

  private accept(client: Socket): void {
    this.track(client);
    if (this.outage === 'cut') client.destroy();
    if (this.outage) return;
    const host = this.target.hostname.replace(/^\[|\]$/g, '');
    const upstream = connect({ host, port: Number(this.target.port || 80), noDelay: true });
    this.track(upstream);
    this.forward(client, upstream);
    this.forward(upstream, client);
  }

  private track(socket: Socket): void {
    this.sockets.add(socket);
    // An error is followed by a close, which is passed on.
    socket.on('error', () => socket.destroy());
    socket.on('close', () => this.sockets.delete(socket));
  }

  private forward(from: Socket, to: Socket): void {
    const schedule = new PacketSchedule(this.conditions, this.connectionCount++);
    const inFlight: { arrivalMs: number; chunk: Buffer | undefined }[] = [];
    // One timer for the head of the queue: timers of their own could fire out of order.
    const deliverDue = (): void => {
      for (let next = inFlight[0]; next; next = inFlight[0]) {
        const waitMs = next.arrivalMs - performance.now();
        if (waitMs > 0) {
          setTimeout(deliverDue, waitMs);
          return;
        }
        inFlight.shift();
        if (this.silencedSockets.has(to) || !to.writable) continue;
        if (next.chunk) to.write(next.chunk);
        else to.end();
      }
    };
    const send = (chunk?: Buffer): void => {
      if (inFlight.push({ arrivalMs: schedule.arrivalOf(performance.now()), chunk }) === 1) deliverDue();
    };
    from.on('data', send);
    from.on('close', () => send());
  }
}
