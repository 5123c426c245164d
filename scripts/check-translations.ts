// Fails if a language lacks a string. With --template, prints the English as a language file to start from.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

async function importFromClient<T>(path: string): Promise<T> {
  return (await runnerImport<T>(fileURLToPath(new URL(`../client/${path}`, import.meta.url)))).module;
}

const { games } = await importFromClient<{ games: unknown }>('games/registry.ts');
const { templateOf, allFaults } = await importFromClient<{
  templateOf(games: unknown): unknown;
  allFaults(games: unknown): string[];
}>('i18n/completeness.ts');
const { adminFaults } = await importFromClient<{ adminFaults(): string[] }>('admin/text/completeness.ts');

if (process.argv.includes('--template')) {
  console.log(JSON.stringify(templateOf(games), null, 2));
} else {
  for (const fault of [...allFaults(games), ...adminFaults()]) {
    console.error(fault);
    process.exitCode = 1;
  }
}
