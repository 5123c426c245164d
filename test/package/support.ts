import { execFile } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../../server/base/package.ts';
import { cleanEnv, tempDir } from '../support/server.ts';

export const run = promisify(execFile);

/** What a host's shell has: nothing that npm or Vitest set for this run. */
export const shellEnv = Object.fromEntries(
  Object.entries(cleanEnv()).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local)|NODE_ENV|VITEST|SETTINGS_FILE)/.test(name),
  ),
);

/** A folder like a fresh clone, but with the changes that are not yet committed. */
export async function freshClone(): Promise<string> {
  const folder = tempDir();
  const { stdout } = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of stdout.split('\0').filter(existsSync)) cpSync(join(PACKAGE_ROOT, file), join(folder, file));
  await run('git', ['init'], { cwd: folder });
  return folder;
}
