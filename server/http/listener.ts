import { createServer, IncomingMessage, type Server } from 'node:http';
import { KEEP_ALIVE_MS, REQUEST_TIMEOUT_MS, UNREAD_TIMEOUT_MS } from '../limits/per-address.ts';

const upgrades = new WeakSet<IncomingMessage>();

/**
 * Node gives every request with an Upgrade header to the `upgrade` listeners, going by this property. An offer of
 * anything but a WebSocket, such as the h2c of `curl --http2`, is to be ignored and the request answered as usual.
 * Node 20 has no `shouldUpgradeCallback` for that.
 */
class WebSocketOnlyMessage extends IncomingMessage {
  get upgrade(): boolean {
    return upgrades.has(this) && /^websocket$/i.test(this.headers.upgrade ?? '');
  }

  set upgrade(isOffered: boolean) {
    if (isOffered) upgrades.add(this);
    else upgrades.delete(this);
  }
}

/** Node's HTTP server, with our timeouts and with requests put into their plain form. */
export function createListener(): Server {
  const server = createServer({
    IncomingMessage: WebSocketOnlyMessage,
    requestTimeout: REQUEST_TIMEOUT_MS,
    headersTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    connectionsCheckingInterval: REQUEST_TIMEOUT_MS / 2,
  });
  return server.setTimeout(UNREAD_TIMEOUT_MS).on('request', mergeSlashes).on('upgrade', mergeSlashes);
}

/** A proxy that replaces `/arcade` with `/` turns `/arcade/api` into `//api`. */
function mergeSlashes(request: IncomingMessage): void {
  request.url = request.url?.replace(/^\/{2,}/, '/');
}
