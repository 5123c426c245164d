import { classicState, gun, PLANE, PLANE_HP, SCROLL_PER_TICK } from '../../../shared/modes/classic/cast.ts';
import { EventType } from '../../../shared/sim/events.ts';
import { teamScore } from '../../../shared/sim/result.ts';
import { isOnField } from '../../../shared/sim/scene.ts';
import { cues } from '../../audio/cues.ts';
import type { Frame } from '../../net/frame.ts';
import { showHarm } from '../../render/announcer.ts';
import { BulletLayer, type BulletLook, orb } from '../../render/bullets.ts';
import { DANGER, GOLD, INK, playerColour } from '../../render/colours.ts';
import { between } from '../../render/effects.ts';
import { Fleet } from '../../render/fleet.ts';
import { formatClock } from '../../render/hud.ts';
import type { Kit } from '../../render/kit.ts';
import { ShotLayer, type ShotLook, tracer } from '../../render/shots.ts';
import { FLAME, GLOW, PUFF } from '../../render/sprites.ts';
import type { GameView } from '../game.ts';
import { nightPatrol } from './music.ts';
import { planeArt, planeWear, RAIDER_RED, raiderArt, type Wear } from './planes.ts';
import { Sea } from './sea.ts';

export const BULLET: BulletLook = orb(6.5, 0xff7a3c);
export const TRACER: ShotLook = tracer(6, 14);
const SHADOW = { tint: INK, alpha: 0.3, scale: 0.62 };
const SMOKE_EVERY_TICKS = 5;
const MARGIN = 12;

export class ClassicView implements GameView {
  private readonly sea: Sea;
  private readonly bullets: BulletLayer;
  private readonly shots: ShotLayer;
  private readonly fleet: Fleet;
  private level: number | undefined;
  private smokeTick = 0;

  constructor(private readonly kit: Kit) {
    this.sea = new Sea(kit);
    this.bullets = new BulletLayer(kit, { orb: BULLET });
    this.shots = new ShotLayer(
      kit,
      gun,
      { tracer: TRACER },
      {
        onFire: (ship, shot) => {
          if (!ship.own) return;
          kit.fx.emit(GLOW, shot.x, shot.y, { lifeTicks: 6, scale: 0.4, tint: playerColour(ship.seat.colour) });
          kit.sound.play(cues.shot, { volume: 0.6, pan: kit.panAt(shot) });
        },
        onHit: (ship, shot) => {
          if (ship.own) kit.sound.play(cues.hit, { pan: kit.panAt(shot) });
        },
      },
    );
    this.fleet = new Fleet(kit, {
      art: ({ seat }) => planeArt(seat.colour, planeWear(seat.hp)),
      radius: PLANE.halfHeight,
      engines: [-8.5, 8.5].map((x) => ({ x, y: 40 })),
    });
  }

  draw(frame: Frame): void {
    const { kit } = this;
    const isSmoking = kit.now - this.smokeTick >= SMOKE_EVERY_TICKS;
    if (isSmoking) this.smokeTick = kit.now;

    kit.sound.music(frame.scene.state.outcome ? undefined : nightPatrol);
    this.sea.draw(frame.tick);
    this.drawRaiders(frame, isSmoking);
    this.shots.draw(frame);
    this.drawPlanes(frame, isSmoking);
    this.bullets.draw(frame);
    this.showKills(frame);
    showHarm(kit, frame, PLANE.halfWidth);
    this.announcePressure(frame);
    this.drawHud(frame);
  }

  private drawRaiders({ scene, tick }: Frame, isSmoking: boolean): void {
    const { layers, fx } = this.kit;
    for (const figure of scene.figures) {
      if (!figure.isLive(tick)) continue;
      const { x, y } = figure.at(tick);
      const wear = (figure.kind.hp - figure.actor.hp) as Wear;
      const phase = tick / 20 + figure.id;
      const flame = { rotation: Math.PI, scale: 0.7, scaleY: 0.9 + 0.1 * Math.sin(20 * phase), additive: true };
      layers.background.draw(raiderArt(wear), x + 16, y + 34, SHADOW);
      layers.enemies.draw(FLAME, x, y - 17, { ...flame, tint: 0xff7a5a });
      layers.enemies.draw(raiderArt(wear), x, y, {
        rotation: 0.03 * (1 + wear) * Math.sin(phase),
        flash: fx.hitFlash(figure),
      });
      if (isSmoking && wear > 0) this.smoke(x + 12, y - 8, -0.5, wear);
    }
  }

  private drawPlanes(frame: Frame, isSmoking: boolean): void {
    for (const { x, y, seat } of frame.ships) {
      if (!isOnField(seat)) continue;
      const wear = planeWear(seat.hp);
      this.kit.layers.background.draw(planeArt(seat.colour, wear), x + 16, y + 34, SHADOW);
      if (isSmoking && wear > 0) this.smoke(x - 20, y + 8, SCROLL_PER_TICK, wear);
      if (isSmoking && wear > 1) this.smoke(x + 19, y + 4, SCROLL_PER_TICK, wear);
    }
    this.fleet.draw(frame);
  }

  private smoke(x: number, y: number, velocityY: number, wear: Wear): void {
    const { fx } = this.kit;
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
    const { kit } = this;
    for (const event of frame.events) {
      if (event.type !== EventType.kill) continue;
      const isOwn = event.seat === frame.own?.seat.index;
      // Ramming destroys a raider too, but scores nothing.
      const wasRammed = frame.events.some(
        ({ type, seat, tick, value }) =>
          type === EventType.hit && seat === event.seat && tick === event.tick && value > 1,
      );
      kit.fx.explode(event, 26, RAIDER_RED);
      kit.sound.play(cues.explosion, { volume: isOwn ? 1 : 0.5, pan: kit.panAt(event) });
      if (isOwn) kit.fx.shake(2);
      if (wasRammed) continue;
      const colour = isOwn ? GOLD : playerColour(frame.scene.seats[event.seat]?.colour ?? 0);
      kit.fx.pop(event, '+1', colour, isOwn ? 22 : 14);
    }
  }

  private announcePressure({ scene }: Frame): void {
    const { kit } = this;
    const level = classicState.of(scene.state).pressure + 1;
    if (level > (this.level ?? level)) {
      kit.fx.banner(kit.text('level', { level }), { subtitle: kit.text('levelUp') });
      kit.sound.play(cues.warning);
    }
    this.level = level;
  }

  /** The top right corner is left to the page's menu button. */
  private drawHud(frame: Frame): void {
    const { hud, field } = this.kit;
    const { own, scene, tick } = frame;
    const kills = teamScore(scene.seats);
    const clock = formatClock(Math.min(tick, scene.state.endTick));
    hud.shade();
    hud.stat(
      this.kit.text(scene.seats.length > 1 ? 'teamKills' : 'scoreLabel'),
      String(kills),
      field.width / 2,
      MARGIN,
      'centre',
      GOLD,
    );
    hud.stat(this.kit.text('level', { level: this.level ?? 1 }), clock, field.width - 110, MARGIN, 'centre');
    hud.team(frame, MARGIN, own ? 56 : MARGIN, { health: (seat) => seat.hp / PLANE_HP });
    if (!own) return;
    const { hp, colour } = own.seat;
    hud.caption(this.kit.text('health'), MARGIN + 2, MARGIN);
    hud.pips(MARGIN, MARGIN + 26, hp, PLANE_HP, planeWear(hp) === 2 ? DANGER : playerColour(colour));
  }
}
