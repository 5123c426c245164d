import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { OnlineRoom, until } from '../room/online.ts';
import { lanUrl, launchBrowser, visit } from '../support/browser.ts';
import { type Env, startTestServer, type TestServer } from '../support/server.ts';

export const PATIENCE = { timeout: 20_000, interval: 50 };

/** Answers the question that the page asks before something is lost. */
export const confirm = (page: Page, name: string) =>
  page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name }).click();

export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const textbox = (page: Page, name: string) => page.getByRole('textbox', { name });
export const players = (page: Page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
export const alertOf = (page: Page) => page.getByRole('alert').innerText();
export const leave = (page: Page) =>
  button(page, 'Leave')
    .click()
    .then(() => confirm(page, 'Leave'));
export const eventually = <T>(read: () => T) => expect.poll(read, PATIENCE);

/** Starts one server and one browser for the file. The returned function creates a room for one test. */
export function useBrowserRooms(env: Env = {}) {
  let server: TestServer;
  let browser: Browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startTestServer(env), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));
  return () => new BrowserRoom(new OnlineRoom(server), browser);
}

type Options = BrowserContextOptions & { url?: string; prepare?: (page: Page) => Promise<unknown> };

/** People with browsers in one room. `party` reaches the server's side of it, and adds players who need no browser. */
export class BrowserRoom {
  constructor(
    readonly party: OnlineRoom,
    private readonly browser: Browser,
  ) {
    onTestFinished(() => party.close());
  }

  get url() {
    return lanUrl(this.party.server.url);
  }

  get invite() {
    return `${this.url}?room=${this.party.code}`;
  }

  /** The test fails if the page has a fault. Reduced motion stills the demo, which is slow to draw in software. */
  async open({ url = this.url, prepare, ...options }: Options = {}) {
    const { page, faults } = await visit(this.browser, url, { reducedMotion: 'reduce', ...options }, prepare);
    onTestFinished(async () => {
      await page.context().close();
      expect([...new Set(faults)]).toEqual([]);
    });
    return page;
  }

  async host(name: string, options?: Options) {
    const page = await this.open(options);
    await textbox(page, 'Your name').fill(name);
    await button(page, 'Create room').click();
    await this.noteCode(page);
    return page;
  }

  async guest(name: string, options?: Options) {
    const page = await this.open({ url: this.invite, ...options });
    await textbox(page, 'Your name').fill(name);
    await button(page, 'Join').click();
    await page.getByRole('textbox').first().waitFor({ state: 'detached' });
    return page;
  }

  /** Another tab of the same browser. */
  async tab(beside: Page, url = this.invite) {
    const page = await beside.context().newPage();
    await page.goto(url);
    return page;
  }

  async noteCode(page: Page) {
    await page.waitForURL(/\?room=/);
    this.party.code = new URL(page.url()).searchParams.get('room') ?? '';
  }

  async start(host: Page, game: string) {
    await host.getByRole('radio', { name: game }).click();
    await button(host, 'Start').click();
    await this.skipCountdown(host);
  }

  /** Nobody can run out of health afterwards, unless the match must stay true to its replay. */
  async skipCountdown(page: Page, { isReplayed = false } = {}) {
    await page.locator('.playfield canvas').waitFor();
    const { state } = await until(() => this.party.match);
    if (!isReplayed) for (const seat of state.seats) seat.hp = Math.max(seat.hp, 1) * 50;
    // A jump as long as the countdown would look like silence, and put the players away.
    while (state.tick <= 0) {
      this.party.skip(Math.min(30, 1 - state.tick));
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async endMatch(host: Page) {
    await button(host, 'Menu').click();
    await button(host, 'End match').click();
    await confirm(host, 'End match');
    await host.getByRole('table').waitFor();
  }

  seat(index = 0) {
    return this.party.match.state.seats[index];
  }

  /** Holds a key until the server has the seat against the field's left or right side. */
  async expectToSteer(page: Page, seatIndex: number, key: string, side: 'left' | 'right') {
    // A held key repeats, which is how a match that began after the press hears of it.
    await this.expectAtSide(seatIndex, side, () => page.keyboard.down(key));
    await page.keyboard.up(key);
  }

  async expectAtSide(seatIndex: number, side: 'left' | 'right', meanwhile?: () => Promise<void>) {
    const share = () => this.seat(seatIndex).x / this.party.match.view.rules.field.width;
    await eventually(async () => {
      await meanwhile?.();
      return side === 'left' ? share() : 1 - share();
    }).toBeLessThan(0.15);
  }
}

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** The page itself never scrolls, and each control lies within the window's width. */
export async function expectToFit(page: Page) {
  const overflowing = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const outside = [...document.querySelectorAll('button, input, select, canvas:not(.backdrop *), table, bdi')]
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < -1 || right > innerWidth + 1;
      })
      .map((element) => element.outerHTML);
    return scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page', ...outside] : outside;
  });
  expect(overflowing).toEqual([]);
}
