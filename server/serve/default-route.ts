import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { networkInterfaces } from 'node:os';

/** A default route's row in each system's table. `via` is the interface's name, or on Windows its address. */
const DEFAULT_ROWS = [
  // Linux: interface, destination, gateway, flags, references, uses, metric, mask.
  /^(?<via>\S+)\s+0{8}(\s+\w+){4}\s+(?<metric>\d+)\s+0{8}\s/gm,
  // Windows: destination, mask, gateway, interface, metric.
  /^ *0\.0\.0\.0 +0\.0\.0\.0 +\S+ +(?<via>[\d.]+) +(?<metric>\d+)/gm,
  // macOS and the BSDs, best first: destination, gateway, flags, perhaps counts, interface.
  /^default +[\d.]+ +\S+[ \d-]+(?<via>[a-z]\S*)/gm,
];

let known = { interfaces: '', routes: [] as string[] };

/** The interfaces that hold a default IPv4 route, best first. The table is read again only when they change. */
export function defaultRoutes(current: ReturnType<typeof networkInterfaces>): string[] {
  const interfaces = JSON.stringify(current);
  if (interfaces !== known.interfaces) known = { interfaces, routes: parseDefaultRoutes(readRoutingTable()) };
  return known.routes;
}

export function parseDefaultRoutes(table: string): string[] {
  return DEFAULT_ROWS.flatMap((row) => [...table.matchAll(row)])
    .map(({ groups }) => ({ via: String(groups?.via), metric: Number(groups?.metric ?? 0) }))
    .sort((a, b) => a.metric - b.metric)
    .map(({ via }) => via);
}

function readRoutingTable(): string {
  try {
    return process.platform === 'linux'
      ? readFileSync('/proc/net/route', 'utf8')
      : execFileSync('netstat', ['-rn'], { encoding: 'utf8', timeout: 2000, stdio: 'pipe', windowsHide: true });
  } catch {
    // The addresses are then ranked by interface name and address range alone.
    return '';
  }
}
