import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { REPLAY_EXTENSION } from '../../shared/replay/api.ts';

/** The replays of version 1 lie in the game's own folder, and those of each later version in a folder inside it. */
function goldenPath({ id, rulesVersion }) {
  return rulesVersion === 1 ? id : `${id}/version-${rulesVersion}`;
}

export function goldenFolder(mode) {
  return fileURLToPath(new URL(`goldens/${goldenPath(mode)}`, import.meta.url));
}

/** The golden replays of one version of a game's rules. They hold inputs, so they outlast any change to its bot. */
export function readGoldens(mode) {
  const folder = goldenFolder(mode);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => name.endsWith(REPLAY_EXTENSION))
    .map((name) => ({ name: `${goldenPath(mode)}/${name}`, file: readFileSync(join(folder, name)) }));
}
