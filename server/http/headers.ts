import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Directory } from '../colyseus/directory.ts';
import { forwarded } from '../limits/origin.ts';
import type { Config } from '../settings/config.ts';

const SELF = "'self'";
const NONE = "'none'";

/** Security headers that also work over plain HTTP on a LAN name. HSTS is left to the proxy that has the certificate. */
export function securityHeaders({ publicHostname }: Config, directory: Directory): RequestHandler[] {
  const isolateWindow = helmet.crossOriginOpenerPolicy();
  return [
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: [SELF],
          scriptSrc: [SELF],
          imgSrc: [SELF, 'data:', 'blob:'],
          fontSrc: [SELF, 'data:'],
          connectSrc: publicHostname ? [SELF, (): string => socketSources(publicHostname, directory)] : [SELF],
          objectSrc: [NONE],
          baseUri: [NONE],
          formAction: [SELF],
          frameAncestors: [NONE],
        },
      },
      referrerPolicy: { policy: 'same-origin' },
      xFrameOptions: { action: 'deny' },
      strictTransportSecurity: false,
      // Browsers ignore these two on an insecure origin, with an error in the console.
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
    (request, response, next) =>
      forwarded(request, 'proto') === 'https' ? isolateWindow(request, response, next) : next(),
  ];
}

/**
 * The CSP sources for sockets to other processes. An open page must reach a process that is added later, so a cluster that spans
 * host names cannot be listed. Nor can a policy spell an IPv6 address or an underscore.
 */
function socketSources(hostname: string, { hasSeveralHostnames }: Directory): string {
  return hasSeveralHostnames || /[:_]/.test(hostname) ? 'ws: wss:' : `ws://${hostname}:* wss://${hostname}:*`;
}
