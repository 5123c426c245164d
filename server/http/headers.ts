import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Config } from '../config.ts';
import { forwarded } from './origin.ts';

const SELF = "'self'";
const NONE = "'none'";

/** Security headers that also work over plain HTTP on a LAN name. HSTS is left to the proxy that has the certificate. */
export function securityHeaders({ publicAddress }: Config): RequestHandler[] {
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
          // With several processes, a room's socket may be on a host that this process has never heard of.
          connectSrc: publicAddress ? [SELF, 'ws:', 'wss:'] : [SELF],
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
