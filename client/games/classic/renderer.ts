import { classicState, gun, PLANE, PLANE_HP, SCROLL_PER_TICK } from '../../../shared/games/classic/entities.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { EventType } from '../../../shared/sim/events.ts';
import { teamScore } from '../../../shared/sim/result.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { BulletLayer } from '../../render/bullets.ts';
import { DANGER, GOLD, INK, playerColour } from '../../render/colours.ts';
import { showDamage } from '../../render/damage-effects.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { between } from '../../render/effects.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { formatClock } from '../../render/hud.ts';
import { ShipLayer } from '../../render/ship-layer.ts';
import { ShotLayer } from '../../render/shots.ts';
import { FLAME, GLOW, PUFF } from '../../render/sprites.ts';
import { nightPatrol } from './music.ts';
import { BULLET, planeArt, planeWear, RAIDER_RED, raiderArt, TRACER, type Wear } from './planes.ts';
import { Sea } from './sea.ts';

const SHADOW = { tint: INK, alpha: 0.3, scale: 0.62 };
const SMOKE_EVERY_TICKS = 5;
const MARGIN = 12;

class ClassicRenderer implements GameRenderer {
  private readonly sea: Sea;
  private readonly bullets: BulletLayer;
  private readonly shots: ShotLayer;
  private readonly shipLayer: ShipLayer;
  private level: number | undefined;
  private smokeTick = 0;

  constructor(private readonly ctx: DrawContext) {
    this.sea = new Sea(ctx);
    this.bullets = new BulletLayer(ctx, { orb: BULLET });
    this.shots = new ShotLayer(
      ctx,
      gun,
      { tracer: TRACER },
      {
        onFire: (ship, shot) => {
          if (!ship.own) return;
          ctx.fx.emit(GLOW, shot.x, shot.y, { lifeTicks: 6, scale: 0.4, tint: playerColour(ship.seat.colour) });
          ctx.sound.play(soundEffects.shot, { volume: 0.6, pan: ctx.panAt(shot) });
        },
        onHit: (ship, shot) => {
          if (ship.own) ctx.sound.play(soundEffects.hit, { pan: ctx.panAt(shot) });
        },
      },
    );
    this.shipLayer = new ShipLayer(ctx, {
      art: ({ seat }) => planeArt(seat.colour, planeWear(seat.hp)),
      radius: PLANE.halfHeight,
      engines: [-8.5, 8.5].map((x) => ({ x, y: 40 })),
    });
  }

  draw(frame: Frame): void {
    const { ctx } = this;
    const isSmoking = ctx.now - this.smokeTick >= SMOKE_EVERY_TICKS;
    if (isSmoking) this.smokeTick = ctx.now;

    ctx.sound.music(frame.view.state.outcome ? undefined : nightPatrol);
    this.sea.draw(frame.tick);
    this.drawRaiders(frame, isSmoking);
    this.shots.draw(frame);
    this.drawPlanes(frame, isSmoking);
    this.bullets.draw(frame);
    this.showKills(frame);
    showDamage(ctx, frame, PLANE.halfWidth);
    this.announcePressure(frame);
    this.drawHud(frame);
  }

  private drawRaiders({ view, tick }: Frame, isSmoking: boolean): void {
    const { layers, fx } = this.ctx;
    for (const actor of view.actors) {
      if (!actor.isLive(tick)) continue;
      const { x, y } = actor.at(tick);
      const wear = (actor.kind.hp - actor.state.hp) as Wear;
      const phase = tick / 20 + actor.id;
      const flame = { rotation: Math.PI, scale: 0.7, scaleY: 0.9 + 0.1 * Math.sin(20 * phase), additive: true };
      layers.background.draw(raiderArt(wear), x + 16, y + 34, SHADOW);
      layers.enemies.draw(FLAME, x, y - 17, { ...flame, tint: 0xff7a5a });
      layers.enemies.draw(raiderArt(wear), x, y, {
        rotation: 0.03 * (1 + wear) * Math.sin(phase),
        flash: fx.hitFlash(actor),
      });
      if (isSmoking && wear > 0) this.smoke(x + 12, y - 8, -0.5, wear);
    }
  }

  private drawPlanes(frame: Frame, isSmoking: boolean): void {
    for (const { x, y, seat } of frame.ships) {
      if (!isOnField(seat)) continue;
      const wear = planeWear(seat.hp);
      this.ctx.layers.background.draw(planeArt(seat.colour, wear), x + 16, y + 34, SHADOW);
      if (isSmoking && wear > 0) this.smoke(x - 20, y + 8, SCROLL_PER_TICK, wear);
      if (isSmoking && wear > 1) this.smoke(x + 19, y + 4, SCROLL_PER_TICK, wear);
    }
    this.shipLayer.draw(frame);
  }

  private smoke(x: number, y: number, velocityY: number, wear: Wear): void {
    const { fx } = this.ctx;
    const drift = { velocityX: between(-0.4, 0.4), velocityY };
    fx.emit(PUFF, x, y, {
      ...drift,
      lifeTicks: 26,
      scale: 0.25,
      endScale: 0.7,
      tint: 0x7d8498,
      alpha: 0.3,
      solid: true,
    });
    if (wear > 1) fx.emit(PUFF, x, y, { ...drift, lifeTicks: 12, scale: 0.4, endScale: 0.2, tint: 0xff7a2b });
  }

  private showKills(frame: Frame): void {
    const { ctx } = this;
    for (const event of frame.events) {
      if (event.type !== EventType.kill) continue;
      const isOwn = event.seat === frame.own?.seat.index;
      // Ramming destroys a raider too, but scores nothing.
      const wasRammed = frame.events.some(
        ({ type, seat, tick, value }) =>
          type === EventType.hit && seat === event.seat && tick === event.tick && value > 1,
      );
      ctx.fx.explode(event, 26, RAIDER_RED);
      ctx.sound.play(soundEffects.explosion, { volume: isOwn ? 1 : 0.5, pan: ctx.panAt(event) });
      if (isOwn) ctx.fx.shake(2);
      if (wasRammed) continue;
      const colour = isOwn ? GOLD : playerColour(frame.view.seats[event.seat]?.colour ?? 0);
      ctx.fx.popup(event, '+1', colour, isOwn ? 22 : 14);
    }
  }

  private announcePressure({ view }: Frame): void {
    const { ctx } = this;
    const level = classicState.of(view.state).pressure + 1;
    if (level > (this.level ?? level)) {
      ctx.fx.banner(ctx.text('level', { level }), { subtitle: ctx.text('levelUp') });
      ctx.sound.play(soundEffects.warning);
    }
    this.level = level;
  }

  /** The top right corner is left to the page's menu button. */
  private drawHud(frame: Frame): void {
    const { hud, field } = this.ctx;
    const { own, view, tick } = frame;
    const kills = teamScore(view.seats);
    const clock = formatClock(Math.min(tick, view.state.endTick));
    hud.shade();
    hud.stat(
      this.ctx.text(view.seats.length > 1 ? 'teamKills' : 'scoreLabel'),
      String(kills),
      field.width / 2,
      MARGIN,
      'centre',
      GOLD,
    );
    hud.stat(this.ctx.text('level', { level: this.level ?? 1 }), clock, field.width - 110, MARGIN, 'centre');
    hud.team(frame, MARGIN, own ? 56 : MARGIN, { health: (seat) => seat.hp / PLANE_HP });
    if (!own) return;
    const { hp, colour } = own.seat;
    hud.caption(this.ctx.text('health'), MARGIN + 2, MARGIN);
    hud.pips(MARGIN, MARGIN + 26, hp, PLANE_HP, planeWear(hp) === 2 ? DANGER : playerColour(colour));
  }
}

export function createRenderer(ctx: DrawContext): GameRenderer {
  return new ClassicRenderer(ctx);
}
