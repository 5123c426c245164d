import { type ESTree, parseSync, Visitor } from 'vite';
import { builtIns, newerCss } from './newer-features.ts';

/** Newer than the oldest browsers, and safe all the same. */
const ALLOWED = new Set([
  // The polyfills in client/platform supply these.
  ...['reportError', 'AbortSignal.timeout'],
  // The page works without these.
  ...['.share', '.vibrate'],
  // Dependencies test for these first, or use them in parts that the page never calls.
  ...[
    'Error.captureStackTrace',
    '.captureStackTrace',
    'Symbol.dispose',
    '.moveBefore',
    'WebTransport',
    '.createWritable',
  ],
  // Dependencies have methods of their own by these names.
  ...['.adopt', '.handle', '.isVisible', '.when'],
  // A browser that ignores these loses only polish.
  ...['-webkit-tap-highlight-color', '-webkit-touch-callout', 'scrollbar-color', 'scrollbar-width', 'text-wrap'],
  'forced-color-adjust',
]);
/** The minifier's own names may spell a short global's, such as `ML`. */
const MAX_MINIFIED_LENGTH = 3;
const NEWER_UNITS = /(?<=\d)(?:[dsl]v|cq)(?:[whib]|min|max)\b/g;
/** What a style sheet uses only after testing for it. */
const SUPPORTS_RULE = /@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g;

/**
 * The newer built-ins that a bundle uses. Methods are told by name alone, so one is missed if an older built-in or the
 * bundle itself, polyfills included, has a method of that name.
 */
export function newerInScripts(scripts: readonly string[]): string[] {
  const { older, newer } = builtIns();
  const methodOf = (name: string): string => name.replace(/^[^.]*/, '');
  const known = new Set(older.map(methodOf));
  const used = new Set<string>();
  const define = ({ key }: { key: ESTree.Node }): void => {
    if (key.type === 'Identifier') known.add(`.${key.name}`);
  };
  const visitor = new Visitor({
    Property: define,
    MethodDefinition: define,
    PropertyDefinition: define,
    MemberExpression({ object, property }): void {
      if (object.type !== 'Identifier' || property.type !== 'Identifier') return;
      used.add(object.name).add(`${object.name}.${property.name}`);
    },
    CallExpression({ callee }): void {
      if (callee.type === 'Identifier') used.add(callee.name);
      if (callee.type === 'MemberExpression' && callee.property.type === 'Identifier') {
        used.add(`.${callee.property.name}`);
      }
    },
    NewExpression({ callee }): void {
      if (callee.type === 'Identifier') used.add(callee.name);
    },
  });
  for (const script of scripts) visitor.visit(parseSync('bundle.js', script).program);
  const suspects = new Set([...newer, ...newer.map(methodOf).filter((method) => !known.has(method))]);
  return [...used].filter((name) => suspects.has(name) && name.length > MAX_MINIFIED_LENGTH && !ALLOWED.has(name));
}

/** The newer CSS in a minified style sheet. */
export function newerInStyles(sheet: string): string[] {
  const css = sheet.replace(SUPPORTS_RULE, '');
  const find = (pattern: RegExp, kind: Parameters<typeof newerCss>[0]): string[] =>
    (css.match(pattern) ?? []).filter((name) => newerCss(kind).includes(name));
  const found = [
    ...find(/(?<=[{;])[\w-]+(?=:[^{}]*[;}])/g, 'properties'),
    ...find(/(?<=:)[\w-]+(?=[^{};]*\{)/g, 'selectors'),
    ...find(/(?<=@)[\w-]+/g, 'at-rules'),
    ...find(/[\w-]+(?=\()/g, 'types'),
    ...(css.match(NEWER_UNITS) ?? []),
  ];
  return [...new Set(found)].filter((name) => !ALLOWED.has(name));
}
