import { MAX_LINKS_PER_LOOKUP, parseLink } from '../../../shared/protocol/kept.ts';
import { stored } from '../../platform/settings.ts';
import { postJson } from './request.ts';

/** A kept room whose link this browser has. */
export interface SavedRoom {
  readonly link: string;
  readonly name: string;
  /** Its code when this browser was last in it. */
  readonly code: string;
  /** The server has said that the link opens nothing. */
  readonly isDead?: boolean;
}

const isSavedRoom = (value: Partial<SavedRoom> | null): boolean =>
  typeof value?.link === 'string' && parseLink(value.link) !== undefined && typeof value.name === 'string';
const isSavedRooms = (value: unknown): value is SavedRoom[] => Array.isArray(value) && value.every(isSavedRoom);

/** The latest visit first. */
export const savedRooms = stored<SavedRoom[]>('keptRooms', [], isSavedRooms);

/** It takes the place of the same room under an older link. */
export function saveRoom(room: SavedRoom): void {
  const isSame = ({ link, name, code, isDead }: SavedRoom): boolean =>
    link === room.link || (name === room.name && (isDead === true || code === room.code));
  savedRooms.value = [room, ...savedRooms.peek().filter((other) => !isSame(other))];
}

export function forgetRoom(link: string): void {
  savedRooms.value = savedRooms.peek().filter((room) => room.link !== link);
}

/** Asks the server for the rooms' present names, and whether their links still work. A failure changes nothing. */
export async function checkSavedRooms(): Promise<void> {
  const all = savedRooms.peek().map(({ link }) => link);
  for (let first = 0; first < all.length; first += MAX_LINKS_PER_LOOKUP) {
    const links = all.slice(first, first + MAX_LINKS_PER_LOOKUP);
    const answer = await postJson<{ names: (string | null)[] }>('api/kept/names', { links });
    if (typeof answer === 'string') return;
    savedRooms.value = savedRooms.peek().map((room) => {
      const name = answer.names[links.indexOf(room.link)];
      return name === undefined ? room : { ...room, name: name ?? room.name, isDead: name === null };
    });
  }
}

/** For a room that was deleted before this person's eyes, which needs no explanation on the home page. */
export async function forgetIfDead(link: string): Promise<void> {
  await checkSavedRooms();
  if (savedRooms.peek().some((room) => room.link === link && room.isDead)) forgetRoom(link);
}
