import type { RequestListener, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Config } from '../config.ts';
import type { Metrics } from '../metrics.ts';
import type { Refusal } from '../refusal.ts';
import { identify, networkOf } from './caller.ts';
import { MAX_PIPELINED_REQUESTS, Quota } from './limits.ts';

const MAX_HTTP_CONNECTIONS = 8192;

/** Bounds the connections that are not game sockets, so that one address cannot use up the process's file handles. */
export function limitHttpConnections(server: Server, config: Config, metrics: Metrics): void {
  const quota = new Quota('httpConnections', MAX_HTTP_CONNECTIONS);
  const releases = new WeakMap<Socket, () => void>();
  const release = (socket: Socket): void => {
    releases.get(socket)?.();
    releases.delete(socket);
  };

  server.on('connection', (socket) => {
    const peer = socket.remoteAddress ?? '';
    try {
      // A trusted proxy carries everybody's requests.
      releases.set(socket, quota.take({ address: networkOf(peer), isAdmin: config.trustProxy(peer, 0) }));
      socket.once('close', () => release(socket));
    } catch (refusal) {
      metrics.refused((refusal as Refusal).reason);
      socket.destroy();
    }
  });
  server.on('upgrade', (request) => release(request.socket));
  server.on('request', (request) => identify(request, config).isAdmin && release(request.socket));
}

/** Node starts on all of a connection's requests at once, and each would hold an open file or a replay until it is read. */
export function oneAtATime(answer: RequestListener, metrics: Metrics): RequestListener {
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
    metrics.refused('pipelining');
    socket.destroy();
  };
}
