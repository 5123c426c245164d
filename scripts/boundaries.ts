import { posix } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';
import { IMPURE_LAYERS, layerOf, mayImport } from './layers.ts';

const SHARED_PACKAGES = ['@colyseus/schema', 'fflate', 'zod', 'zod/mini'];
/** Only these folders may import Colyseus's server and client. */
const COLYSEUS_ADAPTERS = ['server/colyseus/', 'shared/net/colyseus/'];
/** The rest of `Math` may round differently from one engine to the next, or is random. */
const EXACT_MATH = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2'.split(' ');
const IMPURE_GLOBALS = ['Date', 'Promise'];
const MAY_NAME_ANY_GAME = /^(shared|client)\/games\/(registry|earlier-rules)\.ts$/;

type Report = (offset: number, message: string) => void;

/** The breaches in one source file, as `path:line message`. `path` is relative to the repository, with slashes. */
export function findBreaches(path: string, source: string, gameIds: readonly string[]): string[] {
  const breaches: string[] = [];
  const report: Report = (offset, message) => {
    breaches.push(`${path}:${source.slice(0, offset).split('\n').length} ${message}`);
  };
  const { program } = parseSync(path, source);
  checkImports(path, program, report);
  if (path.startsWith('shared/') && !IMPURE_LAYERS.some((layer) => path.startsWith(layer)))
    checkDeterminism(program, report);
  if (!MAY_NAME_ANY_GAME.test(path)) checkGameNames(path, program, gameIds, report);
  return breaches;
}

function checkImports(path: string, program: ESTree.Program, report: Report): void {
  const layer = layerOf(path);
  if (!layer) {
    report(0, 'is in no layer of scripts/layers.ts');
    return;
  }
  const isAllowed = (name: string): boolean => {
    if (name.startsWith('.')) {
      const target = layerOf(posix.join(path, '..', name));
      return target !== undefined && mayImport(layer, target);
    }
    if (/^@colyseus\/(?!schema)/.test(name)) return COLYSEUS_ADAPTERS.some((folder) => path.startsWith(folder));
    if (layer.part === 'shared') return SHARED_PACKAGES.includes(name);
    return layer.part === 'server' || !name.startsWith('node:');
  };
  const check = ({ source }: { source: ESTree.Expression | null }): void => {
    if (source?.type !== 'Literal' || isAllowed(String(source.value))) return;
    report(source.start, `${layer.folder} may not import ${source.value}`);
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

/** Only a game's own folders and the registries may import it, or hold its id as a string. */
function checkGameNames(path: string, program: ESTree.Program, gameIds: readonly string[], report: Report): void {
  new Visitor({
    Literal({ value, start }): void {
      const id = gameIds.find(
        (id) => value === id || String(value).includes(`games/${id}/`) || String(value).startsWith(`./${id}/`),
      );
      if (id && !path.includes(`/games/${id}/`)) report(start, `names the game ${id} outside its folders`);
    },
  }).visit(program);
}
