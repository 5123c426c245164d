import type { Room } from '@colyseus/sdk';
import { compatibility } from '../../games/compatibility.ts';
import { type JoinOptions, ROOM_NAME } from '../../protocol/messages.ts';
import { cleanName } from '../../protocol/names.ts';
import { isProblem, type Problem } from '../../protocol/problems.ts';
import { RoomState } from '../../protocol/room-state.ts';
import { EarlyRoomClient } from './internals.ts';

export type Identity = Omit<JoinOptions, 'compatibility'>;

export interface SessionOptions {
  /** The page's own address, sub-path included. */
  readonly url: string;
  readonly identity: Identity;
  /** Sent with each HTTP request, as a load test's token is. */
  readonly headers?: Record<string, string>;
}

const JOIN_TIMEOUT_MS = 15_000;

export class ProblemError extends Error {
  /** How long the server said to wait, if it did. */
  readonly waitSeconds: number | undefined;

  constructor(
    readonly problem: Problem,
    options?: ErrorOptions & { waitSeconds?: number },
  ) {
    super(problem, options);
    this.waitSeconds = options?.waitSeconds;
  }
}

/** One socket into a room. */
export interface RoomSocket {
  readonly room: Room<unknown, RoomState>;
  readonly roundTripMs: number;
}

/** A client whose attempt to join can be aborted, during the HTTP request or while the socket opens. */
class AbortableClient extends EarlyRoomClient {
  /** The server has answered over HTTP, and the socket has not got through yet. */
  isOpeningSocket = false;

  constructor(
    { url, headers }: SessionOptions,
    private readonly signal: AbortSignal,
    onResponse?: (response: Response) => void,
  ) {
    super(url.replace(/[?#].*/, ''), {
      // Another site's page cannot send this header, so it marks ours behind a proxy that rewrites `Host`.
      headers: { 'X-Requested-With': 'wingmates', ...headers },
      fetchFn: async (input, init) => {
        const response = await fetch(input, { ...init, signal });
        onResponse?.(response);
        return response;
      },
    });
  }

  protected override onRoom(room: Pick<Room, 'connection' | 'reconnection'>): void {
    if (this.signal.aborted) throw new ProblemError('unreachable');
    this.isOpeningSocket = true;
    // The session reconnects by joining again, which also works after a reload.
    room.reconnection.enabled = false;
    this.signal.addEventListener('abort', () => room.connection.close());
  }
}

function joinOptionsOf({ identity }: SessionOptions): JoinOptions {
  return { ...identity, name: cleanName(identity.name), compatibility };
}

/** Undefined if the server would not say. It reserves a seat and lets that lapse, so it is limited as a join is. */
export async function doesRoomExist(options: SessionOptions, code: string): Promise<boolean | undefined> {
  const { http } = new AbortableClient(options, new AbortController().signal);
  return http.post(`/matchmake/joinById/${code}`, { body: joinOptionsOf(options) }).then(
    () => true,
    (error: Error) => (error.message === ('roomNotFound' satisfies Problem) ? false : undefined),
  );
}

/** Resolves once the first state has arrived and the round trip is known. Without a code it creates a room. */
export function connect(options: SessionOptions, code?: string, timeoutMs = JOIN_TIMEOUT_MS): Promise<RoomSocket> {
  return new Promise((resolve, reject) => {
    const attempt = new AbortController();
    let waitSeconds: number | undefined;
    // The SDK's error has no headers.
    const client = new AbortableClient(options, attempt.signal, ({ headers }) => {
      waitSeconds = Number(headers.get('Retry-After')) || undefined;
    });
    const sent = joinOptionsOf(options);
    const fail = (cause?: unknown): void => {
      const reason = cause instanceof Error ? cause.message : cause;
      const likelyCause = client.isOpeningSocket ? 'socketsBlocked' : 'unreachable';
      clearTimeout(timer);
      attempt.abort();
      reject(new ProblemError(isProblem(reason) ? reason : likelyCause, { cause, waitSeconds }));
    };
    const timer = setTimeout(fail, timeoutMs);

    const joining: Promise<RoomSocket['room']> =
      code === undefined ? client.create(ROOM_NAME, sent, RoomState) : client.joinById(code, sent, RoomState);
    joining.then((room) => {
      client.isOpeningSocket = false;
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

export function leaveAndClose(room: RoomSocket['room']): void {
  if (room.connection.isOpen) void room.leave();
  room.connection.close();
}
