import { FULL_METER, RivalsEvent, rivalState, SUDDEN_DEATH_TICK } from '../../../shared/games/rivals/state.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { SHIPS } from '../../../shared/shooter/ships.ts';
import { EventType, type GameEvent } from '../../../shared/sim/events.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { settings } from '../../platform/settings.ts';
import { DANGER, GOLD, lighten } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { GLOW, RING, SPARK, TWINKLE } from '../../render/sprites.ts';
import { shipArt } from '../../shooter/ships.ts';
import type { Callouts } from './callouts.ts';
import { HEART } from './icons.ts';
import type { Skies, Sky } from './sky.ts';
import { signatureSounds, sounds } from './sounds.ts';

export function shipIdOf(seat: Seat): string {
  return SHIPS[rivalState.of(seat).ship]?.id ?? '';
}

/** Effects, sounds and callouts for what has just happened. */
export class Reactions {
  private lastTick = Number.POSITIVE_INFINITY;
  /** Several players are at this screen, so news for one of them goes in that player's sky. */
  private isShared = false;
  private readonly charging = new WeakSet<Seat>();

  constructor(
    private readonly ctx: DrawContext,
    private readonly skies: Skies,
    private readonly callouts: Callouts,
  ) {}

  draw({ events, tick, ownShips }: Frame): void {
    const { ctx } = this;
    this.isShared = ownShips.length > 1;
    for (const event of events) this.react(event);
    if (this.lastTick < SUDDEN_DEATH_TICK && tick >= SUDDEN_DEATH_TICK) {
      this.callouts.add(ctx.text('suddenDeath'), DANGER, true);
      ctx.fx.flash(DANGER, 0.25);
      ctx.sound.play(soundEffects.warning);
    }
    this.lastTick = tick;
    for (const own of ownShips) {
      if (rivalState.of(own.seat).meter < FULL_METER) this.charging.add(own.seat);
      else if (this.charging.delete(own.seat)) {
        ctx.sound.play(sounds.ready);
        this.skies.get(own.seat.index)?.pane.fx.ring(own, 90, GOLD, 30);
      }
    }
  }

  private react({ type, seat, value }: GameEvent): void {
    const { ctx } = this;
    const sky = this.skies.get(seat);
    const victim = this.skies.get(value);
    if (type === RivalsEvent.knockout && victim) this.showKnockout(sky, victim);
    if (!sky) return;
    const { ship, pane, colour } = sky;
    if (type === EventType.hit) this.showHit(sky);
    else if (type === RivalsEvent.landed && victim) this.showLanded(sky, victim);
    else if (type === RivalsEvent.signature) this.showSignature(sky);
    else if (type === RivalsEvent.comeback) {
      this.callouts.add(ctx.text('comeback', { name: sky.seat.name }), lighten(colour, 0.3), true);
      pane.fx.ring(ship, 300, colour, 50);
      pane.fx.burst(TWINKLE, ship, 20, 9, { lifeTicks: 50, endScale: 0.1, tint: GOLD });
      ctx.sound.play(sounds.comeback);
    } else if (type === RivalsEvent.ship && ship.own) {
      pane.fx.ring(ship, 44, GOLD);
      ctx.sound.play(soundEffects.powerUp);
    }
  }

  private showHit({ pane: { fx }, ship, isLarge }: Sky): void {
    fx.explode(ship, isLarge ? 24 : 60, DANGER);
    const heart = { lifeTicks: 50, velocityY: -4, gravity: 0.16, rotation: 0, spin: 0.06, solid: true };
    fx.emit(HEART, ship.x, ship.y, { ...heart, scale: isLarge ? 1.6 : 5 });
    fx.flash(DANGER, ship.own ? 0.18 : 0.4);
    fx.shake(9);
    if (!ship.own) return;
    this.ctx.sound.play(soundEffects.hurt);
    this.ctx.vibrate(60);
  }

  private showLanded(sender: Sky, victim: Sky): void {
    const { ctx } = this;
    const colour = lighten(sender.colour, 0.3);
    victim.pane.fx.ring(victim.ship, 220, sender.colour, 36);
    const hitBy = ctx.text('hitBy', { name: sender.seat.name });
    if (victim.ship.own) {
      this.tell(victim, hitBy, colour);
      ctx.sound.play(sounds.hitBy, { pan: ctx.panAt(sender.toPicture(sender.ship) ?? victim.ship) });
    } else if (sender.ship.own) {
      this.tell(sender, ctx.text('youHit', { name: victim.seat.name }), GOLD);
      ctx.sound.play(sounds.landed);
    } else if (victim.isLarge) {
      const at = victim.toPicture(victim.ship);
      if (at) ctx.fx.popup({ x: at.x, y: at.y - 24 }, hitBy, colour, 16);
      ctx.sound.play(sounds.landed, { volume: 0.5 });
    }
  }

  private tell({ pane, ship }: Sky, text: string, colour: number): void {
    if (this.isShared) pane.fx.popup({ x: ship.x, y: ship.y - 60 }, text, colour, 28);
    else this.callouts.add(text, colour);
  }

  private showKnockout(sender: Sky | undefined, victim: Sky): void {
    const { ctx } = this;
    const names = { name: sender?.seat.name ?? '', victim: victim.seat.name };
    this.callouts.add(ctx.text(sender ? 'knockout' : 'fell', names), lighten((sender ?? victim).colour, 0.3), true);
    victim.pane.fx.explode(victim.ship, 80, victim.colour);
    victim.pane.fx.shake(16);
    ctx.sound.play(sounds.knockout);
    if (victim.ship.own) ctx.vibrate(250);
  }

  /** The ship's likeness sweeps up its sky, amid feathers, lances or rings. */
  private showSignature({ pane, ship, seat, colour: tint }: Sky): void {
    const { ctx } = this;
    const { fx } = pane;
    const id = shipIdOf(seat);
    const index = rivalState.of(seat).ship;
    const { x, y } = ship;
    fx.ring(ship, 640, tint, 44);
    fx.flash(tint, 0.3);
    fx.shake(10);
    if (!settings.reducedMotion.value)
      fx.emit(shipArt(index, seat.colour), x, y, {
        lifeTicks: 50,
        velocityY: -8,
        rotation: 0,
        endScale: 7,
        alpha: 0.8,
      });
    if (id === 'swallow')
      fx.burst(SPARK, ship, 70, 18, { lifeTicks: 60, scale: 2.4, endScale: 1, spin: 0.08, drag: 0.03, tint });
    for (let step = -4; step <= 4; step++) {
      if (id === 'kestrel') {
        fx.emit(SPARK, x + 48 * step, y + 40 * Math.abs(step), {
          lifeTicks: 44,
          velocityY: -22,
          scale: 9,
          endScale: 5,
          tint,
        });
      } else if (id === 'owl') {
        const moon = {
          lifeTicks: 60,
          velocityX: 8 * Math.sin(0.7 * step),
          velocityY: -8 * Math.cos(0.7 * step),
          drag: 0.025,
          tint,
        };
        fx.emit(RING, x, y, { ...moon, scale: 0.1, endScale: 0.9 });
        fx.emit(GLOW, x, y, { ...moon, endScale: 2.4 });
      }
    }
    if (this.skies.size <= 2 || ship.own || this.skies.get(rivalState.of(seat).target)?.ship.own) {
      this.callouts.add(
        ctx.text('signature', { name: seat.name, attack: ctx.text(`signature.${id}`) }),
        lighten(tint, 0.3),
      );
    }
    const effect = signatureSounds[index];
    if (effect) ctx.sound.play(effect, { volume: ship.own ? 1 : 0.45 });
  }
}
