import type { RequestListener, Server } from 'node:http';
import type { Socket } from 'node:net';
import { pendingJobs } from '../base/pending-jobs.ts';
import { identify, networkOf } from '../limits/caller.ts';
import { MAX_PIPELINED_REQUESTS, Quota, scaled } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { RefusalLog } from '../limits/refusal-log.ts';
import type { Config } from '../settings/config.ts';

const MAX_HTTP_CONNECTIONS = 8192;

/** Bounds the connections that are not game sockets, so that one address cannot use up the process's file handles. */
export function limitHttpConnections(server: Server, config: Config, refusals: RefusalLog): void {
  const quota = new Quota('httpConnections', scaled(MAX_HTTP_CONNECTIONS, config), config);
  const releases = new WeakMap<Socket, () => void>();
  const release = (socket: Socket): void => releases.get(socket)?.();

  server.on('connection', (socket) => {
    const peer = socket.remoteAddress;
    // A trusted proxy carries everybody's requests.
    const isExempt = peer !== undefined && (config.trustProxy(peer, 0) || config.isExempt(peer));
    const caller = { address: networkOf(peer), isAdmin: false, isExempt };
    const refusal = quota.refusalFor(caller);
    if (refusal) {
      refusals.note(refusal, caller.address);
      socket.destroy();
      return;
    }
    releases.set(socket, quota.take(caller));
    socket.once('close', () => release(socket));
  });
  server.on('upgrade', (request) => release(request.socket));
  server.on('request', (request) => identify(request, config).isAdmin && release(request.socket));
}

/** Node starts on all of a connection's requests at once, and each would hold an open file or a replay until it is read. */
export function oneAtATime(answer: RequestListener, refusals: RefusalLog): RequestListener {
  const waiting = new WeakMap<Socket, number>();
  return (request, response) => {
    const { socket } = request;
    // A response is given the socket when those before it have been sent.
    if (response.socket) return answer(request, response);
    if (socket.destroyed) return;
    const count = (waiting.get(socket) ?? 0) + 1;
    waiting.set(socket, count);
    response.once('socket', () => {
      waiting.set(socket, (waiting.get(socket) ?? 1) - 1);
      process.nextTick(answer, request, response);
    });
    if (count < MAX_PIPELINED_REQUESTS) return;
    refusals.note(new Refusal('tooManyRequests', 'pipelining'), networkOf(socket.remoteAddress));
    socket.destroy();
  };
}

/** For a response that has its socket. One that still waits for it, or whose socket is gone, may never close. */
export function asPendingJob(answer: RequestListener): RequestListener {
  return (request, response) => {
    if (!request.socket.destroyed) void pendingJobs.track(new Promise((resolve) => response.once('close', resolve)));
    answer(request, response);
  };
}
