// Makes a clone ready to run, doing only what is out of date. Plain JavaScript, since nothing is installed yet, and
// in the syntax of Node 12, which has to get as far as being told that it is too old.
//   node scripts/ready.js install   the dependencies
//   node scripts/ready.js build     those, and dist/

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['client', 'server', 'shared'];
const SOURCE_FILES = ['package-lock.json', 'vite.config.ts', 'tsconfig.base.json', 'scripts/build.ts'];
const BUILT_FROM = 'dist/sources.sha256';
/** npm leaves out a native package that does not suit the Node that runs it, so another Node may lack one. */
const INSTALLED_FOR = 'node_modules/.installed-for';
const THIS_NODE = `${process.version} ${process.platform} ${process.arch}`;

const manifest = JSON.parse(fs.readFileSync('package.json', 'utf8'));

/** Understands `^major.minor.0` and `>=major.minor.0`, joined by `||`. */
function suitsThisNode(range) {
  const [major, minor] = process.version.slice(1).split('.').map(Number);
  return range.split('||').some((part) => {
    const [firstMajor, firstMinor] = part.match(/\d+/g).map(Number);
    return major === firstMajor ? minor >= firstMinor : major > firstMajor && part.includes('>=');
  });
}

function holds(file, text) {
  return fs.existsSync(file) && fs.readFileSync(file, 'utf8') === text;
}

function lockedPackages(file) {
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')).packages : {};
}

function isInstalled({ withTools }) {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(
    ([path, { version, optional, dev, devOptional }]) =>
      path === '' ||
      optional ||
      ((dev || devOptional) && !withTools) ||
      (path in installed && installed[path].version === version),
  );
}

function hashSources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const file of [...SOURCE_FILES, ...inFolders].sort()) {
    if (fs.statSync(file).isFile()) hash.update(`${file}\0`).update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}

/** Everything goes to standard error, since the command that follows may print JSON. */
function run(message, command) {
  console.error(message);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status || 1);
}

if (!suitsThisNode(manifest.engines.node)) {
  const wanted = manifest.engines.node.replace(/\^(\d+)(\.\d+)\.0/g, '$1$2 or a later $1').replace(/ \|\|/g, ',');
  console.error(
    `Wingmates needs Node ${wanted.replace(/>=(\d+)\.0\.0/, 'or $1 or later')}. This is ${process.version}.`,
  );
  console.error('Get one from https://nodejs.org, and run the command again.');
  process.exit(1);
}

const wantsBuild = process.argv[2] === 'build';
const sources = wantsBuild ? hashSources() : '';
const mustBuild = wantsBuild && !holds(BUILT_FROM, sources);

// An install has chosen its own packages. If it left the tools out, there is nothing to build with.
const isInstalling = ['install', 'ci'].includes(process.env.npm_command);
if (!isInstalling && !(holds(INSTALLED_FOR, THIS_NODE) && isInstalled({ withTools: mustBuild || !wantsBuild }))) {
  run(
    'Installing dependencies…',
    'npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
  );
}
if (fs.existsSync('node_modules') && !holds(INSTALLED_FOR, THIS_NODE)) fs.writeFileSync(INSTALLED_FOR, THIS_NODE);

if (mustBuild && fs.existsSync('node_modules/vite')) {
  fs.rmSync(BUILT_FROM, { force: true });
  run('Building…', `"${process.execPath}" --import tsx scripts/build.ts`);
  // `npx wingmates` links to this file once, and does not make a later build of it executable.
  fs.chmodSync(manifest.bin.wingmates, 0o755);
  fs.writeFileSync(BUILT_FROM, sources);
}
