import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export function goldenFolder(mode) {
  return fileURLToPath(new URL(`goldens/${mode.id}`, import.meta.url));
}

/** A game's golden replays. They hold inputs, so they outlast any change to its bot. */
export function readGoldens(mode) {
  const folder = goldenFolder(mode);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => ({ name: `${mode.id}/${name}`, file: readFileSync(join(folder, name)) }));
}
