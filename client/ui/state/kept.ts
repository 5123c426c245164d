import { computed, effect, signal, untracked } from '@preact/signals';
import { compatibility } from '../../../shared/games/compatibility.ts';
import type { KeptAccess } from '../../../shared/protocol/kept.ts';
import type { KeptRequest } from '../../../shared/protocol/kept-requests.ts';
import { room } from './connection.ts';
import { identityOf, tabPlace } from './identity.ts';
import { postJson } from './request.ts';
import { forgetIfDead, saveRoom } from './saved-rooms.ts';

const RETRY_MS = 3000;

/** What this member may know of the kept room that they are in. Undefined until the server has said. */
export const keptAccess = signal<KeptAccess | undefined>(undefined);

/** The number of the player who asks for this tab: on a couch, the host if they are here. */
const speaker = computed(() => {
  const locals = room.value?.locals;
  return (locals?.find(({ isHost }) => isHost) ?? locals?.[0])?.player;
});

/** Resolves to the answer, or to the name of the problem. */
export async function askKept<T extends object = KeptAccess>(
  request: KeptRequest,
  password?: string,
): Promise<T | string> {
  const place = tabPlace.peek();
  if (!place) return 'notAllowed';
  const player = speaker.peek();
  const sent = {
    ...identityOf(player === undefined ? place : { isScreen: false, player }, ''),
    compatibility,
    password,
    request,
  };
  return postJson<T>(`api/kept/rooms/${place.code}`, sent);
}

const code = computed(() => room.value?.code);
const name = computed(() => room.value?.keptName);
const revision = computed(() => room.value?.keptRevision);

/** Keeps `keptAccess`, and the home page's list, up to date with the room that this tab is in. */
export function followKeptRoom(): void {
  effect(() => {
    const asked = { code: code.value, name: name.value, revision: revision.value, speaker: speaker.value };
    const oldLink = keptAccess.peek()?.link;
    if (!asked.code || !asked.name) {
      if (asked.code && oldLink) untracked(() => void forgetIfDead(oldLink));
      keptAccess.value = undefined;
      return undefined;
    }
    let isCurrent = true;
    const ask = async (saved: { code: string; name: string }): Promise<void> => {
      if (!isCurrent) return;
      const access = await askKept({ type: 'access' });
      if (!isCurrent) return;
      if (typeof access === 'string') return void setTimeout(ask, RETRY_MS, saved);
      keptAccess.value = access;
      if (access.link) saveRoom({ ...saved, link: access.link });
    };
    const saved = { code: asked.code, name: asked.name };
    untracked(() => void ask(saved));
    return () => {
      isCurrent = false;
    };
  });
}
