import type { Frame } from '../../shared/net/frame.ts';
import { EventType } from '../../shared/sim/events.ts';
import { soundEffects } from '../audio/sound-effects.ts';
import { t } from '../i18n/index.ts';
import { DANGER, playerColour } from './colours.ts';
import type { DrawContext } from './draw-context.ts';

/** The standard effects for a frame's `hit` and `down` events. Only your own ship's shake the screen and vibrate. */
export function showDamage(ctx: DrawContext, frame: Frame, shipRadius: number): void {
  for (const event of frame.events) {
    const ship = frame.ships.find(({ seat }) => seat.index === event.seat);
    if (!ship) continue;
    const colour = playerColour(ship.seat.colour);
    const pan = ctx.panAt(ship);
    if (event.type === EventType.hit) {
      ctx.fx.spark(ship, DANGER, ship.own ? 14 : 5);
      if (!ship.own) continue;
      ctx.fx.ring(ship, 2 * shipRadius, DANGER);
      ctx.fx.shake(7);
      ctx.fx.flash(DANGER, 0.16);
      ctx.sound.play(soundEffects.hurt, { pan });
      ctx.vibrate(60);
    } else if (event.type === EventType.down) {
      ctx.fx.explode(ship, 1.2 * shipRadius, colour);
      ctx.sound.play(ship.own ? soundEffects.bigExplosion : soundEffects.teammateDown, { pan });
      if (frame.ships.length > 1) ctx.fx.popup(ship, t('hud.down', { name: ship.seat.name }), colour, 15);
      if (!ship.own) continue;
      ctx.fx.shake(14);
      ctx.vibrate(250);
    }
  }
}
