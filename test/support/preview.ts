import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { build, type PreviewServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { lanUrl, launchBrowser, visit } from './browser.ts';

const root = fileURLToPath(new URL('../../client', import.meta.url));

/** Builds and serves the preview page for one test file. It opens paused, so a test steps it and never waits. */
export function usePreview() {
  let outDir: string;
  let server: PreviewServer;
  let browser: Browser;

  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'wingmates-preview-'));
    const config = { configFile: join(root, '../vite.config.ts'), logLevel: 'error' as const };
    const rollupOptions = { input: join(root, 'preview.html') };
    await build({ ...config, build: { outDir, assetsInlineLimit: 0, rollupOptions } });
    const headers = { 'Content-Security-Policy': "default-src 'self'; img-src data:" };
    server = await preview({
      ...config,
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0, allowedHosts: true, headers },
    });
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(outDir, { recursive: true });
  });

  /** The test fails if the page meets an error or logs one from WebGL. */
  return async (query: string, options: BrowserContextOptions = {}, prepare?: (page: Page) => Promise<unknown>) => {
    const url = lanUrl(`${server.resolvedUrls?.local[0]}preview.html?paused=1&panel=0&${query}`);
    const { page, faults } = await visit(browser, url, options, prepare);
    page.on('console', (message) => /INVALID_|GL ERROR/.test(message.text()) && faults.push(message.text()));
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    await page.waitForFunction(() => window.preview || document.querySelector('[role=alert]'));
    return page;
  };
}

export function reopen(page: Page, query: string) {
  return page.evaluate((search) => window.preview.open(`paused=1&panel=0&${search}`), query);
}

/** Plays on, and returns the first seat's body. */
export function play(page: Page, ticks: number) {
  return page.evaluate((count) => {
    const { previewMatch } = window.preview;
    previewMatch.advance(count);
    const { match } = previewMatch;
    return { ...match.bodyOf(match.view.seats[0]) };
  }, ticks);
}
