// Fails if a language lacks a string. With --template, prints the English as a language file to start from.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const source = fileURLToPath(new URL('../client/i18n/completeness.ts', import.meta.url));
const { module } = await runnerImport<{ template: unknown; allFaults(): string[] }>(source);

if (process.argv.includes('--template')) {
  console.log(JSON.stringify(module.template, null, 2));
} else {
  for (const fault of module.allFaults()) {
    console.error(fault);
    process.exitCode = 1;
  }
}
