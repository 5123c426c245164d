import type { Fight } from '../../../shooter/fight/fight.ts';
import { lootOf } from '../../../shooter/fight/pickups.ts';
import type { EnemyKind } from '../../../shooter/kinds.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { ActorKind } from '../../../sim/game-rules.ts';

/** The pause after each pickup, for each player after the first. */
const GAP_TICKS_PER_PLAYER = 30;

/** Every ship's taking of a pickup is sent to every player, so a large team gets fewer, however much it destroys. */
export class Loot {
  private nextTick = 0;

  dropsOf({ world, team }: Fight, target: Actor): readonly ActorKind[] {
    if (world.state.tick < this.nextTick) return [];
    const drops = lootOf(world, target.kind as EnemyKind);
    this.nextTick = world.state.tick + drops.length * (team.size - 1) * GAP_TICKS_PER_PLAYER;
    return drops;
  }
}
