import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from './browsers.ts';

type Browser = keyof typeof OLDEST_BROWSERS;

const BROWSERS = Object.keys(OLDEST_BROWSERS) as Browser[];
const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** By MDN's data. A feature that is there only in part, or behind a prefix, counts as there. */
function isMissing({ __compat }: Identifier, browsers: readonly Browser[]): boolean {
  return browsers.some((browser) => {
    const statements = [__compat?.support[browser] ?? []].flat();
    const hasIt = statements.some(({ version_added, flags, alternative_name }) => {
      const version = Number.parseFloat(String(version_added).replace('≤', ''));
      return !flags && !alternative_name && version <= OLDEST_BROWSERS[browser];
    });
    return statements.length > 0 && !hasIt;
  });
}

function childrenOf(group: Identifier | undefined): [string, Identifier][] {
  return Object.entries(group ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

/**
 * Every global and member, such as `reportError` and `Array.toSorted`. Those that one of the oldest browsers lacks are
 * `newer`.
 */
export function builtIns(browsers: readonly Browser[] = BROWSERS): { older: string[]; newer: string[] } {
  const names = { older: [] as string[], newer: [] as string[] };
  const add = (name: string, feature: Identifier): void => {
    names[isMissing(feature, browsers) ? 'newer' : 'older'].push(name);
  };
  for (const [owner, feature] of [...childrenOf(data.javascript.builtins), ...childrenOf(data.api)]) {
    add(owner, feature);
    for (const [name, member] of childrenOf(feature)) add(`${owner}.${name.replace(/_static$/, '')}`, member);
  }
  return names;
}

/** The CSS properties, selectors, at-rules or functions (`types`) that one of the oldest browsers lacks. */
export function newerCss(kind: 'properties' | 'selectors' | 'at-rules' | 'types'): string[] {
  const features = [...childrenOf(data.css[kind]), ...(kind === 'types' ? childrenOf(data.css.types?.color) : [])];
  return features.filter(([, feature]) => isMissing(feature, BROWSERS)).map(([name]) => name);
}
