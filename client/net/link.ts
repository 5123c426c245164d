import { Client, type Room } from '@colyseus/sdk';
import { compatibility } from '../../shared/modes/compatibility.ts';
import { type JoinOptions, ROOM_NAME } from '../../shared/protocol/messages.ts';
import { cleanName } from '../../shared/protocol/names.ts';
import { isProblem, type Problem } from '../../shared/protocol/problems.ts';
import { RoomState } from '../../shared/protocol/room-state.ts';

export type Identity = Omit<JoinOptions, 'compatibility'>;

export interface SessionOptions {
  /** The page's own address, sub-path included. */
  readonly url: string;
  readonly identity: Identity;
  /** Sent with each HTTP request, as a load test's token is. */
  readonly headers?: Record<string, string>;
}

export class ProblemError extends Error {
  constructor(
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(problem, options);
  }
}

/** One socket into a room. */
export interface Link {
  readonly room: Room<unknown, RoomState>;
  readonly roundTripMs: number;
}

/** The SDK hands a room over only once it has joined, and an attempt must be closable before that. */
class AbortableClient extends Client {
  constructor(
    { url, headers }: SessionOptions,
    private readonly signal: AbortSignal,
  ) {
    super(url.replace(/[?#].*/, ''), {
      // Another site's page cannot send this header, so it marks ours behind a proxy that rewrites `Host`.
      headers: { 'X-Requested-With': 'wingmates', ...headers },
      fetchFn: (input, init) => fetch(input, { ...init, signal }),
    });
  }

  protected override createRoom<T>(name: string, rootSchema?: new () => T): Room<unknown, T> {
    this.signal.throwIfAborted();
    const room = super.createRoom<T>(name, rootSchema);
    room.reconnection.enabled = false;
    this.signal.addEventListener('abort', () => room.connection.close());
    return room;
  }
}

/** Resolves once the first state has arrived and the round trip is known. Without a code it creates a room. */
export function connect(options: SessionOptions, code: string | undefined, timeoutMs: number): Promise<Link> {
  return new Promise((resolve, reject) => {
    const attempt = new AbortController();
    const client = new AbortableClient(options, attempt.signal);
    const sent: JoinOptions = { ...options.identity, name: cleanName(options.identity.name), compatibility };
    const fail = (cause?: unknown): void => {
      const reason = cause instanceof Error ? cause.message : cause;
      clearTimeout(timer);
      attempt.abort();
      reject(new ProblemError(isProblem(reason) ? reason : 'unreachable', { cause }));
    };
    const timer = setTimeout(fail, timeoutMs);

    const joining: Promise<Link['room']> =
      code === undefined ? client.create(ROOM_NAME, sent, RoomState) : client.joinById(code, sent, RoomState);
    joining.then((room) => {
      room.onLeave((_code, reason) => fail(reason));
      // The SDK warns of a message that nobody listens to, and an emote may come before the session does.
      room.onMessage('*', () => {});
      // The server answers in order, so the state is here before the pong.
      room.ping((roundTripMs) => {
        clearTimeout(timer);
        resolve({ room, roundTripMs });
      });
    }, fail);
  });
}
