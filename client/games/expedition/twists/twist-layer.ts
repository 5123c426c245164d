import { ExpeditionEvent, runState } from '../../../../shared/games/expedition/state.ts';
import { twistKinds } from '../../../../shared/games/expedition/twist-kinds.ts';
import { clamp, distance, type Point } from '../../../../shared/math/geometry.ts';
import { extent } from '../../../../shared/math/sweep.ts';
import type { Frame } from '../../../../shared/net/frame.ts';
import type { Actor } from '../../../../shared/sim/actor.ts';
import { EventType, type GameEvent } from '../../../../shared/sim/events.ts';
import { isOnField } from '../../../../shared/sim/world-view.ts';
import { DANGER, GOLD, INK, lighten, playerColour, WHITE } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { isGoneForOwn } from '../../../render/own-ships.ts';
import { BAND, FLAME, GLOW, POINTER, SOLID, TWINKLE } from '../../../render/sprites.ts';
import { emblemColour } from '../emblems.ts';
import { sounds } from '../sounds.ts';
import {
  BEACON,
  COIN,
  COMET,
  FLARE,
  FREIGHTER,
  FREIGHTER_ENGINES,
  FRIENDLY,
  GATE,
  RETICLE,
  RETICLE_RADIUS,
  zoneArt,
} from './art.ts';

const GROW_TICKS = 14;
const LOW_HULL = 35;
const LANE_PIXELS = 900;
const LANE_ARROW_STEP = 70;
/** A comet's heading is taken from where it will be this much later, by when it has set off. */
const COMET_LOOKAHEAD_TICKS = 90;
const RELAY_NOTE_PERCENT = 5;

/** The twists' own actors, apart from the enemies among them, and what happens to them. */
export class TwistLayer {
  private readonly cometHeadings = new WeakMap<Actor, number>();
  private rammedTick = Number.NEGATIVE_INFINITY;
  private relayNote = 0;

  constructor(private readonly ctx: DrawContext) {}

  draw(frame: Frame): void {
    const { view, tick } = frame;
    const { focusId, sector } = runState.of(view.state);
    for (const actor of view.actors) {
      if (!actor.isLive(tick)) continue;
      const { kind } = actor;
      const at = { ...actor.at(tick) };
      if (kind === twistKinds.freighter) this.drawFreighter(at, frame);
      else if (kind === twistKinds.comet) this.drawComet(actor, at, tick);
      else if (kind === twistKinds.zone) this.drawZone(actor, at, frame);
      else if (kind === twistKinds.ring) this.drawGate(actor, at, frame);
      else if (kind === twistKinds.coin) this.drawCoin(actor, at, tick);
      else if (kind === twistKinds.flare) this.drawFlare(at);
      else if (actor.id === focusId && sector?.twist === 'hunt') this.drawQuarry(actor, at);
    }
    for (const event of frame.events) this.react(event, frame);
  }

  private drawFreighter({ x, y }: Point, { view }: Frame): void {
    const { ctx } = this;
    const layer = ctx.layers.pickups;
    const hull = runState.of(view.state).progress;
    for (const [index, [across, down]] of FREIGHTER_ENGINES.entries()) {
      const scaleY = 0.6 + 0.08 * Math.sin(ctx.now / 2 + 2 * index);
      layer.draw(FLAME, x + across, y + down, { scaleY, tint: FRIENDLY, additive: true });
    }
    layer.draw(FREIGHTER, x, y, { flash: ctx.mayFlash ? clamp(0.7 - (ctx.now - this.rammedTick) / 14, 0, 1) : 0 });
    layer.stretch(SOLID, x - 31, y - 57, 62, 7, { tint: INK, alpha: 0.85 });
    layer.stretch(SOLID, x - 30, y - 56, 0.6 * hull, 5, { tint: hull < LOW_HULL ? DANGER : FRIENDLY });
  }

  /** Its lane shows from when it is waiting out of sight until it has passed. */
  private drawComet(comet: Actor, at: Point, tick: number): void {
    const { ctx } = this;
    let heading = this.cometHeadings.get(comet);
    if (heading === undefined) {
      const start = { ...comet.at(comet.startTick) };
      const later = comet.at(comet.startTick + COMET_LOOKAHEAD_TICKS);
      heading = Math.atan2(later.y - start.y, later.x - start.x);
      this.cometHeadings.set(comet, heading);
      ctx.sound.play(sounds.comet, { pan: ctx.panAt(at) });
    }
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    const rotation = heading - Math.PI / 2;
    const alpha = Math.min(1, (tick - comet.startTick) / GROW_TICKS);
    const layer = ctx.layers.enemies;
    layer.draw(BAND, at.x + (cos * LANE_PIXELS) / 2, at.y + (sin * LANE_PIXELS) / 2, {
      rotation,
      scaleX: (3.4 * extent(comet.kind.shape)) / BAND.width,
      scaleY: LANE_PIXELS / BAND.height,
      tint: DANGER,
      alpha: 0.3 * alpha,
    });
    for (let along = (2 * ctx.now) % LANE_ARROW_STEP; along < LANE_PIXELS; along += LANE_ARROW_STEP) {
      layer.draw(POINTER, at.x + cos * along, at.y + sin * along, { rotation, scale: 1.4, tint: DANGER, alpha });
    }
    ctx.layers.bullets.draw(COMET, at.x, at.y, { rotation });
  }

  private drawZone(zone: Actor, at: Point, { view, ships, tick }: Frame): void {
    const { ctx } = this;
    const layer = ctx.layers.pickups;
    const radius = extent(zone.kind.shape);
    const inside = ships.filter((ship) => isOnField(ship.seat) && distance(ship, at) <= radius);
    const tint = inside.length > 0 ? FRIENDLY : emblemColour('relay');
    const scale = Math.min(1, (tick - zone.startTick) / GROW_TICKS);
    layer.draw(zoneArt(radius), at.x, at.y, {
      scale,
      tint,
      rotation: ctx.now / 150,
      alpha: inside.length > 0 ? 1 : 0.7,
    });
    for (const ship of inside) {
      const share = (ctx.now / 24 + ship.seat.index / 3) % 1;
      const light = { scale: 0.3, tint: playerColour(ship.seat.colour), additive: true };
      layer.draw(GLOW, ship.x + (at.x - ship.x) * share, ship.y + (at.y - ship.y) * share, light);
    }
    layer.draw(BEACON, at.x, at.y, { scale });

    const { progress } = runState.of(view.state);
    const note = Math.floor(progress / RELAY_NOTE_PERCENT);
    if (note === this.relayNote + 1) ctx.sound.play(sounds.charge, { pitch: 2 ** (progress / 100) });
    this.relayNote = note;
  }

  /** It fades once each of this browser's players has flown through. */
  private drawGate(gate: Actor, { x, y }: Point, frame: Frame): void {
    this.ctx.layers.pickups.draw(GATE, x, y, { alpha: isGoneForOwn(frame, gate) ? 0.25 : 1 });
  }

  private drawCoin(coin: Actor, { x, y }: Point, tick: number): void {
    const scaleX = 0.3 + 0.7 * Math.abs(Math.cos(tick / 16 + coin.id));
    this.ctx.layers.pickups.draw(COIN, x, y, {
      scaleX,
      scale: 1.2 * Math.min(1, (tick - coin.startTick + 4) / GROW_TICKS),
    });
  }

  /** It lies above the darkness. */
  private drawFlare({ x, y }: Point): void {
    const { layers, now } = this.ctx;
    layers.enemies.draw(FLARE, x, y, { scale: 1 + 0.1 * Math.sin(now / 8) });
  }

  private drawQuarry(quarry: Actor, { x, y }: Point): void {
    const { layers, now } = this.ctx;
    const scale = (extent(quarry.kind.shape) + 22) / RETICLE_RADIUS;
    layers.enemies.draw(RETICLE, x, y, { scale, rotation: now / 60, tint: GOLD });
  }

  private react(event: GameEvent, { view, ships }: Frame): void {
    const { ctx } = this;
    const { fx, sound } = ctx;
    const isOwn = ships.some(({ seat, own }) => own && seat.index === event.seat);
    const heard = { volume: isOwn ? 1 : 0.45, pan: ctx.panAt(event) };
    const taken = event.type === EventType.pickup ? view.rules.kinds[event.value] : undefined;
    if (event.type === ExpeditionEvent.rammed) {
      this.rammedTick = ctx.now;
      fx.explode(event, event.value > 0 ? 22 : 60, DANGER);
      fx.shake(event.value > 0 ? 4 : 10);
      fx.popup(event, event.value > 0 ? `${event.value}%` : ctx.text('convoy.lost'), lighten(DANGER, 0.3));
      sound.play(sounds.rammed);
    } else if (event.type === ExpeditionEvent.flare) {
      fx.ring(event, 520, WHITE, 44);
      fx.flash(FRIENDLY, 0.15);
      sound.play(sounds.flare);
    } else if (taken === twistKinds.coin) {
      fx.burst(TWINKLE, event, 2, 2, { lifeTicks: 18, scale: 0.4, endScale: 0.1, tint: GOLD });
      sound.play(sounds.coin, heard);
    } else if (taken === twistKinds.ring) {
      fx.ring(event, 56, FRIENDLY);
      sound.play(sounds.gate, heard);
    }
  }
}
