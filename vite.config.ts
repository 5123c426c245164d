import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './scripts/browsers.ts';

const gameServer = `http://127.0.0.1:${process.env.PORT ?? 2567}`;
const { chrome, firefox, safari } = OLDEST_BROWSERS;

/** Colyseus's own prediction, which the page never uses, but which the bundler would keep for its side effects. */
const UNUSED_MODULES = /@colyseus\/sdk\/build\/predict\//;

/** These files import Colyseus's typed inputs and WebTransport, which the page never makes, so they become empty classes. */
const IMPORTERS_OF_UNUSED = /@colyseus\/sdk\/build\/(Room|Connection)\.mjs$/;
const UNUSED_CLASS_IMPORT = /import \{ (RoomInput|H3TransportTransport) \} from .*/g;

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
    rolldownOptions: {
      // The lobby needs every card at once, and small files compress badly. The first group keeps the page out of it.
      output: {
        codeSplitting: {
          groups: [
            { name: 'page', tags: ['$initial'], priority: 1 },
            { name: 'cards', test: /client\/games\/[\w-]+\/card\.ts$/ },
          ],
        },
      },
    },
  },
  plugins: [
    {
      name: 'drop-unused-modules',
      apply: 'build',
      transform: { filter: { id: UNUSED_MODULES }, handler: (code) => ({ code, map: null, moduleSideEffects: false }) },
    },
    {
      name: 'empty-unused-classes',
      apply: 'build',
      transform: {
        filter: { id: IMPORTERS_OF_UNUSED },
        handler: (code) => ({ code: code.replace(UNUSED_CLASS_IMPORT, 'class $1 {}'), map: null }),
      },
    },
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
