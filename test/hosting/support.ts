import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingHttpHeaders, request } from 'node:http';
import type { Socket } from 'node:net';
import { Protocol } from '@colyseus/core';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { classic } from '../../shared/games/classic/index.ts';
import { compatibility } from '../../shared/games/compatibility.ts';
import { Random } from '../../shared/math/random.ts';
import { type Identity, type ProblemError, Session } from '../../shared/net/session.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/protocol/room-code.ts';

export type Headers = Record<string, string>;

export const PATIENT = { timeout: 30_000, interval: 50 };
export const UNUSED_CODE = 'BBBBB';

/** Another for each index. A room has it only by a chance of one in a million. */
export function wrongCode(index: number): string {
  return (index + 1)
    .toString(CODE_ALPHABET.length)
    .padStart(CODE_LENGTH, '0')
    .replace(/./g, (digit) => CODE_ALPHABET.charAt(Number.parseInt(digit, CODE_ALPHABET.length)));
}

/** Headers by which a trusted proxy says who a request is from. */
export function from(address: string): Headers {
  return { 'X-Forwarded-For': address };
}

export function times<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

const sessions: Session[] = [];
const inputTimers: NodeJS.Timeout[] = [];

/** A real client. Without a code it creates a room. */
export async function enter(url: string, code?: string, headers: Headers = {}, identity: Partial<Identity> = {}) {
  const options = { url, headers, identity: { name: 'Pilot', key: randomUUID(), ...identity } };
  const session = await (code ? Session.join(options, code) : Session.create(options));
  sessions.push(session);
  return session;
}

/** For `afterEach`. */
export function leaveAll(): void {
  for (const inputTimer of inputTimers.splice(0)) clearInterval(inputTimer);
  for (const session of sessions.splice(0)) session.leave();
}

/** The problem that an attempt ends in, or 'entered'. */
export function outcome(attempt: Promise<Session>): Promise<string> {
  return attempt.then(
    () => 'entered',
    (error: ProblemError) => error.problem,
  );
}

/** Resolves once the session has seen its match go on by this many ticks. */
export async function seesTicks(session: Session, count = 10): Promise<void> {
  await expect.poll(() => session.state.match, PATIENT).toBeDefined();
  const tick = () => session.state.match?.tick ?? Number.NaN;
  const target = tick() + count;
  await expect.poll(tick, PATIENT).toBeGreaterThan(target);
}

/** A bot plays for the host, since a match pauses when nobody sends input. */
export async function startClassic(host: Session): Promise<void> {
  const controller = classic.bot('ace', new Random(1, 'bot'));
  inputTimers.push(setInterval(() => host.match?.advance(performance.now(), controller), 50));
  host.send({ type: 'select', selection: 'classic' });
  host.send({ type: 'start' });
  await seesTicks(host);
}

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
}

/** Unlike `fetch`, it sends any header as given, and decodes nothing. With a body it posts. */
export function ask(
  url: string,
  headers: Headers = {},
  body?: string,
  method = body ? 'POST' : 'GET',
): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    request(url, { method, headers }, async (response) => {
      const bytes = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode ?? 0, headers: response.headers, bytes, text: bytes.toString() });
    })
      .on('error', reject)
      .end(body);
  });
}

export function joinOptions(more: object = {}): string {
  return JSON.stringify({ compatibility, name: 'Pilot', key: randomUUID(), ...more });
}

/** The HTTP half of entering a room. */
export function matchmake(
  url: string,
  path: string,
  headers: Headers = {},
  body = joinOptions(),
): Promise<HttpResponse> {
  return ask(`${url}matchmake/${path}`, { 'Content-Type': 'application/json', ...headers }, body);
}

export function socketUrl(url: string, reservation: HttpResponse): string {
  const { processId, roomId, sessionId } = JSON.parse(reservation.text);
  return `${url}${processId}/${roomId}?sessionId=${sessionId}`;
}

/** The status that a socket's handshake gets: 101 if it opens. */
export function handshakeStatus(url: string, headers: Headers = {}): Promise<number> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(url, { headers }).on('error', reject);
    const finish = (status: number) => {
      resolve(status);
      socket.terminate();
    };
    socket.on('open', () => finish(101));
    socket.on('unexpected-response', (_request, response) => finish(response.statusCode ?? 0));
  });
}

/** Enters a room on a bare socket. `wire` is the connection beneath it. */
export async function takeSeat(url: string, reservation: HttpResponse, headers: Headers) {
  if (reservation.status !== 200) throw new Error(`No seat was reserved: ${reservation.text}`);
  const socket = new WebSocket(socketUrl(url, reservation), { headers }).on('error', () => {});
  const [[response]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'message')]);
  socket.send(Buffer.of(Protocol.JOIN_ROOM));
  return { socket, wire: response.socket as Socket };
}
