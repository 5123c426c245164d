import { signal } from '@preact/signals';

const FRESH_FOR_MS = 15_000;

/** The last message from the server's owner, until it is dismissed. A match shows it only while it is fresh. */
export const ownerNotice = signal<{ readonly text: string; readonly isFresh: boolean } | undefined>(undefined);

export function showOwnerNotice(text: string): void {
  const notice = { text, isFresh: true };
  ownerNotice.value = notice;
  setTimeout(() => {
    if (ownerNotice.value === notice) ownerNotice.value = { text, isFresh: false };
  }, FRESH_FOR_MS);
}

export function dismissOwnerNotice(): void {
  ownerNotice.value = undefined;
}
