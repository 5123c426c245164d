// Builds the page in memory, and fails if it or a dependency uses something that one of the oldest browsers lacks.
import { build, type Rolldown } from 'vite';
import { newerInScripts, newerInStyles } from './compatibility.ts';

const { output } = (await build({ logLevel: 'error', build: { write: false } })) as Rolldown.RolldownOutput;
const scripts = output.flatMap((file) => (file.type === 'chunk' ? [file.code] : []));
const sheets = output.flatMap((file) => (file.type === 'asset' && file.fileName.endsWith('.css') ? [file.source] : []));

const problems = [
  ...newerInScripts(scripts).map((name) => `The page's script uses ${name}`),
  ...newerInStyles(sheets.join('')).map((name) => `The page's CSS uses ${name}`),
];
for (const problem of problems) console.error(`${problem}, which one of the oldest browsers lacks.`);
if (problems.length > 0) {
  console.error('docs/development.md says what to do.');
  process.exitCode = 1;
}
