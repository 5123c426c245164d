import { expect, it } from 'vitest';
import { findBreaches } from '../../scripts/boundaries.ts';

const check = (path: string, source: string) => findBreaches(path, source, ['raid', 'gallery']);

it.each([
  ['shared/sim/a.ts', "import type { B } from '../../client/ui/b.ts';"],
  ['shared/sim/a.ts', "import type { B } from '../replay/b.ts';"],
  ['shared/sim/a.ts', "export * from 'node:fs';"],
  ['client/render/a.ts', "void import('../../server/http/b.ts');"],
  ['client/render/a.ts', "import type { B } from '../games/registry.ts';"],
  ['server/loadtest/a.ts', "export { b } from '../../client/render/b.ts';"],
  ['server/http/a.ts', "import '@colyseus/core';"],
  ['shared/games/gallery/a.ts', "import '../other/b.ts';"],
  ['shared/sim/a.ts', 'Math.sin(1);'],
  ['shared/sim/a.ts', 'const { random } = Math;'],
  ['shared/sim/a.ts', 'let a = 2; a **= 3;'],
  ['shared/sim/a.ts', 'Date.now();'],
  ['shared/sim/a.ts', 'class A { async b() {} }'],
  ['server/http/a.ts', "if (id === 'raid') stop();"],
  ['server/http/a.ts', "import '../../shared/games/raid/index.ts';"],
])('the boundary check finds in %s: %s', (path, source) => {
  expect(check(path, `\n${source}`)).toEqual([expect.stringContaining(`${path}:2 `)]);
});

it('the boundary check finds a folder that is no layer', () => {
  expect(check('server/misc/a.ts', '')).toEqual([expect.stringContaining('is in no layer')]);
});

it.each([
  ['shared/sim/a.ts', '/** Not Math.sin, nor Date. */ Math.sqrt(Math.abs(2));'],
  ['shared/net/a.ts', 'Date.now();'],
  ['server/loadtest/a.ts', "import '../../shared/net/b.ts';"],
  ['client/games/raid/a.ts', "import '../../../shared/games/raid/b.ts';"],
  ['client/games/registry.ts', "import './raid/index.ts';"],
  ['server/http/a.ts', "/** A gallery of rooms. */ const isRaid = 'no raid';"],
])('the boundary check allows in %s: %s', (path, source) => expect(check(path, source)).toEqual([]));
