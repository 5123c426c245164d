import {
  charger,
  FIELD,
  GROUND_Y,
  melon,
  obstacleOf,
  paceAt,
  pillar,
  RUNNER_X,
  scrollAt,
} from '../../../shared/games/runner/entities.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import type { Art } from '../../render/art.ts';
import { GOLD } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { between } from '../../render/effects.ts';
import { soleShip } from '../../render/own-ships.ts';
import { Parallax, scrollRow } from '../../render/scenery.ts';
import { GLOW, PUFF } from '../../render/sprites.ts';
import { FINISH_GATE, FIREFLY, ROWS, SKY } from './landscape-art.ts';
import { CHARGER, EMBER, MELON, PILLARS, RIND, WARNING } from './obstacle-art.ts';
import { DUST, drawShadow } from './runners.ts';
import { snort } from './sounds.ts';

const WARNING_TICKS = 30;

/** The landscape, the obstacles and the finish line. */
export class CourseLayer {
  private readonly fireflies: Parallax;
  private readonly heard = new WeakSet<Actor>();
  private emberTick = 0;

  constructor(private readonly ctx: DrawContext) {
    this.fireflies = new Parallax(ctx, { arts: [FIREFLY], count: 26, depths: [0.45, 0.9], style: { additive: true } });
    ctx.layers.enemies.preload(...MELON, ...CHARGER, ...PILLARS);
  }

  draw(frame: Frame): void {
    const { ctx } = this;
    const layer = ctx.layers.background;
    const moved = -scrollAt(frame.tick);
    layer.stretch(SKY, 0, 0, FIELD.width, FIELD.height);
    for (const { tile, top, speed } of ROWS) scrollRow(ctx, tile, moved * speed, top);
    this.fireflies.draw(moved, 12 * Math.sin(ctx.now / 90));
    const finishX = RUNNER_X + scrollAt(frame.view.state.limitTick) + moved;
    if (finishX < FIELD.width + FINISH_GATE.width) layer.draw(FINISH_GATE, finishX, FIELD.height / 2);

    for (const actor of frame.view.actors) {
      if (actor.kind === charger) this.warnOf(actor, frame);
      if (actor.kind.harmful && actor.isLive(frame.tick)) this.drawObstacle(actor, frame);
    }
  }

  private drawObstacle(actor: Actor, frame: Frame): void {
    const { tick } = frame;
    const own = soleShip(frame);
    const { layers } = this.ctx;
    const kind = obstacleOf(actor);
    const { x, y } = actor.at(tick);
    // What you dropped cannot hurt you.
    const alpha = own && actor.state.owner === own.seat.index ? 0.55 : 1;
    if (kind === pillar) {
      layers.background.draw(GLOW, x, kind.size.height, { scale: 2, tint: GOLD, alpha: 0.3, additive: true });
      layers.enemies.draw(PILLARS[actor.state.variant] as Art, x, y, { alpha });
      return;
    }
    // A melon that has hit you is in pieces.
    if (kind === melon && own && actor.isTakenBy(own.seat)) return;
    const [frames, ticksPerFrame] = kind === melon ? [MELON, 4] : [CHARGER, 2.5];
    const picture = frames[Math.floor((tick - actor.startTick) / ticksPerFrame) % frames.length] as Art;
    drawShadow(this.ctx, x, kind.size.width / 70, 0.9);
    if (kind === melon) layers.enemies.draw(GLOW, x, y, { scale: 1.9, tint: RIND, alpha: 0.4, additive: true });
    else this.trailFire(x, tick);
    layers.enemies.draw(picture, x, GROUND_Y - kind.size.height / 2, { alpha });
  }

  private trailFire(x: number, tick: number): void {
    const { fx, now } = this.ctx;
    if (now - this.emberTick < 1.5 / fx.particles.density) return;
    this.emberTick = now;
    const drift = { lifeTicks: 26, velocityX: -paceAt(tick), velocityY: between(-1.6, -0.3) };
    fx.emit(GLOW, x + between(0, 50), GROUND_Y - between(105, 150), {
      ...drift,
      scale: 0.25,
      endScale: 0.1,
      tint: EMBER,
    });
    fx.emit(PUFF, x + 60, GROUND_Y - 6, { ...drift, scale: 0.5, endScale: 1.3, tint: DUST, alpha: 0.4, solid: true });
  }

  /** A charger gives less time than the others, so it is heard and signalled first. */
  private warnOf(actor: Actor, { tick, view }: Frame): void {
    const ticksAway = actor.startTick - tick;
    if (ticksAway > WARNING_TICKS || ticksAway < -6 || view.state.outcome) return;
    if (!this.heard.has(actor)) this.ctx.sound.play(snort, { pan: 0.6 });
    this.heard.add(actor);
    const alpha = Math.min(1, (WARNING_TICKS - ticksAway) / 4, (ticksAway + 6) / 6);
    this.ctx.layers.bullets.draw(WARNING, FIELD.width - 36, GROUND_Y - 62, { alpha, scale: 1.15 });
  }
}
