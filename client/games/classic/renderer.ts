import {
  classicState,
  PLANE,
  PLANE_HP,
  SCROLL_PER_TICK,
  WIDE_SHOT_PIXELS,
} from '../../../shared/games/classic/entities.ts';
import { bumper, giant, MATCH_TICKS, PLANE_SCALE } from '../../../shared/games/classic/party/entities.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { PARTY_HP, starPickup } from '../../../shared/shooter/party/squadron.ts';
import { EventType } from '../../../shared/sim/events.ts';
import { teamScore } from '../../../shared/sim/result.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import type { Art } from '../../render/art.ts';
import { BulletLayer } from '../../render/bullets.ts';
import { DANGER, GOLD, INK, playerColour } from '../../render/colours.ts';
import { showDamage } from '../../render/damage-effects.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { between } from '../../render/effects.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { formatClock } from '../../render/hud.ts';
import { ownShipOf, soleShip } from '../../render/own-ships.ts';
import { ShipLayer } from '../../render/ship-layer.ts';
import { ShotLayer } from '../../render/shots.ts';
import { FLAME, GLOW, PUFF, SHARD } from '../../render/sprites.ts';
import { SquadronDisplay } from '../../shooter/party/squadron-display.ts';
import { wideShot } from '../../shooter/wide-shot.ts';
import { balloonPop, nightPatrol } from './music.ts';
import { BALLOON, GIANT_SCALE, giantArt, smallPlaneArt } from './party-art.ts';
import { BULLET, planeArt, planeWear, RAIDER_RED, raiderArt, TRACER, type Wear } from './planes.ts';
import { Sea } from './sea.ts';

const SHADOW = { tint: INK, alpha: 0.3, scale: 0.62 };
const SMOKE_EVERY_TICKS = 5;
const MARGIN = 12;
const WIDE_SHOT = wideShot(WIDE_SHOT_PIXELS);

class ClassicRenderer implements GameRenderer {
  private readonly sea: Sea;
  private readonly bullets: BulletLayer;
  private readonly shots: ShotLayer;
  private readonly shipLayer: ShipLayer;
  private readonly party: SquadronDisplay | undefined;
  private readonly planeScale: number;
  private level: number | undefined;
  private smokeTick = 0;

  constructor(
    private readonly ctx: DrawContext,
    { options, rules }: WorldView,
  ) {
    const isParty = options.ruleset === 'party';
    const scale = isParty ? PLANE_SCALE : 1;
    this.planeScale = scale;
    if (isParty) this.party = new SquadronDisplay(ctx, ({ seat }) => smallPlaneArt(seat.colour, 0), MATCH_TICKS);
    this.sea = new Sea(ctx);
    this.bullets = new BulletLayer(ctx, { orb: BULLET });
    this.shots = new ShotLayer(
      ctx,
      (...args) => rules.gun?.(...args),
      { tracer: TRACER, wide: WIDE_SHOT },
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
      art: ({ seat }) => this.artOf(seat),
      radius: PLANE.halfHeight * scale,
      engines: [-8.5, 8.5].map((x) => ({ x: x * scale, y: 40 * scale })),
      flameScale: scale,
      numberAt: isParty ? undefined : { x: 0, y: 16 },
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
    showDamage(ctx, frame, PLANE.halfWidth * this.planeScale);
    this.announcePressure(frame);
    if (this.party) this.party.draw(frame, ctx.text('level', { level: this.level ?? 1 }));
    else this.drawHud(frame);
  }

  private wearOf({ hp }: Seat): Wear {
    return planeWear(this.party ? (hp * PLANE_HP) / PARTY_HP : hp);
  }

  private artOf(seat: Seat): Art {
    return (this.party ? smallPlaneArt : planeArt)(seat.colour, this.wearOf(seat));
  }

  private drawRaiders({ view, tick }: Frame, isSmoking: boolean): void {
    const { layers, fx } = this.ctx;
    for (const actor of view.actors) {
      if (!actor.isLive(tick) || actor.kind === starPickup) continue;
      const { x, y } = actor.at(tick);
      const phase = tick / 20 + actor.id;
      if (actor.kind === bumper) {
        layers.enemies.draw(BALLOON, x, y, { rotation: 0.2 * Math.sin(phase), scaleY: 1 + 0.05 * Math.sin(3 * phase) });
        continue;
      }
      const wear = Math.floor((3 * (actor.kind.hp - actor.state.hp)) / actor.kind.hp) as Wear;
      const [picture, size] = actor.kind === giant ? [giantArt(wear), GIANT_SCALE] : [raiderArt(wear), 1];
      const flame = { rotation: Math.PI, scale: 0.7 * size, scaleY: 0.9 + 0.1 * Math.sin(20 * phase), additive: true };
      layers.background.draw(picture, x + 16, y + 34, SHADOW);
      layers.enemies.draw(FLAME, x, y - 17 * size, { ...flame, tint: 0xff7a5a });
      layers.enemies.draw(picture, x, y, {
        rotation: 0.03 * (1 + wear) * Math.sin(phase),
        flash: fx.hitFlash(actor),
      });
      if (isSmoking && wear > 0) this.smoke(x + 12, y - 8, -0.5, wear);
    }
  }

  private drawPlanes(frame: Frame, isSmoking: boolean): void {
    for (const { x, y, seat } of frame.ships) {
      if (!isOnField(seat)) continue;
      const wear = this.wearOf(seat);
      this.ctx.layers.background.draw(this.artOf(seat), x + 16, y + 34, SHADOW);
      if (isSmoking && wear > 0) this.smoke(x - 20 * this.planeScale, y + 8, SCROLL_PER_TICK, wear);
      if (isSmoking && wear > 1) this.smoke(x + 19 * this.planeScale, y + 4, SCROLL_PER_TICK, wear);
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
      const isOwn = ownShipOf(frame, event.seat) !== undefined;
      // Ramming destroys a raider too, but scores nothing.
      const wasRammed = frame.events.some(
        ({ type, seat, tick, value }) =>
          type === EventType.hit && seat === event.seat && tick === event.tick && value > 1,
      );
      const kind = frame.view.rules.kinds[event.value];
      if (kind === bumper) {
        ctx.fx.ring(event, 44, RAIDER_RED);
        ctx.fx.burst(SHARD, event, 10, 6, { lifeTicks: 26, tint: RAIDER_RED, solid: true });
      } else ctx.fx.explode(event, kind === giant ? 64 : 26, RAIDER_RED);
      ctx.sound.play(kind === bumper ? balloonPop : soundEffects.explosion, {
        volume: isOwn ? 1 : 0.5,
        pan: ctx.panAt(event),
      });
      if (isOwn) ctx.fx.shake(2);
      if (wasRammed || this.party) continue;
      const colour = isOwn && soleShip(frame) ? GOLD : playerColour(frame.view.seats[event.seat]?.colour ?? 0);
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

  private drawHud(frame: Frame): void {
    const { hud, field, hudScale } = this.ctx;
    const { view, tick } = frame;
    const own = soleShip(frame);
    const kills = teamScore(view.seats);
    const clock = formatClock(Math.min(tick, view.state.endTick));
    hud.shade(64 * hudScale);
    hud.stat(
      this.ctx.text(view.seats.length > 1 ? 'teamKills' : 'kills'),
      String(kills),
      field.width / 2,
      MARGIN,
      'centre',
      GOLD,
    );
    hud.stat(this.ctx.text('level', { level: this.level ?? 1 }), clock, field.width - MARGIN, MARGIN, 'right');
    hud.team(frame, MARGIN, own ? MARGIN + 44 * hudScale : MARGIN, { health: (seat) => seat.hp / PLANE_HP });
    if (!own) return;
    const { hp, colour } = own.seat;
    hud.caption(this.ctx.text('health'), MARGIN + 2, MARGIN);
    hud.pips(MARGIN, MARGIN + 26 * hudScale, hp, PLANE_HP, planeWear(hp) === 2 ? DANGER : playerColour(colour));
  }
}

export function createRenderer(ctx: DrawContext): GameRenderer {
  // The ruleset decides the planes' size and their gun, and only a frame tells it.
  let renderer: GameRenderer | undefined;
  return {
    draw(frame) {
      renderer ??= new ClassicRenderer(ctx, frame.view);
      renderer.draw(frame);
    },
  };
}
