import { lerp } from '../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../shared/net/frame.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { GRAZE_RADIUS, HIT_BOX } from '../../shared/shooter/field.ts';
import { isOnField } from '../../shared/sim/world-view.ts';
import { type Art, art } from '../render/art.ts';
import { DANGER, INK, WHITE } from '../render/colours.ts';
import type { DrawContext } from '../render/draw-context.ts';
import { fill, line, oval, radially, star } from '../render/paint.ts';
import { Sprite } from '../render/sprite-layer.ts';

/** A dark diamond, unlike any bullet. Its white dot is exactly what can be hit. */
const CORE_MARK: Art = art(18, 18, (brush) => {
  fill(brush, star(2, 6.5, 6.5), INK);
  line(brush, star(2, 5.6, 5.6), DANGER, 1.2);
  fill(brush, oval(0, 0, HIT_BOX.radius), WHITE);
});

/** It marks the reach of a graze. */
const RETICLE: Art = art(56, 56, (brush) => {
  line(brush, oval(0, 0, GRAZE_RADIUS), WHITE, 0.7, { alpha: 0.6 });
  radially(brush, 4, () => fill(brush, `M-3.5 ${GRAZE_RADIUS + 5}h7L0 ${GRAZE_RADIUS - 1}Z`, WHITE));
});

const reticle = new Sprite();
const core = new Sprite();

/** Marks the part of each of your own ships that can be hit. Draw it after the bullets, which must not hide it. */
export class CoreMark {
  /** Eases between 0 and 1. */
  private readonly focuses = new WeakMap<Seat, number>();

  constructor(private readonly ctx: DrawContext) {}

  draw({ ownShips }: Frame): void {
    for (const ship of ownShips) if (isOnField(ship.seat)) this.drawMark(ship);
  }

  private drawMark(ship: Ship): void {
    const { layers, now, elapsedTicks } = this.ctx;
    const isFocused = ship.body.buttons & InputButton.focus ? 1 : 0;
    const focus = lerp(isFocused, this.focuses.get(ship.seat) ?? 0, 0.75 ** elapsedTicks);
    this.focuses.set(ship.seat, focus);
    reticle.x = core.x = ship.x;
    reticle.y = core.y = ship.y;
    reticle.rotation = now / 30;
    reticle.scale = 1.6 - 0.6 * focus;
    reticle.alpha = 0.9 * focus;
    layers.ships.drawSprite(RETICLE, reticle);
    layers.bullets.drawSprite(CORE_MARK, core);
  }
}
