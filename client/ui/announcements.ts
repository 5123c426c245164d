import { isolated, t } from '../i18n/index.ts';
import { choiceOf } from './lobby/game-choices.ts';
import type { MemberView, RoomView } from './state/room-view.ts';

/** What a screen reader should say of a change that happened away from the focus. */
export function announcementsFor(before: RoomView, after: RoomView): string[] {
  const newIn = (room: RoomView, other: RoomView): MemberView[] =>
    room.members.filter(({ id, role }) => role !== 'screen' && !other.members.some((member) => member.id === id));
  const hostOf = (room: RoomView): MemberView | undefined => room.members.find((member) => member.isHost);
  const host = hostOf(after);
  const lines = [
    ...newIn(after, before).map(({ name }) => t('say.arrived', { name: isolated(name) })),
    ...newIn(before, after).map(({ name }) => t('say.left', { name: isolated(name) })),
  ];
  if (host && host.id !== hostOf(before)?.id) lines.push(t('say.host', { name: isolated(host.name) }));
  if (after.selection !== before.selection && !after.isHost) {
    lines.push(t('say.selected', { game: choiceOf(after.selection).title }));
  }
  if (after.match?.isPaused && !before.match?.isPaused) lines.push(t('match.paused'));
  return lines;
}
