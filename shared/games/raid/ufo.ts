import type { Point } from '../../math/geometry.ts';
import { DOWN } from '../../math/trig.ts';
import type { Pattern } from '../../motion/pattern.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { Script } from '../../sim/script.ts';
import type { SpawnOptions, World } from '../../sim/world.ts';
import { bomb, bomber, diver, FIELD, MUZZLE, spinner, sporeRing } from './entities.ts';

const BOMBER_DESCENT_TICKS = 251;
const BOMBER_CLIMB_TICKS = 352;
const DIVE_TICKS = 333;
/** Without extra health, a team would shoot every UFO down as it enters. */
const HP_PER_EXTRA_PLAYER = 0.35;

/** A UFO crosses the field again and again until it is shot down. Each pass is an actor, and they share one health. */
export class Ufo {
  /** The newest is last. The one before may still be on the field, since passes are announced ahead. */
  private passes: Actor[] = [];

  constructor(
    private readonly world: World,
    private readonly kind: ActorKind,
  ) {
    world.run(this.fly());
    if (kind === bomber) world.run(this.fireEvery(50, bomb));
    if (kind === spinner) world.run(this.fireEvery(200, sporeRing));
  }

  get isDestroyed(): boolean {
    return this.passes.some((pass) => pass.isDestroyed);
  }

  /** Copies the damage from one pass to the other. */
  shareDamage(hit: Actor, tick: number): void {
    if (!this.passes.includes(hit)) return;
    for (const pass of this.passes) {
      this.world.setHealth(pass, hit.state.hp);
      if (hit.isDestroyed) this.world.remove(pass, tick);
    }
  }

  private *fly(): Script {
    while (!this.isDestroyed) {
      const pass = this.kind === bomber ? this.bombingRun() : this.kind === spinner ? this.drift() : this.dive();
      yield pass.state.endTick - this.world.scriptTick;
    }
  }

  private *fireEvery(ticks: number, pattern: Pattern): Script {
    for (yield ticks; !this.isDestroyed; yield ticks) {
      this.world.fire(this.passes.at(-1) as Actor, pattern, DOWN, { offset: MUZZLE });
    }
  }

  private bombingRun(): Actor {
    const start = this.entryPoint(-50);
    const pass = this.enter(start, { lifeTicks: BOMBER_DESCENT_TICKS + BOMBER_CLIMB_TICKS });
    const lowestY = start.y + BOMBER_DESCENT_TICKS;
    this.world.move(pass, { x: start.x, y: lowestY }, BOMBER_DESCENT_TICKS);
    this.world.move(pass, { x: start.x, y: lowestY - BOMBER_CLIMB_TICKS }, BOMBER_CLIMB_TICKS);
    return pass;
  }

  private drift(): Actor {
    const variant = this.world.random.pick([-1, 1]);
    return this.enter(this.entryPoint(-100), { variant, lifeTicks: FIELD.height + 100 + 1 });
  }

  private dive(): Actor {
    const { halfWidth, halfHeight } = diver.shape;
    const start = this.entryPoint(-70);
    const target = this.world.nextTarget();
    const velocityX = (target.x - start.x) / DIVE_TICKS;
    const velocityY = (target.y - start.y) / DIVE_TICKS;
    const toSide = (velocityX < 0 ? target.x : FIELD.width - target.x) + halfWidth;
    const toBottom = FIELD.height + halfHeight - target.y;
    const exitTicks = Math.ceil(Math.min(toSide / Math.abs(velocityX), toBottom / velocityY));

    const pass = this.enter(start, { lifeTicks: DIVE_TICKS + exitTicks });
    this.world.move(pass, target, DIVE_TICKS);
    this.world.move(pass, { x: target.x + velocityX * exitTicks, y: target.y + velocityY * exitTicks }, exitTicks);
    return pass;
  }

  private entryPoint(topEdge: number): Point {
    const { halfWidth, halfHeight } = this.kind.shape;
    return { x: this.world.random.int(halfWidth, FIELD.width - halfWidth), y: topEdge + halfHeight };
  }

  private enter(at: Point, options: SpawnOptions): Actor {
    const last = this.passes.at(-1);
    const hp = last?.state.maxHp ?? Math.round(this.kind.hp * (1 + (this.world.playerCount - 1) * HP_PER_EXTRA_PLAYER));
    const pass = this.world.spawn(this.kind, at, { ...options, hp });
    if (last) this.world.setHealth(pass, last.state.hp);
    this.passes = last ? [last, pass] : [pass];
    return pass;
  }
}
