import type { IncomingMessage } from 'node:http';
import { describe, expect, it } from 'vitest';
import { TokenCheck } from '../../server/limits/admin-token.ts';
import { identify, isFromThisMachine } from '../../server/limits/caller.ts';
import { loadConfig } from '../../server/settings/config.ts';

function request(remoteAddress: string, headers: object = {}, httpVersion = '1.1') {
  return { socket: { remoteAddress }, headers, httpVersion } as IncomingMessage;
}

describe("a caller's address", () => {
  const addressOf = (TRUST_PROXY: string, peer: string, forwarded?: string) =>
    identify(request(peer, { 'x-forwarded-for': forwarded }), loadConfig({ TRUST_PROXY })).address;

  it.each([
    ['', '203.0.113.7', '127.0.0.1'],
    ['10.0.0.0/8', '203.0.113.7', '127.0.0.1'],
    ['loopback', '198.51.100.1, 203.0.113.7', '203.0.113.7'],
    ['2', '192.0.2.1, 198.51.100.1, 203.0.113.7', '198.51.100.1'],
    ['loopback', '203.0.113.7:50123', '203.0.113.7'],
    ['loopback', 'nonsense', '127.0.0.1'],
  ])('with TRUST_PROXY "%s" and "%s" forwarded is %s', (trust, forwarded, address) => {
    expect(addressOf(trust, '::ffff:127.0.0.1', forwarded)).toBe(address);
  });

  it('is the same throughout an IPv6 /64', () => {
    expect(addressOf('', '2001:db8:0:1::1')).toBe(addressOf('', '2001:DB8:0:1:ffff::2'));
    expect(addressOf('', '2001:db8:0:1::1')).not.toBe(addressOf('', '2001:db8:0:2::1'));
  });
});

it('nobody is an admin while there is no token', () => {
  for (const authorization of [undefined, 'Bearer ', 'Bearer undefined']) {
    const [sent, config] = [request('::1', { authorization }), loadConfig({})];
    new TokenCheck(config, () => 1).check(sent);
    expect(identify(sent, config).isAdmin).toBe(false);
  }
});

describe("the server's own machine", () => {
  const browser = { host: 'localhost:2567', referer: 'http://localhost:2567/', connection: 'keep-alive' };

  it('is a browser on localhost', () => {
    expect(isFromThisMachine(request('::1', browser))).toBe(true);
  });

  it.each([
    ['another machine', request('192.168.1.9', browser)],
    ["Docker's gateway", request('172.17.0.1', browser)],
    ['a name rebound to loopback', request('::1', { host: 'elsewhere.test:2567' })],
    ['a proxy that says so', request('::1', { ...browser, 'x-forwarded-for': '127.0.0.1' })],
    ['a page behind a silent proxy', request('::1', { ...browser, referer: 'https://games.test/' })],
    ['a program behind a silent proxy', request('::1', { host: '127.0.0.1:2567', connection: 'close' })],
    ['an old proxy', request('::1', { host: '127.0.0.1:2567' }, '1.0')],
  ])('is not %s', (_who, other) => expect(isFromThisMachine(other)).toBe(false));
});
