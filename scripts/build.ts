import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'vite';

const CLIENT_DIR = 'dist/client';
/** Not HTML: the server writes each page's addresses into it. */
const COMPRESSIBLE = /\.(js|css|svg|json|webmanifest)$/;

async function precompress(file: string): Promise<void> {
  const bytes = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

// A test runner or a shell may have set another, which would give a development build.
process.env.NODE_ENV = 'production';

// The first load's size has a test of its own, in compressed bytes.
await build({ logLevel: 'warn', build: { chunkSizeWarningLimit: 1500 } });
// A build of its own, so that the admin page cannot change how the game's first load is split. It needs the games' text,
// but none of their pictures.
await build({
  logLevel: 'warn',
  build: {
    emptyOutDir: false,
    rolldownOptions: { input: 'client/admin.html', external: /^\.\/(card|renderer)\.ts$/ },
  },
});
const files = await readdir(CLIENT_DIR, { recursive: true });
await Promise.all(files.filter((file) => COMPRESSIBLE.test(file)).map((file) => precompress(join(CLIENT_DIR, file))));

// A server build leaves the dependencies in node_modules.
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    rolldownOptions: { input: ['server/main.ts', 'server/store/sqlite-worker.js'] },
    outDir: 'dist/server',
    target: 'node20',
    assetsDir: '',
  },
});
