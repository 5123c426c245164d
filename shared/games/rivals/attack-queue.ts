import type { Point } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { ANNOUNCE_TICKS } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { Task } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import { deliver } from './attacks.ts';
import { QUEUE_TICKS } from './state.ts';

export interface SentAttack {
  /** One of `queuedAttacks`. */
  readonly kind: ActorKind;
  readonly sender: Seat;
  readonly from: Point;
  readonly power: number;
  readonly variant: number;
}

/** The attacks on their way into one player's sky. Each is an actor, so that every screen can show it. */
export class AttackQueue {
  /** Oldest first. */
  private waiting: { attack: Actor; timer: Task }[] = [];
  private deliveries: Task[] = [];

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {}

  add({ kind, sender, from, power, variant }: SentAttack): void {
    const { world, seat } = this;
    const { tick } = world.state;
    // It stays on show until its first hazard starts.
    const lifeTicks = QUEUE_TICKS + ANNOUNCE_TICKS;
    const attack = world.spawn(kind, from, {
      owner: sender,
      targets: [seat],
      hp: power,
      variant,
      startTick: tick,
      lifeTicks,
    });
    const timer = world.at(tick + QUEUE_TICKS, () => {
      this.waiting.shift();
      this.deliveries = this.deliveries.filter(({ done }) => !done);
      this.deliveries.push(world.run(deliver(world, attack, sender, seat)));
    });
    this.waiting.push({ attack, timer });
  }

  /** Spends power on the oldest attacks first, and returns how much of it that took. */
  cancel(power: number): number {
    let left = power;
    while (left > 0 && this.waiting[0]) {
      const { attack, timer } = this.waiting[0];
      const spent = Math.min(left, attack.state.hp);
      left -= spent;
      this.world.setHealth(attack, attack.state.hp - spent);
      if (attack.state.hp > 0) break;
      timer.done = true;
      this.waiting.shift();
      this.world.remove(attack, this.world.state.tick);
    }
    return power - left;
  }

  /** Removes everything that rivals have sent to this sky: queued, announced or flying. */
  clearSky(tick: number): void {
    const { world, seat } = this;
    for (const task of [...this.deliveries, ...this.waiting.map(({ timer }) => timer)]) task.done = true;
    this.waiting = [];
    this.deliveries = [];
    world.cancelAims(({ targets }) => targets?.[0] === seat);
    for (const actor of world.view.actors) {
      if (actor.state.owner !== undefined && actor.existsFor(seat)) world.remove(actor, tick);
    }
    for (const volley of world.view.volleys) {
      // The rain of sudden death is one volley for all skies.
      if (volley.state.owner !== undefined && volley.existsFor(seat)) world.endVolley(volley, tick);
    }
  }
}
