/**
 * The layers of each part, lowest first. A file may import from its own layer and from those before it, and every layer
 * of `client/` and `server/` may import `shared/`. A layer is a folder. With `*` it is each folder at that place, and
 * those may not import one another. A file belongs to the longest entry that fits it.
 */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  shared: [
    'math',
    'protocol',
    'motion',
    'sim',
    'bots',
    'shooter',
    'frozen',
    'games/*',
    'games',
    'replay',
    'party',
    'net',
    'room',
  ],
  client: [
    'platform',
    'i18n',
    'audio',
    'input',
    'render',
    'presentation',
    'shooter',
    'games/*',
    'games',
    'ui/styles',
    'ui/state',
    'ui/parts',
    'ui/choice',
    'ui/pad',
    'ui/settings',
    'ui/scores',
    'ui/replay',
    'ui/boards',
    'ui/lobby',
    'ui/results',
    'ui/match',
    'ui/home',
    'ui',
    'preview',
    'admin',
    '',
  ],
  server: [
    'base',
    'store',
    'settings',
    'monitoring',
    'limits',
    'journal',
    'colyseus',
    'cluster',
    'http',
    'serve',
    'loadtest',
    'cli',
    '',
  ],
};

/** The layers of `shared/` that hold no simulation, and so may use clocks, promises and the network. */
export const IMPURE_LAYERS: readonly string[] = ['shared/net/', 'shared/room/'];

export interface Layer {
  readonly part: string;
  readonly rank: number;
  /** With a final slash. */
  readonly folder: string;
}

export function layerOf(path: string): Layer | undefined {
  const [part = '', ...rest] = path.split('/');
  const folders = rest.slice(0, -1);
  const fitting = (LAYERS[part] ?? [])
    .map((layer, rank) => ({ rank, names: layer ? layer.split('/') : [] }))
    .filter(({ names }) => names.length <= folders.length && (names.length > 0 || folders.length === 0))
    .filter(({ names }) => names.every((name, depth) => name === '*' || name === folders[depth]))
    .sort((a, b) => b.names.length - a.names.length)[0];
  return (
    fitting && { part, rank: fitting.rank, folder: [part, ...folders.slice(0, fitting.names.length), ''].join('/') }
  );
}

export function mayImport(from: Layer, to: Layer): boolean {
  if (from.part !== to.part) return to.part === 'shared';
  return to.rank < from.rank || to.folder === from.folder;
}
