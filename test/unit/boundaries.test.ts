import { expect, it } from 'vitest';
import { findBreaches } from '../../scripts/boundaries.ts';

const check = (path: string, source: string) => findBreaches(path, source, ['raid', 'gallery']);

it.each([
  ['shared/sim/a.ts', "import type { B } from '../../client/b.ts';"],
  ['shared/sim/a.ts', "export * from 'node:fs';"],
  ['client/ui/a.tsx', "void import('../../server/b.ts');"],
  ['shared/net/a.ts', "import '../ui/b.tsx';"],
  ['server/room/a.ts', "export { b } from '../../client/net/b.ts';"],
  ['shared/a.ts', 'Math.sin(1);'],
  ['shared/a.ts', 'const { random } = Math;'],
  ['shared/a.ts', 'let a = 2; a **= 3;'],
  ['shared/a.ts', 'Date.now();'],
  ['shared/a.ts', 'class A { async b() {} }'],
  ['server/a.ts', "if (id === 'raid') stop();"],
  ['shared/games/gallery/a.ts', 'const isRaidOver = true;'],
])('the boundary check finds in %s: %s', (path, source) => {
  expect(check(path, `\n${source}`)).toEqual([expect.stringContaining(`${path}:2 `)]);
});

it.each([
  ['shared/a.ts', '/** Not Math.sin, nor Date. */ Math.sqrt(Math.abs(2));'],
  ['server/loadtest/a.ts', "import '../../client/net/b.ts';"],
  ['client/games/raid/a.ts', "import '../../../shared/modes/raid/b.ts';"],
  ['client/games/registry.ts', "import './raid/index.ts';"],
  ['server/a.ts', 'const afraid = Math.random();'],
])('the boundary check allows in %s: %s', (path, source) => expect(check(path, source)).toEqual([]));
