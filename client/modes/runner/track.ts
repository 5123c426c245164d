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
} from '../../../shared/modes/runner/cast.ts';
import type { Figure } from '../../../shared/sim/figure.ts';
import type { Frame } from '../../net/frame.ts';
import type { Art } from '../../render/art.ts';
import { GOLD } from '../../render/colours.ts';
import { between } from '../../render/effects.ts';
import type { Kit } from '../../render/kit.ts';
import { Drift, scrollRow } from '../../render/scenery.ts';
import { GLOW, PUFF } from '../../render/sprites.ts';
import { FINISH_GATE, FIREFLY, ROWS, SKY } from './landscape-art.ts';
import { CHARGER, EMBER, MELON, PILLARS, RIND, WARNING } from './obstacle-art.ts';
import { DUST, drawShadow } from './runners.ts';
import { snort } from './sounds.ts';

const WARNING_TICKS = 30;

/** The landscape, the obstacles and the finish line. */
export class Track {
  private readonly fireflies: Drift;
  private readonly heard = new WeakSet<Figure>();
  private emberTick = 0;

  constructor(private readonly kit: Kit) {
    this.fireflies = new Drift(kit, { arts: [FIREFLY], count: 26, depths: [0.45, 0.9], style: { additive: true } });
    kit.layers.enemies.preload(...MELON, ...CHARGER, ...PILLARS);
  }

  draw(frame: Frame): void {
    const { kit } = this;
    const layer = kit.layers.background;
    const moved = -scrollAt(frame.tick);
    layer.stretch(SKY, 0, 0, FIELD.width, FIELD.height);
    for (const { tile, top, speed } of ROWS) scrollRow(kit, tile, moved * speed, top);
    this.fireflies.draw(moved, 12 * Math.sin(kit.now / 90));
    const finishX = RUNNER_X + scrollAt(frame.scene.state.limitTick) + moved;
    if (finishX < FIELD.width + FINISH_GATE.width) layer.draw(FINISH_GATE, finishX, FIELD.height / 2);

    for (const figure of frame.scene.figures) {
      if (figure.kind === charger) this.warnOf(figure, frame);
      if (figure.isLive(frame.tick)) this.drawObstacle(figure, frame);
    }
  }

  private drawObstacle(figure: Figure, { tick, own }: Frame): void {
    const { layers } = this.kit;
    const kind = obstacleOf(figure);
    const { x, y } = figure.at(tick);
    if (kind === pillar) {
      layers.background.draw(GLOW, x, kind.size.height, { scale: 2, tint: GOLD, alpha: 0.3, additive: true });
      layers.enemies.draw(PILLARS[figure.actor.variant] as Art, x, y);
      return;
    }
    // A melon that has hit you is in pieces.
    if (kind === melon && own && figure.isTakenBy(own.seat)) return;
    const [frames, ticksPerFrame] = kind === melon ? [MELON, 4] : [CHARGER, 2.5];
    const picture = frames[Math.floor((tick - figure.startTick) / ticksPerFrame) % frames.length] as Art;
    drawShadow(this.kit, x, kind.size.width / 70, 0.9);
    if (kind === melon) layers.enemies.draw(GLOW, x, y, { scale: 1.9, tint: RIND, alpha: 0.4, additive: true });
    else this.trailFire(x, tick);
    layers.enemies.draw(picture, x, GROUND_Y - kind.size.height / 2);
  }

  private trailFire(x: number, tick: number): void {
    const { fx, now } = this.kit;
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
  private warnOf(figure: Figure, { tick, scene }: Frame): void {
    const ticksAway = figure.startTick - tick;
    if (ticksAway > WARNING_TICKS || ticksAway < -6 || scene.state.outcome) return;
    if (!this.heard.has(figure)) this.kit.sound.play(snort, { pan: 0.6 });
    this.heard.add(figure);
    const alpha = Math.min(1, (WARNING_TICKS - ticksAway) / 4, (ticksAway + 6) / 6);
    this.kit.layers.bullets.draw(WARNING, FIELD.width - 36, GROUND_Y - 62, { alpha, scale: 1.15 });
  }
}
