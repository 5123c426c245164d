import { signal } from '@preact/signals';

/** The page's own folder, under whatever scheme, port and path a proxy gave it. */
export const pageUrl = new URL('.', location.href).href;

/** It may be mistyped. */
export function codeInAddress(): string {
  return new URLSearchParams(location.search).get('room') ?? '';
}

/** The replay on show: its id on this server, or a file that the player opened. */
export const replaySource = signal<string | File | undefined>(
  new URLSearchParams(location.search).get('replay') ?? undefined,
);

export function inviteUrl(code: string, base = pageUrl): string {
  return new URL(`?room=${code}`, base).href;
}

export function showInAddressBar(search: string): void {
  // Safari throws after a hundred changes in ten seconds.
  if (location.search !== search) history.replaceState(null, '', pageUrl + search);
}

export function isLoopback(): boolean {
  return /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(location.hostname);
}
