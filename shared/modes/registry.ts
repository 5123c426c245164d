import type { Mode } from '../sim/mode.ts';
import { classic } from './classic/index.ts';

/** Every game, in the lobby's order. The first is the default. */
export const modes: readonly [Mode, ...Mode[]] = [classic];

export function findMode(id: string): Mode | undefined {
  return modes.find((mode) => mode.id === id);
}
