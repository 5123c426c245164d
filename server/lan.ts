import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

/** Bridges for containers and virtual machines, which no other device can reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|podman|cni|lxc|lxd)|vethernet \((wsl|default)/i;
const CONTAINER_MARKS = ['/.dockerenv', '/run/.containerenv'];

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

/** Its addresses for other devices on the network, the likeliest first. */
export function lanUrls(bound: AddressInfo, interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => (VIRTUAL_INTERFACE.test(name) ? [] : addresses))
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map(({ address }) => address)
    .filter((address) => (isEveryInterface(bound) ? !address.startsWith('169.254.') : address === bound.address))
    .filter((address) => !isDockerBridged(address))
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')))
    .map((address) => urlOf(address, bound.port));
}

/** A container's address on Docker's or Podman's own network leads nowhere. With the host's network it is real. */
function isDockerBridged(address: string): boolean {
  return /^(172\.(1[7-9]|2\d|3[01])|10\.8[89])\./.test(address) && CONTAINER_MARKS.some((mark) => existsSync(mark));
}
