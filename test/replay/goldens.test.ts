import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import express from 'express';
import { build } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { classic } from '../../shared/games/classic/index.ts';
import { earlierRules } from '../../shared/games/earlier-rules.ts';
import { allRules } from '../../shared/games/registry.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { launchBrowser } from '../support/browser.ts';
import { findProgram } from '../support/programs.ts';
import { tempDir } from '../support/server.ts';
import { readGoldens } from './goldens.ts';
import { verify } from './support.ts';

const BROWSER_TIMEOUT_MS = 180_000;
const goldens = [...earlierRules, ...allRules].flatMap(readGoldens);
const lastHashes = new Map();

/** Playing a replay checks its hash of every second. The last hash shows that an engine got to the end. */
function lastHashInNode({ name, file }) {
  if (!lastHashes.has(name)) lastHashes.set(name, hashState(verify(file).view));
  return lastHashes.get(name);
}

describe.each([...earlierRules, ...allRules])('$id, version $rulesVersion', (rules) => {
  test('has golden replays', () => {
    const versions = new Set(readGoldens(rules).map(({ file }) => decodeReplay(file).header.rulesVersion));
    expect([...versions], 'Run `npm run goldens`').toEqual([rules.rulesVersion]);
  });

  test('plays them as when they were recorded', () => {
    for (const golden of readGoldens(rules)) {
      const advice = `${golden.name} no longer plays. "Changing a game's rules" in docs/replays.md says what to do`;
      expect(() => lastHashInNode(golden), advice).not.toThrow();
    }
  });
});

test.each(allRules)('$id keeps every earlier version of its rules', ({ id, rulesVersion }) => {
  const kept = earlierRules.filter((earlier) => earlier.id === id).map((earlier) => earlier.rulesVersion);
  expect(kept.sort((a, b) => a - b)).toEqual(Array.from({ length: rulesVersion - 1 }, (_, index) => index + 1));
});

test('a small change of rules under the same version is caught', () => {
  const nudged = { ...classic, move: (body, input, view) => classic.move(body, { ...input, x: input.x + 1 }, view) };
  expect(() => verify(readGoldens(classic)[0].file, nudged)).toThrow('goes another way');
});

/** Serves the page, lets `open` point a browser at it, and compares what comes back. */
async function expectSameAsNode(open) {
  const input = fileURLToPath(new URL('golden-page.ts', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rollupOptions: { input } },
  });
  const app = express();
  app.get('/', (_, response) => response.send('<script type="module" src="page.js"></script>'));
  app.get('/page.js', (_, response) => response.type('js').send(output[0].code));
  app.get('/names', (_, response) => response.json(goldens.map(({ name }) => name)));
  app.use('/goldens', express.static(fileURLToPath(new URL('goldens', import.meta.url))));
  const endings = new Promise((resolve) => {
    app.post('/endings', express.json({ type: '*/*' }), (request, response) =>
      response.end(() => resolve(request.body)),
    );
  });
  const server = app.listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  await open(`http://127.0.0.1:${server.address().port}/`);
  expect(await endings).toEqual(Object.fromEntries(goldens.map((golden) => [golden.name, lastHashInNode(golden)])));
}

test.skipIf(!findProgram('chromium'))('Chromium gives the same hashes', { timeout: BROWSER_TIMEOUT_MS }, () =>
  expectSameAsNode(async (url) => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    await (await browser.newPage()).goto(url, { waitUntil: 'commit' });
  }),
);

const firefox = findProgram('firefox');
/** The first keeps Firefox from calling home: it can look up no name. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.max_script_run_time': 0,
};

test.skipIf(!firefox)('Firefox gives the same hashes', { timeout: BROWSER_TIMEOUT_MS }, () =>
  expectSameAsNode((url) => {
    const profile = tempDir();
    const preferences = Object.entries(FIREFOX_PREFERENCES).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
    );
    writeFileSync(join(profile, 'user.js'), preferences.join('\n'));
    const child = spawn(firefox, ['--headless', '--no-remote', '--profile', profile, url], {
      env: { ...process.env, HOME: profile },
      stdio: 'ignore',
    });
    const exited = once(child, 'exit');
    onTestFinished(async () => {
      child.kill();
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    });
  }),
);
