import { accessSync, constants } from 'node:fs';
import { type GatheredSettings, gatherSettings, settingsFiles } from './sources.ts';

/**
 * Docker Compose passes on only the exact names in compose.yaml, so a mistyped CREATE_PASSWORD would be dropped and leave
 * the server open. This looks for that one setting in the `.env` of Compose's folder, which is mounted at `folder`.
 */
export function findComposePassword(folder: string): GatheredSettings {
  let files: string[];
  try {
    files = settingsFiles({}, [folder]);
    for (const file of files) accessSync(file, constants.R_OK);
  } catch {
    // The file may be private to its owner, who is not the container's user.
    const warning = "Compose's .env is not readable here, so it was not checked for a mistyped CREATE_PASSWORD.";
    return { given: new Map(), warnings: [warning] };
  }
  return { given: gatherSettings(['CREATE_PASSWORD'], {}, files).given, warnings: [] };
}
