import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './scripts/browsers.ts';

const gameServer = `http://127.0.0.1:${process.env.PORT ?? 2567}`;
const { chrome, firefox, safari } = OLDEST_BROWSERS;

export default defineConfig({
  root: fileURLToPath(new URL('client', import.meta.url)),
  // Relative addresses let a proxy serve the page under any path.
  base: './',
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // The content security policy allows no inlined font.
    assetsInlineLimit: 0,
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
  },
  plugins: [
    {
      name: 'oldest-browsers',
      transformIndexHtml: (html) =>
        html.replace('%OLDEST_BROWSERS%', `Chrome ${chrome}, Firefox ${firefox}, Safari ${safari}`),
    },
  ],
  server: {
    // The Host header is passed on unchanged, so the game server sees its own origin.
    proxy: {
      '^/(api|matchmake|healthz)\\b': { target: gameServer },
      '^/[\\w-]+/[A-Z]{5}\\?': { target: gameServer, ws: true },
    },
  },
});
