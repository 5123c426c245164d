import { signal } from '@preact/signals';
import type { ServerInfo } from '../../../shared/protocol/messages.ts';
import { storedText } from '../../platform/settings.ts';
import { isLoopback, pageUrl, showInAddressBar } from './address.ts';
import { requestJson } from './request.ts';

const INFO_TIMEOUT_MS = 4000;

export const serverInfo = signal<ServerInfo | undefined>(undefined);

/** Where friends can reach this page. It ends in a slash. */
export function friendsUrl(): string {
  const url = (isLoopback() && serverInfo.value?.lanUrls[0]) || pageUrl;
  return url.endsWith('/') ? url : `${url}/`;
}

/** Every build that this tab has reloaded for. Once each, so that a stale cache or mixed servers cannot cause a loop. */
const reloadedFor = storedText('reloadedFor', 'sessionStorage');
let ownBuild: string | undefined;

/**
 * Asks the server about itself, and reloads the page if that has been replaced. Resolves to whether it is reloading.
 * `isRefused` says that the server has already turned this page away as outdated. `search` is the query to reload with.
 */
export async function refreshServerInfo(isRefused = false, search = location.search): Promise<boolean> {
  const info = await requestJson<ServerInfo>('api/info', INFO_TIMEOUT_MS);
  // Whatever needed the server reports its own failure.
  if (!info) return false;
  serverInfo.value = info;
  ownBuild ??= info.build;
  const isStale = isRefused || info.build !== ownBuild;
  if (!isStale || reloadedFor.value.split(' ').includes(info.build)) return false;
  reloadedFor.value += ` ${info.build}`;
  showInAddressBar(search);
  location.reload();
  return true;
}
