import type { Random } from '../../../math/random.ts';
import { seconds } from '../../../protocol/timing.ts';
import type { Formation, StageContext } from '../../../shooter/script/formation.ts';
import type { Stage } from '../../../shooter/script/stage.ts';
import { formationsOf } from '../../../shooter/stages/index.ts';
import type { Script } from '../../../sim/script.ts';
import type { World } from '../../../sim/world.ts';

/** A formation that began later than this before the sector's end would hardly be seen. */
const LAST_START_TICKS = seconds(4);
/** No formation starts while there are more than this. It bounds what a player has to download. */
const CROWDED_ENEMIES = 12;
const LOOK_EVERY_TICKS = 30;
/** Weaker enemies count as having this much health. */
const SMALL_HP = 40;

export interface Stream {
  readonly stage: Stage;
  readonly random: Random;
  readonly restTicks: number;
  readonly endTick: number;
}

/** Plays a setting's formations in a shuffled order. One that is destroyed early brings the next forward. */
export function* playFormations(
  world: World,
  context: StageContext,
  { stage, random, restTicks, endTick }: Stream,
): Script {
  const formations = formationsOf(stage);
  let deck: Formation[] = [];
  while (world.scriptTick < endTick - LAST_START_TICKS) {
    if (countEnemies(world) > CROWDED_ENEMIES) {
      yield LOOK_EVERY_TICKS;
      continue;
    }
    if (deck.length === 0) deck = random.shuffled(formations);
    const formation = deck.pop() as Formation;
    for (const ticks of formation.play(context)) {
      const untilTick = world.scriptTick + ticks;
      do yield Math.min(LOOK_EVERY_TICKS, untilTick - world.scriptTick);
      while (world.scriptTick < untilTick && !isBeaten(world, formation));
    }
    yield restTicks;
  }
}

function countEnemies({ view, scriptTick }: World): number {
  return view.actors.filter((actor) => actor.kind.harmful && actor.isLive(scriptTick)).length;
}

/** The next enemies take more than a second to arrive, so a formation counts as beaten while its last are still there. */
function isBeaten({ view, scriptTick }: World, { troops }: Formation): boolean {
  let strength = 0;
  for (const { kind, state } of view.actors) {
    if (state.endTick <= scriptTick || !troops.some((troop) => troop.kind === kind)) continue;
    strength += (Math.max(kind.hp, SMALL_HP) * state.hp) / state.maxHp;
  }
  return strength <= 2 * SMALL_HP;
}
