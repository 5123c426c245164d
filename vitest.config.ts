import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

type Settings = NonNullable<TestProjectInlineConfiguration['test']>;

const NEEDS_BUILD = { globalSetup: 'test/support/build.ts' };
const REAL_TIME = ['room', 'hosting', 'netcode', 'browser'];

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
  { name: 'logic', include: folders('**'), exclude: folders(...REAL_TIME), maxWorkers: '100%' },
  // These two mostly wait.
  { name: 'room', include: folders('room'), maxWorkers: 2 },
  { name: 'hosting', include: folders('hosting'), maxWorkers: 2, ...NEEDS_BUILD },
  { name: 'netcode', include: folders('netcode') },
  { name: 'browser', include: folders('browser'), ...NEEDS_BUILD },
);

const byMode: Record<string, TestProjectInlineConfiguration[]> = {
  soak: inTurn({ name: 'soak', include: ['test/**/*.soak.ts'], testTimeout: 3_600_000, ...NEEDS_BUILD }),
  package: inTurn({ name: 'package', include: ['test/package/*.check.ts'], testTimeout: 600_000, maxWorkers: 2 }),
};

export default defineConfig(({ mode }) => ({ test: { projects: byMode[mode] ?? everyday } }));
