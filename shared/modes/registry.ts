import type { Mode } from '../sim/mode.ts';
import { campaign } from './campaign/index.ts';
import { classic } from './classic/index.ts';
import { gallery } from './gallery/index.ts';
import { holdon } from './holdon/index.ts';
import { raid } from './raid/index.ts';
import { runner } from './runner/index.ts';

/** Every game, in the lobby's order. The first is the default. */
export const modes: readonly [Mode, ...Mode[]] = [campaign, classic, raid, holdon, gallery, runner];

export function findMode(id: string): Mode | undefined {
  return modes.find((mode) => mode.id === id);
}
