import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

type Settings = NonNullable<TestProjectInlineConfiguration['test']>;

const NEEDS_BUILD = { globalSetup: 'test/support/build.ts' };
const OVER_SOCKETS = [...folders('room', 'hosting'), 'test/netcode/{load-test,lag-proxy}.test.ts'];
/** These replace the browser's globals, so each needs modules of its own. */
const STUBBING = ['test/input/presses.test.ts', 'test/unit/picture.test.ts'];

function folders(...names: string[]): string[] {
  return names.map((name) => `test/${name}/**/*.test.ts`);
}

/** Projects run one after another, so that tests which compute never starve tests which run in real time. */
function inTurn(...projects: Settings[]): TestProjectInlineConfiguration[] {
  return projects.map((settings, groupOrder) => ({
    test: { testTimeout: 60_000, hookTimeout: 120_000, maxWorkers: 1, sequence: { groupOrder }, ...settings },
  }));
}

const everyday = inTurn(
  // Files share their modules, since loading the rules for each took a fifth of the time. Some wait for a database.
  {
    name: 'logic',
    include: folders('**'),
    exclude: [...OVER_SOCKETS, ...STUBBING, ...folders('browser')],
    maxWorkers: 3,
    isolate: false,
  },
  { name: 'stubbing', include: STUBBING, maxWorkers: 2 },
  // These mostly wait.
  { name: 'server', include: OVER_SOCKETS, maxWorkers: 4, ...NEEDS_BUILD },
  { name: 'browser', include: folders('browser'), maxWorkers: 2, ...NEEDS_BUILD },
);

const byMode: Record<string, TestProjectInlineConfiguration[]> = {
  soak: inTurn({ name: 'soak', include: ['test/**/*.soak.ts'], testTimeout: 3_600_000, ...NEEDS_BUILD }),
  package: inTurn({ name: 'package', include: ['test/package/*.check.ts'], testTimeout: 600_000, maxWorkers: 2 }),
};

export default defineConfig(({ mode }) => ({ test: { projects: byMode[mode] ?? everyday } }));
