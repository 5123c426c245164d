import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import { defaultRoutes } from './default-route.ts';

/** Bridges for containers and virtual machines, which no other device can reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|podman|cni|lxc|lxd)|vethernet \((wsl|default)/i;
/** A VPN may hold the default route, but friends in the same house are not on it. */
const TUNNEL_INTERFACE = /^(u?tun|tap|wg|ppp|ipsec|zt)|tailscale|wireguard|vpn|lynx/i;
const CONTAINER_MARKS = ['/.dockerenv', '/run/.containerenv'];

interface Adapter {
  readonly name: string;
  readonly address: string;
}

function isEveryInterface({ address }: AddressInfo): boolean {
  return ipaddr.process(address).range() === 'unspecified';
}

function urlOf(host: string, port: number): string {
  return new URL(`http://${host.includes(':') ? `[${host}]` : host}:${port}/`).href;
}

/** The server's address for a browser on the same machine. */
export function localUrl(bound: AddressInfo): string {
  return urlOf(isEveryInterface(bound) ? 'localhost' : bound.address, bound.port);
}

/** Its addresses for other devices on the network, the default route's first. */
export function lanUrls(
  bound: AddressInfo,
  interfaces = networkInterfaces(),
  routes = defaultRoutes(interfaces),
): string[] {
  const routeOf = ({ name, address }: Adapter): number => routes.findIndex((via) => via === name || via === address);
  const isOffered = (adapter: Adapter): boolean =>
    isEveryInterface(bound)
      ? !adapter.address.startsWith('169.254.') && (routeOf(adapter) >= 0 || !VIRTUAL_INTERFACE.test(adapter.name))
      : adapter.address === bound.address;
  const rank = (adapter: Adapter): number => {
    if (TUNNEL_INTERFACE.test(adapter.name)) return routes.length + 2;
    if (routeOf(adapter) >= 0) return routeOf(adapter);
    return routes.length + (adapter.address.startsWith('192.168.') ? 0 : 1);
  };
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ ...info, name })))
    .filter((adapter) => !adapter.internal && adapter.family === 'IPv4')
    .filter((adapter) => isOffered(adapter) && !isDockerBridged(adapter.address))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ address }) => urlOf(address, bound.port));
}

/** Whether a link works only on the machine that opens it. */
export function isLocalOnly(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(host)) return /(^|\.)localhost$/.test(host);
  return ['loopback', 'unspecified'].includes(ipaddr.process(host).range());
}

/** Other devices cannot reach a container's address on Docker's or Podman's bridge network. */
function isDockerBridged(address: string): boolean {
  return /^(172\.(1[7-9]|2\d|3[01])|10\.8[89])\./.test(address) && CONTAINER_MARKS.some((mark) => existsSync(mark));
}
