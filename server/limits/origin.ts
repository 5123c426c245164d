import type { IncomingMessage } from 'node:http';

/** The first value of a header to which each proxy appends. */
export function forwarded({ headers }: IncomingMessage, name: 'host' | 'proto' | 'prefix'): string | undefined {
  return headers[`x-forwarded-${name}`]?.toString().split(',')[0]?.trim() || undefined;
}

/** Whether `Origin` names the host that was asked for. Proxies often drop the port, so a host without one fits any. */
export function originMatchesHost(request: IncomingMessage): boolean {
  const origin = URL.parse(request.headers.origin ?? '');
  if (!origin) return false;
  return [request.headers.host, forwarded(request, 'host')].some((host) => {
    const asked = host && URL.parse(`${origin.protocol}//${host}`);
    return asked && asked.hostname === origin.hostname && (asked.port === '' || asked.port === origin.port);
  });
}

/** False for a request that another site's page made a browser send. Programs send no `Origin`, and pass. */
export function isFromOwnPage(request: IncomingMessage): boolean {
  const { origin, 'sec-fetch-site': site, 'x-requested-with': mark } = request.headers;
  if (site !== undefined) return site === 'same-origin';
  // Over plain HTTP, behind a proxy that rewrites Host, nothing says what our origin is. But only a page of that
  // origin can add a header of its own: any other needs a CORS preflight, which this server never grants.
  return origin === undefined || originMatchesHost(request) || mark === 'wingmates';
}
