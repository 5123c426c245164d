// Makes a clone ready to run, doing only what is out of date. Plain JavaScript, since nothing is installed yet.
//   node scripts/ready.js install   the dependencies
//   node scripts/ready.js build     those, and dist/

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['client', 'server', 'shared'];
const SOURCE_FILES = ['package-lock.json', 'vite.config.ts', 'tsconfig.base.json', 'scripts/build.ts'];
const BUILT_FROM = 'dist/sources.sha256';

function lockedPackages(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

function isInstalled({ withTools }) {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(
    ([path, { version, optional, dev, devOptional }]) =>
      path === '' || optional || ((dev || devOptional) && !withTools) || installed[path]?.version === version,
  );
}

function hashSources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const file of [...SOURCE_FILES, ...inFolders].sort()) {
    if (statSync(file).isFile()) hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Everything goes to standard error, since the command that follows may print JSON. */
function runNode(message, args) {
  console.error(message);
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const wantsBuild = process.argv[2] === 'build';
const sources = wantsBuild ? hashSources() : '';
const mustBuild = wantsBuild && !(existsSync(BUILT_FROM) && readFileSync(BUILT_FROM, 'utf8') === sources);

// An install has chosen its own packages. If it left the tools out, there is nothing to build with.
if (['install', 'ci'].includes(process.env.npm_command)) {
  if (!existsSync('node_modules/vite')) process.exit(0);
} else if (!isInstalled({ withTools: mustBuild || !wantsBuild })) {
  const flags = ['--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  runNode('Installing dependencies…', [process.env.npm_execpath, 'install', ...flags]);
}
if (mustBuild) {
  rmSync(BUILT_FROM, { force: true });
  runNode('Building…', ['--import', 'tsx', 'scripts/build.ts']);
  writeFileSync(BUILT_FROM, sources);
}
