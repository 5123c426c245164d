import { fileURLToPath } from 'node:url';
import { Command, CommanderError } from 'commander';
import { expect, vi } from 'vitest';
import { addArchiveCommands } from '../../server/cli/archive-commands.ts';

/** Runs a command in this process. `output` is what it prints, but for notes beside JSON. */
export async function runCommand(location, ...words) {
  let output = '';
  const print = (text) => (output += `${text}\n`);
  const spies = [vi.spyOn(console, 'log').mockImplementation(print), vi.spyOn(console, 'error').mockReturnValue()];
  const program = new Command().exitOverride().configureOutput({ writeErr: print });
  addArchiveCommands(program, () => location);
  try {
    await program.parseAsync(words, { from: 'user' });
    return { code: 0, output };
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return { code: error.exitCode, output };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export const succeedsWith = (text) => ({ code: 0, output: expect.stringContaining(text) });
export const failsWith = (cause) => ({ code: 1, output: expect.stringContaining(cause) });
export const listed = async (location, ...words) =>
  JSON.parse((await runCommand(location, 'scores', 'list', '--json', ...words)).output);

/** These files are never remade. */
export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
