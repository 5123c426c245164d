import { FIELD } from '../../../shared/games/holdon/entities.ts';
import { isBlock } from '../../../shared/games/holdon/party-entities.ts';
import { distance, type Point } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { GLOW, POINTER, SPARK } from '../../render/sprites.ts';
import { afterimageArt, BLUE, blockArt, ICE_BLUE } from './art.ts';
import type { Chamber } from './chamber.ts';
import { bounce } from './sounds.ts';

const AFTERIMAGES = 4;
const AFTERIMAGE_GAP_TICKS = 2;
/** How far from a wall a block can be on the first frame after its bounce. */
const BOUNCE_PIXELS = 30;
const FADE_IN_TICKS = 12;
/** Each block rings a note of its own, and together they make a minor seventh chord. */
const BOUNCE_PITCHES = [1, 1.19, 1.5, 1.78];
const BABY_PITCH = 3;

/** The hazards, with their afterimages and the sparks that they strike from the walls. */
export class BlueBlocks {
  private readonly seen = new WeakMap<Actor, { firstTick: number; heading: Point }>();

  constructor(
    private readonly ctx: DrawContext,
    private readonly chamber: Chamber,
  ) {}

  /** Blocks are drawn as soon as they are announced, so that players can study them during the countdown. */
  draw({ view, tick }: Frame): void {
    const { layers, now } = this.ctx;
    for (const actor of view.actors.filter(isBlock)) {
      const { kind } = actor.state;
      const movingTick = Math.max(0, tick);
      const { x, y } = actor.at(movingTick);
      const soon = actor.at(movingTick + 0.01);
      const heading = { x: Math.sign(soon.x - x), y: Math.sign(soon.y - y) };
      const before = this.seen.get(actor) ?? { firstTick: tick < 0 ? now : -Infinity, heading };
      this.seen.set(actor, { firstTick: before.firstTick, heading });
      if (heading.x !== before.heading.x)
        this.showBounce(actor, { x, y }, { x: heading.x > 0 ? 0 : FIELD.width, y }, heading.x, 0);
      if (heading.y !== before.heading.y)
        this.showBounce(actor, { x, y }, { x, y: heading.y > 0 ? 0 : FIELD.height }, 0, heading.y);

      const alpha = Math.min(1, (now - before.firstTick) / FADE_IN_TICKS);
      if (tick > 0) this.drawAfterimages(actor, tick);
      this.chamber.lightTiles({ x, y }, actor.kind.shape, BLUE);
      layers.enemies.draw(blockArt(kind), x, y, { alpha });
      const pulse = 0.4 + 0.2 * Math.sin(now / 8 + 2 * kind);
      layers.enemies.draw(GLOW, x, y, { scale: 0.6, tint: ICE_BLUE, alpha: alpha * pulse, additive: true });
      if (tick < 0)
        layers.enemies.draw(POINTER, x, y, { alpha, scale: 1.3, rotation: Math.atan2(-heading.x, heading.y) });
    }
  }

  private drawAfterimages(actor: Actor, tick: number): void {
    for (let afterimage = 1; afterimage <= AFTERIMAGES; afterimage++) {
      const { x, y } = actor.at(tick - afterimage * AFTERIMAGE_GAP_TICKS);
      const alpha = 0.5 * (1 - afterimage / (AFTERIMAGES + 1)) ** 2;
      this.ctx.layers.background.draw(afterimageArt(actor.state.kind), x, y, { tint: BLUE, alpha, additive: true });
    }
  }

  private showBounce(actor: Actor, centre: Point, at: Point, awayX: number, awayY: number): void {
    const { ctx } = this;
    const { shape } = actor.kind;
    // A rewind turns a block in mid-field.
    if (distance(at, centre) > (awayX ? shape.halfWidth : shape.halfHeight) + BOUNCE_PIXELS) return;
    const spray = {
      lifeTicks: 20,
      scale: 0.6,
      endScale: 0.2,
      tint: ICE_BLUE,
      velocityX: 2 * awayX,
      velocityY: 2 * awayY,
    };
    ctx.fx.burst(SPARK, at, 12, 6, spray);
    ctx.fx.emit(GLOW, at.x, at.y, { lifeTicks: 20, scale: 1.6, endScale: 2.4, tint: BLUE, alpha: 0.7 });
    ctx.sound.play(bounce, { pitch: BOUNCE_PITCHES[actor.state.kind] ?? BABY_PITCH, pan: ctx.panAt(at) });
  }
}
