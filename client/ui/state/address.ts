import { signal } from '@preact/signals';
import { LINK_PARAMETER } from '../../../shared/protocol/kept.ts';
import { optional } from '../../platform/optional.ts';

/**
 * The page's own folder, under whatever scheme, port and path a proxy gave it. Build requests and invites on this:
 * it never has the login of `http://user:pass@host/`, which `fetch` refuses and an invite would leak.
 */
export const pageUrl = new URL('.', location.origin + location.pathname).href;

/** The room code in the address, not yet validated. */
export function codeInAddress(): string {
  return new URLSearchParams(location.search).get('room') ?? '';
}

/** The secret of a kept room's link in the address, not yet validated. */
export function linkInAddress(): string | undefined {
  return new URLSearchParams(location.search).get(LINK_PARAMETER) ?? undefined;
}

export function linkSearch(link: string): string {
  return `?${new URLSearchParams({ [LINK_PARAMETER]: link })}`;
}

/** The replay on show: its id on this server, or a file that the player opened. */
export const replaySource = signal<string | File | undefined>(
  new URLSearchParams(location.search).get('replay') ?? undefined,
);

export function inviteUrl(code: string, base = pageUrl): string {
  return new URL(`?room=${code}`, base).href;
}

let shownSearch = location.search;

/** Sets the address's query. With no argument it restores the last one, after Back has shown an older one. */
export function showInAddressBar(search = shownSearch): void {
  shownSearch = search;
  // Safari throws after a hundred changes in ten seconds. The address is relative because its login must not change.
  if (location.search !== search) optional(() => history.replaceState(history.state, '', `./${search}`));
}

export function isLoopback(url = pageUrl): boolean {
  return /^(.+\.)?localhost\.?$|^127(\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(new URL(url).hostname);
}
