import { signal } from '@preact/signals';
import type { EmoteMessage } from '../../../shared/protocol/messages.ts';

const SHOWN_FOR_MS = 3000;

/** The emotes on show, at most one for each member. */
export const emotes = signal<readonly EmoteMessage[]>([]);

export function showEmote(message: EmoteMessage): void {
  emotes.value = [...emotes.value.filter(({ memberId }) => memberId !== message.memberId), message];
  setTimeout(() => {
    emotes.value = emotes.value.filter((shown) => shown !== message);
  }, SHOWN_FOR_MS);
}
