import { posix } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';

/** What each part may import from the repository. The first that fits a file applies. */
const MAY_IMPORT: readonly (readonly [part: string, allowed: readonly string[]])[] = [
  ['shared/', ['shared/']],
  ['client/net/', ['shared/', 'client/net/']],
  ['client/', ['shared/', 'client/']],
  ['server/loadtest/', ['shared/', 'server/', 'client/net/']],
  ['server/', ['shared/', 'server/']],
];
const SHARED_PACKAGES = ['@colyseus/schema', 'fflate', 'zod', 'zod/mini'];
/** The rest of `Math` may round differently from one engine to the next, or is random. */
const EXACT_MATH = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2'.split(' ');
const IMPURE_GLOBALS = ['Date', 'Promise'];
const MAY_NAME_ANY_GAME = /^(shared|client)\/modes\/(registry|earlier-rules)\.ts$|^client\/i18n\//;

type Report = (offset: number, message: string) => void;

/** The breaches in one source file, as `path:line message`. `path` is relative to the repository, with slashes. */
export function findBreaches(path: string, source: string, gameIds: readonly string[]): string[] {
  const breaches: string[] = [];
  const report: Report = (offset, message) => {
    breaches.push(`${path}:${source.slice(0, offset).split('\n').length} ${message}`);
  };
  const { program } = parseSync(path, source);
  checkImports(path, program, report);
  if (path.startsWith('shared/')) checkDeterminism(program, report);
  if (!MAY_NAME_ANY_GAME.test(path)) checkGameNames(path, source, gameIds, report);
  return breaches;
}

function checkImports(path: string, program: ESTree.Program, report: Report): void {
  const [part = '', allowed = []] = MAY_IMPORT.find(([folder]) => path.startsWith(folder)) ?? [];
  const mayImport = (name: string): boolean => {
    if (name.startsWith('.')) return allowed.some((folder) => posix.join(path, '..', name).startsWith(folder));
    if (part === 'shared/') return SHARED_PACKAGES.includes(name);
    return !(part.startsWith('client/') && name.startsWith('node:'));
  };
  const check = ({ source }: { source: ESTree.Expression | null }): void => {
    if (source?.type !== 'Literal' || mayImport(String(source.value))) return;
    report(source.start, `${part} may not import ${source.value}`);
  };
  new Visitor({
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  }).visit(program);
}

/** Node's and the DOM's globals need no check here: shared/tsconfig.json does not declare them. */
function checkDeterminism(program: ESTree.Program, report: Report): void {
  const ban = (node: { start: number }, what: string): void => report(node.start, `shared/ may not use ${what}`);
  const checkPower = (node: { start: number; operator: string }): void => {
    if (node.operator.startsWith('**')) ban(node, '**');
  };
  const checkAsync = (node: { start: number; async: boolean }): void => {
    if (node.async) ban(node, 'async');
  };
  const exactUses = new Set<number>();
  new Visitor({
    MemberExpression({ object, property }): void {
      if (property.type === 'Identifier' && EXACT_MATH.includes(property.name)) exactUses.add(object.start);
    },
    Identifier(node): void {
      if (IMPURE_GLOBALS.includes(node.name)) ban(node, node.name);
      if (node.name === 'Math' && !exactUses.has(node.start)) ban(node, 'this part of Math');
    },
    BinaryExpression: checkPower,
    AssignmentExpression: checkPower,
    FunctionDeclaration: checkAsync,
    FunctionExpression: checkAsync,
    ArrowFunctionExpression: checkAsync,
  }).visit(program);
}

function checkGameNames(path: string, source: string, gameIds: readonly string[], report: Report): void {
  for (const { 0: word, index } of source.matchAll(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)) {
    const id = word.toLowerCase();
    if (gameIds.includes(id) && !path.includes(`/modes/${id}/`))
      report(index, `names the game ${id} outside its folders`);
  }
}
