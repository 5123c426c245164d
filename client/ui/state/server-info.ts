import { signal } from '@preact/signals';
import type { ServerInfo } from '../../../shared/protocol/messages.ts';
import { storedText } from '../../settings.ts';
import { isLoopback, pageUrl, showInAddressBar } from './address.ts';

const INFO_TIMEOUT_MS = 4000;

export const serverInfo = signal<ServerInfo | undefined>(undefined);

/** Where friends can reach this page. */
export function friendsUrl(): string {
  return (isLoopback() && serverInfo.value?.lanUrls[0]) || pageUrl;
}

/** Every build that this tab has reloaded for. Once each, so that a stale cache or mixed servers cannot cause a loop. */
const reloadedFor = storedText('reloadedFor', 'sessionStorage');
let ownBuild: string | undefined;

/**
 * Asks the server about itself, and reloads the page if that has been replaced. Resolves to whether it is reloading.
 * `isRefused` says that the server has already turned this page away as outdated. `search` is the query to reload with.
 */
export async function refreshServerInfo(isRefused = false, search = location.search): Promise<boolean> {
  let info: ServerInfo;
  try {
    const response = await fetch('api/info', { cache: 'no-store', signal: AbortSignal.timeout(INFO_TIMEOUT_MS) });
    if (!response.ok) return false;
    info = await response.json();
  } catch {
    // Whatever needed the server reports its own failure.
    return false;
  }
  serverInfo.value = info;
  ownBuild ??= info.build;
  const isStale = isRefused || info.build !== ownBuild;
  if (!isStale || reloadedFor.value.split(' ').includes(info.build)) return false;
  reloadedFor.value += ` ${info.build}`;
  showInAddressBar(search);
  location.reload();
  return true;
}
