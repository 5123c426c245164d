import { clamp, type Point } from '../../shared/math/geometry.ts';
import type { Actor } from '../../shared/sim/actor.ts';
import type { Art } from './art.ts';
import { GOLD, INK, lighten, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { Particle, type ParticleStyle, Particles } from './particles.ts';
import { BAND, GLOW, PUFF, RING, RING_RADIUS, SHARD, SOLID, SPARK, TWINKLE } from './sprites.ts';

/** Nothing flashes more than three times a second. */
export const MIN_FLASH_GAP_TICKS = 21;
const FLASH_TICKS = 10;
const POPUP_TICKS = 45;
const MAX_POPUPS = 24;
const FIRE = 0xff8a2b;
const STILL_PIXELS = 1e-4;
const BURST_DRAG = 0.06;
const thrown = new Particle();
const sparkGlow = new Particle().setStyle(GLOW, { lifeTicks: 7, scale: 0.45 });

export interface BannerStyle {
  readonly subtitle?: string;
  readonly colour?: number;
  readonly ticks?: number;
  /** The banner's vertical centre. By default it is in the field's upper third. */
  readonly y?: number;
}

export function between(min: number, max: number): number {
  return min + (max - min) * Math.random();
}

/** Visual effects. Start one once, and it animates by itself until it ends. */
export class Effects {
  readonly particles: Particles;
  readonly shakeOffset: Point = { x: 0, y: 0 };
  private shakePixels = 0;
  private lastFlash = { tick: -Infinity, colour: WHITE, alpha: 0 };
  private popups: (Point & { text: string; colour: number; size: number; tick: number })[] = [];
  private lastBanner: (BannerStyle & { title: string; tick: number }) | undefined;
  private readonly hits = new WeakMap<Actor, { hp: number; hitTick: number; flashTick: number }>();

  constructor(private readonly ctx: DrawContext) {
    this.particles = new Particles(ctx.layers.effects);
  }

  emit(art: Art, x: number, y: number, style: ParticleStyle): void {
    this.particles.emit(art, x, y, style);
  }

  /** Throws particles in all directions, fewer of them on a slow device. Lives and speeds vary, up to those given. */
  burst(art: Art, { x, y }: Point, count: number, speed: number, style: ParticleStyle): void {
    const { lifeTicks, velocityX, velocityY } = thrown.setStyle(art, style);
    thrown.x = x;
    thrown.y = y;
    thrown.drag = style.drag ?? BURST_DRAG;
    for (let left = Math.ceil(count * this.particles.density); left > 0; left--) {
      const angle = between(0, 2 * Math.PI);
      const velocity = speed * between(0.3, 1);
      thrown.lifeTicks = lifeTicks * between(0.6, 1);
      thrown.velocityX = Math.cos(angle) * velocity + velocityX;
      thrown.velocityY = Math.sin(angle) * velocity + velocityY;
      this.particles.add(thrown);
    }
  }

  /** `radius` is about that of the thing destroyed, and `colour` that of its debris. */
  explode(at: Point, radius = 24, colour = FIRE): void {
    const size = radius / 24;
    const reach = Math.sqrt(size);
    const smoke = { lifeTicks: 50, scale: 0.6 * size, endScale: 1.3 * size, tint: 0x1c1830, alpha: 0.5, solid: true };
    this.burst(PUFF, at, 4, 1.6 * reach, smoke);
    this.burst(PUFF, at, 7, 2.4 * size, { lifeTicks: 28, scale: 0.5 * size, endScale: 1.1 * size, tint: FIRE });
    this.burst(SHARD, at, 7 * reach, 5 * reach, { lifeTicks: 46, endScale: 0.5, spin: 0.2, tint: colour, solid: true });
    this.burst(SPARK, at, 12 * reach, 9 * reach, { lifeTicks: 24, endScale: 0.3, tint: GOLD });
    this.ring(at, radius * 2.4, lighten(colour, 0.4));
    if (!this.ctx.mayFlash) return;
    this.emit(GLOW, at.x, at.y, { lifeTicks: 12, scale: 2.2 * size, endScale: 1.4 * size, tint: 0xfff0c8 });
    this.emit(TWINKLE, at.x, at.y, { lifeTicks: 9, scale: 2.4 * reach, endScale: 0.8, rotation: between(-0.4, 0.4) });
  }

  /** A small burst, for a shot that hits or a bullet that is grazed. */
  spark(at: Point, colour = GOLD, count = 4): void {
    sparkGlow.x = at.x;
    sparkGlow.y = at.y;
    sparkGlow.tint = colour;
    this.particles.add(sparkGlow);
    this.burst(SPARK, at, count, 5, { lifeTicks: 13, scale: 0.6, endScale: 0.2, tint: lighten(colour, 0.5) });
  }

  ring({ x, y }: Point, radius: number, colour = WHITE, lifeTicks = 22): void {
    const endScale = radius / RING_RADIUS;
    this.emit(RING, x, y, { lifeTicks, scale: endScale / 5, endScale, tint: colour, alpha: 0.8 });
  }

  /** A short text, such as a score, that appears and floats up. */
  popup({ x, y }: Point, text: string, colour = GOLD, size = 18): void {
    if (this.popups.length < MAX_POPUPS) this.popups.push({ x, y, text, colour, size, tick: this.ctx.now });
  }

  /** Shows a headline across the field, in place of any earlier one. */
  banner(title: string, style: BannerStyle = {}): void {
    this.lastBanner = { ...style, title, tick: this.ctx.now };
  }

  shake(pixels: number): void {
    if (this.ctx.mayShake) this.shakePixels = Math.max(this.shakePixels, pixels);
  }

  /** Flashes the whole field. */
  flash(colour = WHITE, alpha = 0.3): void {
    const { now, mayFlash } = this.ctx;
    if (mayFlash && now - this.lastFlash.tick >= MIN_FLASH_GAP_TICKS) this.lastFlash = { tick: now, colour, alpha };
  }

  /** A sprite's `flash`, from the actor's loss of health. Under steady fire it glows, and does not strobe. */
  hitFlash(actor: Actor): number {
    const { now, mayFlash } = this.ctx;
    const { hp } = actor.state;
    let hit = this.hits.get(actor);
    if (!hit) {
      hit = { hp, hitTick: -Infinity, flashTick: -Infinity };
      this.hits.set(actor, hit);
    }
    if (hp < hit.hp) {
      if (now - hit.hitTick >= MIN_FLASH_GAP_TICKS) hit.flashTick = now;
      hit.hitTick = now;
    }
    hit.hp = hp;
    const afterglow = 0.16 * clamp(1 - (now - hit.hitTick - MIN_FLASH_GAP_TICKS) / FLASH_TICKS, 0, 1);
    return Math.max(afterglow, mayFlash ? 0.85 * (1 - (now - hit.flashTick) / FLASH_TICKS) : 0);
  }

  draw(): void {
    const { now, elapsedTicks, layers, field } = this.ctx;
    this.particles.draw(elapsedTicks);
    this.drawPops();
    this.drawBanner();

    const alpha = this.lastFlash.alpha * (1 - (now - this.lastFlash.tick) / FLASH_TICKS);
    if (alpha > 0) {
      const light = { tint: this.lastFlash.colour, alpha, additive: true };
      layers.effects.stretch(SOLID, -20, -20, field.width + 40, field.height + 40, light);
    }

    this.shakePixels *= 0.86 ** elapsedTicks;
    // It would never reach 0 by itself, and a fraction is allocated for each layer that is painted with it.
    const isStill = this.shakePixels < STILL_PIXELS;
    this.shakeOffset.x = isStill ? 0 : this.shakePixels * Math.sin(now * 1.3);
    this.shakeOffset.y = isStill ? 0 : this.shakePixels * Math.cos(now * 1.7);
  }

  private drawPops(): void {
    if (this.popups.length === 0) return;
    const { ctx } = this;
    this.popups = this.popups.filter((pop) => ctx.now - pop.tick < POPUP_TICKS);
    for (const { x, y, text, colour, size: wantedSize, tick } of this.popups) {
      const size = ctx.legible(wantedSize);
      const age = (ctx.now - tick) / POPUP_TICKS;
      const style = { size, colour, scale: 1 + Math.max(0, 0.6 - 4 * age), alpha: 3 - 3 * age };
      const margin = ctx.measure(text, size) / 2 + 4;
      const shownX = clamp(x, ctx.croppedLeft + margin, ctx.field.width - margin);
      ctx.write(
        text,
        shownX,
        Math.max(size, y - 34 * age * (2 - age)),
        { ...style, align: 'centre' },
        ctx.layers.effects,
      );
    }
  }

  /** Banners are drawn below enemy bullets, which nothing may hide. */
  private drawBanner(): void {
    if (!this.lastBanner) return;
    const { ctx } = this;
    const { width, height } = ctx.field;
    const { title, subtitle, tick, colour = GOLD, ticks = 150, y = height * 0.3 } = this.lastBanner;
    const alpha = Math.min(1, (ctx.now - tick) / 12, (tick + ticks - ctx.now) / 20);
    if (alpha <= 0) return;
    const layer = ctx.layers.effects;
    const maxWidth = width - 40;
    const subtitleHeight = subtitle ? ctx.measureLines(subtitle, 16, maxWidth) + 4 : 0;
    const bandHeight = 56 + subtitleHeight;
    const top = y - bandHeight / 2;
    layer.stretch(BAND, 0, top, width, bandHeight, { tint: INK, alpha: 0.7 * alpha });
    for (const edge of [top, top + bandHeight]) {
      layer.stretch(BAND, (width * (1 - alpha)) / 2, edge - 1, width * alpha, 2, { tint: colour, alpha });
    }
    const slide = ctx.mayShake ? 60 * (1 - alpha) ** 2 : 0;
    const style = { align: 'centre', alpha, maxWidth } as const;
    ctx.write(title, width / 2 - slide, top + 28, { ...style, size: Math.max(32, ctx.legible(0) + 12), colour }, layer);
    if (subtitle)
      ctx.writeLines(subtitle, width / 2 + slide, top + 48 + subtitleHeight / 2, { ...style, size: 16 }, layer);
  }
}
