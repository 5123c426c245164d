import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { findProgram } from './programs.ts';

/** Browsers trust `localhost` as if it were HTTPS, which would hide what breaks on a home network. */
export const LAN_NAME = 'arcade.test';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: [
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
      '--no-proxy-server',
      '--disable-quic',
      '--enable-unsafe-swiftshader',
      '--mute-audio',
    ],
  });
}

/** The same address under the LAN name. */
export function lanUrl(url: string): string {
  const address = new URL(url);
  address.hostname = LAN_NAME;
  return address.href;
}

export interface Visitor {
  readonly page: Page;
  /** Uncaught errors, breaches of the content security policy, and requests to other sites. It should stay empty. */
  readonly faults: string[];
}

/** A new person with a browser profile of their own. `prepare` runs before the page loads. */
export async function visit(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
  prepare?: (page: Page) => Promise<unknown>,
): Promise<Visitor> {
  const context = await browser.newContext({ viewport: { width: 640, height: 480 }, locale: 'en-US', ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  const checkHost = (address: string): void => {
    const { protocol, host } = new URL(address);
    if (/^(http|ws)s?:$/.test(protocol) && host !== new URL(url).host) faults.push(`Request to ${address}`);
  };
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => checkHost(request.url()));
  page.on('websocket', (socket) => checkHost(socket.url()));
  await prepare?.(page);
  await page.goto(url);
  return { page, faults };
}
