import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import type { Config } from '../settings/config.ts';
import type { Refusal } from './refusal.ts';

/** Who a request is from, as far as the limits care. */
export interface Caller {
  /** An IPv4 address, or an IPv6 /64, since one household has a whole /64 to choose from. */
  readonly address: string;
  /** It presented `ADMIN_TOKEN`. */
  readonly isAdmin: boolean;
  /** Set if its token was ignored, because its address has sent too many wrong ones. */
  readonly tokenRefusal?: Refusal | undefined;
  /** The limits on each address skip it: it is an admin, or in `EXEMPT_ADDRESSES`. */
  readonly isExempt: boolean;
}

const FORWARDING_HEADER = /^(x-forwarded-|x-real-ip$|forwarded$|via$)/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)(:\d+)?$/i;

type TokenVerdict = Pick<Caller, 'isAdmin' | 'tokenRefusal'>;
const verdicts = new WeakMap<IncomingMessage, TokenVerdict>();

/** For `TokenCheck`. */
export function noteToken(request: IncomingMessage, verdict: TokenVerdict): void {
  verdicts.set(request, verdict);
}

export function identify(request: IncomingMessage, { trustProxy, isExempt }: Config): Caller {
  // Some proxies forward the port too.
  const forwarded = proxyAddr(request, trustProxy)?.replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, '$1$2');
  const address = ipaddr.isValid(forwarded) ? forwarded : request.socket.remoteAddress;
  const { isAdmin = false, tokenRefusal } = verdicts.get(request) ?? {};
  return {
    address: networkOf(address),
    isAdmin,
    tokenRefusal,
    isExempt: isAdmin || (address !== undefined && isExempt(address)),
  };
}

/** A socket that has already closed has no address. */
export function networkOf(text: string | undefined): string {
  if (!text || !ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return `${address}`;
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

export function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

/** Whether a browser on this very machine asks. A proxy on this machine connects from loopback too, and must not pass. */
export function isFromThisMachine({ socket, headers, httpVersion }: IncomingMessage): boolean {
  const pageHost = headers.referer === undefined ? headers.host : URL.parse(headers.referer)?.host;
  // A proxy that adds no header can still be detected: a browser never asks to close or upgrade a plain request.
  const isProxied =
    Object.keys(headers).some((name) => FORWARDING_HEADER.test(name)) ||
    httpVersion !== '1.1' ||
    /close|upgrade/i.test(headers.connection ?? '');
  return (
    !isProxied &&
    ipaddr.process(socket.remoteAddress ?? '::').range() === 'loopback' &&
    [headers.host, pageHost].every((host) => LOOPBACK_HOST.test(host ?? ''))
  );
}
