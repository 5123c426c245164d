import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { LAN_NAME, launchBrowser, visit } from './browser.ts';

/** Bundles a module for one test file. The result opens a blank page that has its exports in `window.script`. */
export function usePageScript(entry: URL) {
  let browser: Browser;
  let code: string;

  beforeAll(async () => {
    const lib = { entry: fileURLToPath(entry), formats: ['iife' as const], name: 'script' };
    const [bundle] = await build({ configFile: false, logLevel: 'error', build: { write: false, minify: false, lib } });
    code = bundle.output[0].code;
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  return async () => {
    const { page, faults } = await visit(browser, `http://${LAN_NAME}/`, {}, async (fresh) => {
      await fresh.route('**/page.js', (route) => route.fulfill({ contentType: 'text/javascript', body: code }));
      await fresh.route('**/', (route) =>
        route.fulfill({
          contentType: 'text/html',
          body: '<meta charset="utf-8"><body><script src="page.js"></script>',
        }),
      );
    });
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    return page;
  };
}
