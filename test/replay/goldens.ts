import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { REPLAY_EXTENSION } from '../../shared/replay/api.ts';

/** The replays of version 1 lie in the game's own folder, and those of each later version in a folder inside it. */
function goldenPath({ id, rulesVersion }) {
  return rulesVersion === 1 ? id : `${id}/version-${rulesVersion}`;
}

export function goldenFolder(rules) {
  return fileURLToPath(new URL(`goldens/${goldenPath(rules)}`, import.meta.url));
}

/** The golden replays of one version of a game's rules. They hold inputs, so they outlast any change to its bot. */
export function readGoldens(rules) {
  const folder = goldenFolder(rules);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => name.endsWith(REPLAY_EXTENSION))
    .map((name) => ({ name: `${goldenPath(rules)}/${name}`, file: readFileSync(join(folder, name)) }));
}
