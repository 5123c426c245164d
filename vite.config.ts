import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './scripts/browsers.ts';

const gameServer = `http://127.0.0.1:${process.env.PORT ?? 2567}`;
const { chrome, firefox, safari } = OLDEST_BROWSERS;

/**
 * Parts of dependencies that the page never uses, but which the bundler would keep for their side effects: Colyseus's
 * own prediction, and Pixi's sprite sheets, masks and video textures.
 */
const UNUSED_MODULES = /@colyseus\/sdk\/build\/predict\/|pixi\.js\/lib\/(spritesheet|rendering)\/init\.mjs$/;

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
      name: 'drop-unused-modules',
      apply: 'build',
      transform: { filter: { id: UNUSED_MODULES }, handler: (code) => ({ code, map: null, moduleSideEffects: false }) },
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
