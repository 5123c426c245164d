import { expect, test } from 'vitest';
import { newerInScripts, newerInStyles } from '../../scripts/compatibility.ts';

test('finds the globals and methods that an oldest browser lacks', () => {
  const script = 'structuredClone(a); AbortSignal.any(b); brush.roundRect(c); list.at(-1); Object.hasOwn(d, e);';
  expect(newerInScripts([script]).sort()).toEqual(['.roundRect', 'AbortSignal.any', 'structuredClone']);
});

test('finds the CSS that an oldest browser lacks, unless it is tested for', () => {
  const sheet = 'a:has(b){translate:1px;color:color-mix(in srgb,red,blue);height:1dvh}@container (width>1px){a{gap:0}}';
  expect(newerInStyles(sheet).sort()).toEqual(['color-mix', 'container', 'dvh', 'has', 'translate']);
  expect(newerInStyles('a:is(b){inset:0}@supports (height:1dvh){a{height:1dvh}}')).toEqual([]);
});
