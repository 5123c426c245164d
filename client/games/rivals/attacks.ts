import { isQueuedAttack, queuedAttacks } from '../../../shared/games/rivals/entities.ts';
import { QUEUE_TICKS, RivalsEvent } from '../../../shared/games/rivals/state.ts';
import { clamp, lerp, type Point } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import type { Art } from '../../render/art.ts';
import { DANGER, INK, lighten, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { Area } from '../../render/quad-renderer.ts';
import { GLOW, RING, SHARD, SOLID, SPARK, TWINKLE } from '../../render/sprites.ts';
import { TOKENS } from './icons.ts';
import { SMALL_TEXT } from './layout.ts';
import type { Skies, Sky } from './sky.ts';
import { sounds } from './sounds.ts';

const GATHER_TICKS = 14;
const FLIGHT_TICKS = 30;
const ARRIVAL_TICKS = GATHER_TICKS + FLIGHT_TICKS;
const TRAIL_LENGTH = 22;
const BITE_TICKS = 10;
/** A narrower sky has no room for names in its queue. */
const MIN_NAMED_WIDTH = 190;

interface Attack {
  readonly actor: Actor;
  readonly sender: Sky;
  readonly target: Sky;
  /** In frame time. */
  readonly seenTick: number;
  /** The explosions that it gathers from, in the sender's sky. */
  readonly sources: readonly Point[];
  power: number;
  /** Its place in the queue, which eases towards a whole number. */
  place: number | undefined;
  hasArrived: boolean;
}

/** Cancelling power on its way from a chain to the queue of the same sky. */
interface Bite {
  readonly sky: Sky;
  readonly from: Point;
  readonly tick: number;
}

/** Each attack, from the chain that it gathers from, across the screen, to its place in its target's queue. */
export class Attacks {
  private readonly seen = new WeakSet<Actor>();
  private attacks: Attack[] = [];
  private bites: Bite[] = [];

  constructor(
    private readonly ctx: DrawContext,
    private readonly skies: Skies,
  ) {}

  draw(frame: Frame): void {
    const { ctx } = this;
    for (const actor of frame.view.actors) if (isQueuedAttack(actor) && !this.seen.has(actor)) this.add(actor, frame);
    for (const event of frame.events) {
      const sky = this.skies.get(event.seat);
      if (sky && event.type === RivalsEvent.cancel) this.bites.push({ sky, from: event, tick: ctx.now });
    }
    this.bites = this.bites.filter((bite) => this.drawBite(bite));
    this.attacks = this.attacks.filter((attack) => this.update(attack, frame.tick));
    for (const sky of this.skies.values()) {
      const queue = this.attacks.filter(({ target }) => target === sky);
      for (const [index, attack] of queue.entries()) {
        attack.place = lerp(index, attack.place ?? index, 0.8 ** ctx.elapsedTicks);
        if (sky.area) this.drawAttack(attack, sky.area, queue.length, frame);
      }
    }
  }

  private add(actor: Actor, { tick, ownShips }: Frame): void {
    const { ctx } = this;
    this.seen.add(actor);
    const sender = this.skies.get(actor.state.owner ?? -1);
    const target = [...this.skies.values()].find(({ seat }) => actor.existsFor(seat));
    if (!sender || !target || tick >= actor.state.endTick) return;
    // One from before a jump in time is already in its queue.
    const hasArrived = tick - actor.startTick > 1.5 * ARRIVAL_TICKS;
    const seenTick = hasArrived ? ctx.now - ARRIVAL_TICKS : ctx.now;
    const sources = actor.kind === queuedAttacks.chain ? [...sender.chains.points] : [];
    this.attacks.push({
      actor,
      sender,
      target,
      seenTick,
      sources,
      power: actor.state.hp,
      place: undefined,
      hasArrived,
    });
    const isHeard = sender.ship.own || ownShips.length === 0;
    if (!hasArrived && isHeard) ctx.sound.play(sounds.send, { volume: sender.ship.own ? 1 : 0.4 });
  }

  /** Shows what has been cancelled, and returns whether the attack is still on show. */
  private update(attack: Attack, tick: number): boolean {
    const { fx, sound } = this.ctx;
    const { actor, sender, target } = attack;
    const { hp, endTick } = actor.state;
    const isOver = hp <= 0 || tick >= endTick;
    const lost = attack.power - hp;
    attack.power = hp;
    if (!target.area || (lost <= 0 && !isOver)) return !isOver;
    const count = this.attacks.filter((other) => other.target === target).length;
    const { x, y, size } = this.slotOf(target.area, attack.place ?? 0, count);
    const tint = sender.colour;
    fx.burst(lost > 0 ? SHARD : SPARK, { x, y }, size / 3, size / 6, {
      lifeTicks: 30,
      scale: size / 30,
      endScale: 0.2,
      tint,
      solid: lost > 0,
    });
    fx.ring({ x, y }, 1.3 * size, lost > 0 ? WHITE : tint);
    if (lost > 0 && target.isLarge)
      fx.popup({ x, y: y + 2.2 * size }, hp > 0 ? `−${lost}` : this.ctx.text('blocked'), WHITE, 16);
    if (lost > 0 && target.ship.own) sound.play(sounds.cancel, { pitch: hp > 0 ? 1 : 1.5 });
    return !isOver;
  }

  /** The centre of a queued attack's token, the token's size, and the width of the token and its name. */
  private slotOf(area: Area, place: number, count: number): Point & { size: number; step: number } {
    const size = clamp(area.width / 12, 18, 34);
    const wanted = area.width >= MIN_NAMED_WIDTH ? Math.max(3.8 * size, 100) : size;
    const step = Math.min(wanted, (area.width - 6) / count);
    return { x: area.x + 3 + size / 2 + place * step, y: area.y + 3 + size / 2, size, step };
  }

  private drawAttack(attack: Attack, area: Area, count: number, frame: Frame): void {
    const { ctx } = this;
    const { actor, sender, target } = attack;
    const slot = this.slotOf(area, attack.place ?? 0, count);
    const age = ctx.now - attack.seenTick;
    if (age < ARRIVAL_TICKS) {
      this.drawFlight(attack, slot, age, frame.ownShips.length === 0 || sender.ship.own || target.ship.own);
      return;
    }
    const tint = sender.colour;
    if (!attack.hasArrived) {
      attack.hasArrived = true;
      ctx.fx.ring(slot, 2.2 * slot.size, tint);
      ctx.fx.burst(SPARK, slot, 8, slot.size / 5, { lifeTicks: 18, scale: 0.7, tint });
      if (target.ship.own) ctx.sound.play(sounds.incoming, { pitch: actor.kind === queuedAttacks.chain ? 1 : 0.75 });
      else if (sender.ship.own) {
        target.pane.fx.flash(tint, 0.35);
        ctx.sound.play(sounds.delivered, { pan: ctx.panAt(slot) });
      }
    }

    const layer = ctx.layers.effects;
    const { x, y, size, step } = slot;
    const timeLeft = 1 - (frame.tick - actor.startTick) / QUEUE_TICKS;
    if (step > 1.9 * size) {
      const width = step - size / 2 - 3;
      const textSize = size > 28 ? 14 : SMALL_TEXT;
      const style = { size: textSize, colour: lighten(tint, 0.4), maxWidth: width - size / 2 - 4 };
      // Under the enemies, which a name must not hide.
      const below = ctx.layers.pickups;
      below.stretch(SOLID, x, y - 0.4 * size, width, 0.8 * size, { tint: timeLeft > 0 ? INK : 0x801428, alpha: 0.8 });
      below.stretch(SOLID, x, y + 0.4 * size - 2, width * clamp(timeLeft, 0, 1), 3, { tint });
      ctx.write(sender.seat.name, x + size / 2 + 2, y - 1, style, below);
    }
    // Once it can no longer be cancelled, a ring closes in on it.
    const closing = 1 - ((ctx.now / 24) % 1);
    if (timeLeft <= 0)
      layer.draw(RING, x, y, { scale: (size / 112) * (1 + closing), tint: DANGER, alpha: 1.2 - closing });
    this.drawToken(attack, slot, size * (1 + Math.max(0, 0.5 - (age - ARRIVAL_TICKS) / 16)), true);
  }

  /** An attack between two other players is drawn small, and under your own sky's ships. */
  private drawFlight(attack: Attack, to: Point, age: number, isProminent: boolean): void {
    const { ctx } = this;
    const { actor, sender, power } = attack;
    const tint = sender.colour;
    const from = sender.toPicture(actor.at(actor.startTick)) ?? { x: ctx.field.width / 2, y: ctx.field.height + 30 };
    const size = isProminent ? Math.min(1, ctx.field.height / 560) * (30 + 1.3 * power) : 13;
    const layer = isProminent ? ctx.layers.effects : ctx.layers.pickups;
    const gathered = Math.min(1, age / GATHER_TICKS);
    for (const source of gathered < 1 && sender.isLarge ? attack.sources : []) {
      const start = sender.toPicture(source) ?? from;
      const x = lerp(start.x, from.x, gathered ** 2);
      const y = lerp(start.y, from.y, gathered ** 2);
      layer.draw(GLOW, x, y, { scale: 0.7, tint, additive: true });
      layer.draw(TWINKLE, x, y, { scale: 0.45, tint: lighten(tint, 0.5), additive: true });
    }

    const bow = 0.25 * Math.abs(to.x - from.x);
    const pointAt = (ticks: number): Point => {
      const time = clamp((ticks - GATHER_TICKS) / FLIGHT_TICKS, 0, 1);
      const share = time * time * (3 - 2 * time);
      const y = lerp(from.y, to.y, share) + bow * Math.sin(Math.PI * share) * (1 - share);
      return { x: lerp(from.x, to.x, share), y };
    };
    for (let back = TRAIL_LENGTH; back >= 0; back--) {
      const { x, y } = pointAt(age - 0.45 * back);
      const fade = 1 - back / (TRAIL_LENGTH + 1);
      const alpha = fade * gathered ** 2 * (age < GATHER_TICKS + 0.45 * back && back > 0 ? 0 : 0.7);
      layer.draw(GLOW, x, y, { scale: (size / 26) * (0.3 + 0.7 * fade), tint, alpha, additive: true });
    }
    if (isProminent) this.drawToken(attack, pointAt(age), size * gathered, gathered === 1);
  }

  private drawToken({ actor, sender, power }: Attack, { x, y }: Point, size: number, hasNumber: boolean): void {
    const { ctx } = this;
    const layer = ctx.layers.effects;
    const rotation = actor.kind === queuedAttacks.chain ? 0 : ctx.now / 20;
    layer.draw(tokenOf(actor), x, y, { scale: size / 27, rotation, tint: sender.colour });
    if (hasNumber) ctx.write(String(power), x, y, { size: size > 28 ? 16 : SMALL_TEXT, align: 'centre' }, layer);
  }

  /** Returns whether it is still on show. */
  private drawBite({ sky, from, tick }: Bite): boolean {
    const { ctx } = this;
    const start = sky.toPicture(from);
    const alpha = 1 - (ctx.now - tick) / (2 * BITE_TICKS);
    if (!start || !sky.area || alpha <= 0) return false;
    const end = this.slotOf(sky.area, 0, 1);
    const head = Math.min(1, (ctx.now - tick) / (BITE_TICKS / 2));
    const rotation = Math.atan2(end.y - start.y, end.x - start.x);
    for (let share = head; share > 1 - alpha; share -= 0.06) {
      const style = { rotation, scale: (end.size / 16) * share, tint: lighten(sky.colour, 0.5), alpha, additive: true };
      ctx.layers.effects.draw(SPARK, lerp(start.x, end.x, share), lerp(start.y, end.y, share), style);
    }
    return true;
  }
}

function tokenOf({ kind }: Actor): Art {
  if (kind === queuedAttacks.chain) return TOKENS.chain;
  return kind === queuedAttacks.return ? TOKENS.return : TOKENS.signature;
}
