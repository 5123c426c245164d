import type { World } from '../../../sim/world.ts';
import type { Difficulty } from '../outline.ts';
import type { Bulletin } from './bulletin.ts';
import type { Duel } from './duel.ts';
import type { Squadron } from './squadron.ts';

/** What the rules and the scripts of one match share. */
export interface Mission {
  readonly world: World;
  readonly difficulty: Difficulty;
  readonly bulletin: Bulletin;
  readonly squadron: Squadron;
  /** The attack in play, if any. */
  duel: Duel | undefined;
}
