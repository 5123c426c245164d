import { distance, type Point } from '../../math/geometry.ts';
import { seconds, TICKS_PER_SECOND } from '../../protocol/timing.ts';
import type { Script, Task } from '../../sim/script.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import { MIDDLE_X } from '../field.ts';
import { STAGE_IDS } from '../ids.ts';
import { hover, type Route, ticksOf } from '../routes.ts';
import { cycle, type ScriptContext } from '../script/context.ts';
import type { Troop } from '../script/stage.ts';
import { SIDES } from '../sides.ts';
import { RAIDERS } from '../stages/raiders.ts';
import type { Fight } from './fight.ts';
import { teamState } from './state.ts';

/** A pair of raiders comes for each this many seconds flown by the players after the first: every 6 s for eight. */
const PLAYER_SECONDS_PER_RAID = 42;
const MAX_STAY_SECONDS = 7;
const MIN_STAY_SECONDS = 1.5;
const TRAVEL_TICKS = ticksOf(hover(0, 0, 0));
/** From the field's middle. They are too far apart for one ship to fire at both. */
const POSTS: readonly Point[] = [
  { x: 205, y: 190 },
  { x: 175, y: 120 },
];
const CROWD_SIZE = 3;
const CROWD_PIXELS = 56;

/**
 * A team covers the whole field with its fire, and shoots most of a wave down before it has fired. So raiders join the
 * waves on both flanks at once, more often for a larger team, and leave when the waves do.
 */
export class Raids {
  private wavesEndTick = 0;
  private playerSeconds = PLAYER_SECONDS_PER_RAID / 2;
  private count = 0;
  private task: Task | undefined;

  constructor(
    private readonly fight: Fight,
    private readonly scriptContext: ScriptContext,
    private readonly spawn: (troop: Troop, route: Route) => void,
  ) {}

  /** An armed enemy is sent, and will be gone after this long. */
  escort(ticks: number): void {
    const { world, tuning } = this.fight;
    this.wavesEndTick = Math.max(this.wavesEndTick, world.scriptTick + ticks);
    if (tuning.hasRaiders && (this.task?.done ?? true)) this.task = this.scriptContext.run(this.raid());
  }

  private *raid(): Script {
    const { world, team } = this.fight;
    for (; world.scriptTick < this.wavesEndTick; yield seconds(1)) {
      this.playerSeconds = Math.min(PLAYER_SECONDS_PER_RAID, this.playerSeconds + team.size - 1);
      const staySeconds = (this.wavesEndTick - world.scriptTick - TRAVEL_TICKS) / TICKS_PER_SECOND;
      if (this.playerSeconds < PLAYER_SECONDS_PER_RAID || staySeconds < MIN_STAY_SECONDS) continue;
      this.playerSeconds = 0;
      const troop = RAIDERS[STAGE_IDS[teamState.of(world.state).stage - 1] ?? 'dawn'];
      const { x, y } = cycle(POSTS, this.count++);
      for (const side of SIDES)
        this.spawn(troop, hover(MIDDLE_X + side * x, y, Math.min(MAX_STAY_SECONDS, staySeconds)));
    }
  }
}

/** The ship with the most others close by, if that makes a crowd. */
export function crowdOf({ seats }: WorldView): Point | undefined {
  const ships = seats.filter(isOnField);
  const sizes = ships.map((ship) => ships.filter((other) => distance(ship, other) <= CROWD_PIXELS).length);
  const largest = Math.max(...sizes);
  return largest >= CROWD_SIZE ? ships[sizes.indexOf(largest)] : undefined;
}
