import type { Random } from '../../../math/random.ts';
import { seconds } from '../../../protocol/timing.ts';
import type { Fight } from '../../../shooter/fight/fight.ts';
import { createStageContext } from '../../../shooter/fight/waves.ts';
import type { ScriptContext } from '../../../shooter/script/context.ts';
import type { Formation } from '../../../shooter/script/formation.ts';
import type { Stage } from '../../../shooter/script/stage.ts';
import type { Script } from '../../../sim/script.ts';

/** A formation that began later than this before the sector's end would hardly be seen. */
const LAST_START_TICKS = seconds(4);
const LOOK_EVERY_TICKS = 15;

export interface Stream {
  readonly stage: Stage;
  readonly random: Random;
  readonly restTicks: number;
  readonly endTick: number;
}

/** Plays a setting's formations in a shuffled order. One that is destroyed early brings the next forward. */
export function* playFormations(
  fight: Fight,
  scripts: ScriptContext,
  { stage, random, restTicks, endTick }: Stream,
): Script {
  const { world } = fight;
  const context = { ...createStageContext(fight, scripts), hint: () => undefined };
  const formations = [...stage.opening, ...stage.approach].filter(({ troops }) => troops.length > 0);
  let deck: Formation[] = [];
  while (world.scriptTick < endTick - LAST_START_TICKS) {
    if (deck.length === 0) deck = random.shuffled(formations);
    const formation = deck.pop() as Formation;
    const isAnyLeft = (): boolean =>
      world.view.actors.some(
        ({ kind, state, isDestroyed }) =>
          !isDestroyed && state.endTick > world.scriptTick && formation.troops.some((troop) => troop.kind === kind),
      );
    for (const ticks of formation.play(context)) {
      const untilTick = world.scriptTick + ticks;
      do yield Math.min(LOOK_EVERY_TICKS, untilTick - world.scriptTick);
      while (world.scriptTick < untilTick && isAnyLeft());
    }
    yield restTicks;
  }
}
