import type { ListedEntry } from '../../shared/replay/api.ts';
import { toListedEntry } from './boards.ts';
import type { Store } from './store.ts';

const PAGE_SIZE = 2000;

/**
 * Every stored match with a name that contains the text, in the order of `listEntries`. Names are compared here, since
 * SQLite folds the case of ASCII alone, and a page at a time, so that a running server can save in between.
 */
export async function findByName(store: Store, text: string): Promise<ListedEntry[]> {
  const wanted = fold(text);
  const found: ListedEntry[] = [];
  for (let lastId: string | undefined = ''; lastId !== undefined; ) {
    const afterId: string = lastId;
    const rows = await store.read((db) =>
      db.selectFrom('matches').selectAll().where('id', '>', afterId).orderBy('id').limit(PAGE_SIZE).execute(),
    );
    found.push(...rows.map(toListedEntry).filter(({ names }) => names.some((name) => fold(name).includes(wanted))));
    lastId = rows.at(-1)?.id;
  }
  return found.sort(
    (a, b) =>
      a.game.localeCompare(b.game) ||
      b.rulesVersion - a.rulesVersion ||
      b.score - a.score ||
      a.playedAt.localeCompare(b.playedAt),
  );
}

function fold(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s/g, '');
}
