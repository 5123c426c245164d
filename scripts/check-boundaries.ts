import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { allRules } from '../shared/games/registry.ts';
import { findBreaches } from './boundaries.ts';

const gameIds = allRules.map((rules) => rules.id);
const paths = ['shared', 'client', 'server']
  .flatMap((part) => readdirSync(part, { recursive: true, encoding: 'utf8' }).map((name) => `${part}/${name}`))
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /\.tsx?$/.test(path));
const breaches = paths.flatMap((path) => findBreaches(path, readFileSync(path, 'utf8'), gameIds));

for (const breach of breaches) console.error(breach);
console.log(`Checked the boundaries of ${paths.length} files: ${breaches.length} breaches.`);
process.exitCode = breaches.length > 0 ? 1 : 0;
