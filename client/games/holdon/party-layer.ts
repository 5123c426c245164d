import { CENTRE } from '../../../shared/games/holdon/entities.ts';
import {
  CLOCK_LIFE_TICKS,
  chaser,
  clock,
  GHOST_HIT_POINTS,
  isRewinding,
  nearMissPoints,
} from '../../../shared/games/holdon/party-entities.ts';
import { clamp, distance, lerp } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { ANNOUNCE_TICKS, seconds } from '../../../shared/protocol/timing.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { EventType } from '../../../shared/sim/events.ts';
import { BONUS_EVENT, isGhost } from '../../../shared/sim/ghosts.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { wail } from '../../audio/ghost-sounds.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { GOLD, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { SHEET_GHOST } from '../../render/ghost-art.ts';
import { ownerOf, showGhostEvents } from '../../render/ghost-effects.ts';
import { drawPlate } from '../../render/number-plate.ts';
import { drawClaims, isGoneForOwn, soleShip } from '../../render/own-ships.ts';
import { GLOW, RING, RING_RADIUS } from '../../render/sprites.ts';
import { CLOCK, chaserArt, DOT, ICE_BLUE, REWIND, SHIELD } from './art.ts';
import { formatTime } from './format-time.ts';
import { scaleOf } from './player-blocks.ts';
import { scratch } from './sounds.ts';

const PATH_DOT_TICKS = 4;
const DOT_SPACING_PIXELS = 12;
const SHIELD_FADE_TICKS = seconds(1);
const REWIND_WARNING_TICKS = 36;

/** What party rules add to the picture: clocks, ghosts and their chasers, shields, and the rewind's sign. */
export class PartyLayer {
  private readonly heard = new WeakSet<Actor>();
  private wasRewinding = false;

  constructor(private readonly ctx: DrawContext) {}

  draw(frame: Frame): void {
    const { view, tick, ownShips, ships } = frame;
    if (view.options.twist === 'rewind' && !view.state.outcome) this.drawRewind(Math.max(0, tick));
    for (const actor of view.actors) {
      const owner = ownerOf(view, actor);
      if (actor.kind === clock) this.drawClock(actor, frame);
      else if (actor.kind === chaser && owner && tick < actor.state.endTick) this.drawChaser(actor, owner, frame);
    }
    for (const ship of ships) if (isOnField(ship.seat)) this.drawShield(ship, tick);
    for (const own of ownShips) {
      if (isGhost(own.seat)) this.drawOwnGhost(own, frame);
      this.showEvents(frame, own);
    }
  }

  /** It shrinks as it loses its value. */
  private drawClock(actor: Actor, frame: Frame): void {
    const { tick } = frame;
    if (!actor.isLive(tick) || isGoneForOwn(frame, actor)) return;
    const { layers, now } = this.ctx;
    const { x, y } = actor.at(tick);
    const age = (tick - actor.startTick) / CLOCK_LIFE_TICKS;
    const scale = Math.min(1, 14 * age) * (1.3 - 0.4 * age);
    layers.pickups.draw(RING, x, y, { scale: (12 + 16 * (1 - age)) / RING_RADIUS, tint: GOLD, alpha: 0.7 });
    layers.pickups.draw(CLOCK, x, y, { scale, rotation: 0.2 * Math.sin(now / 4) });
    drawClaims(this.ctx, frame, actor, 18);
  }

  /** Dots show its announced path. Until it starts, it is faint inside a closing ring. */
  private drawChaser(actor: Actor, owner: Seat, frame: Frame): void {
    const { ctx } = this;
    const { tick } = frame;
    const { layers } = ctx;
    const tint = playerColour(owner.colour);
    const { x, y } = actor.at(tick);
    if (!this.heard.has(actor)) ctx.sound.play(wail, { pan: ctx.panAt({ x, y }) });
    this.heard.add(actor);

    const pathEndTick = Math.min(actor.restTick, actor.state.endTick);
    for (
      let dot = Math.ceil(Math.max(tick, actor.startTick) / PATH_DOT_TICKS);
      dot * PATH_DOT_TICKS < pathEndTick;
      dot++
    ) {
      const at = actor.at(dot * PATH_DOT_TICKS);
      layers.pickups.draw(DOT, at.x, at.y, { tint, alpha: 0.8 });
    }
    const wait = clamp((actor.startTick - tick) / ANNOUNCE_TICKS, 0, 1);
    const alpha = wait > 0 || (owner === soleShip(frame)?.seat && !isGhost(owner)) ? 0.45 : 1;
    if (wait > 0) layers.pickups.draw(RING, x, y, { scale: (16 + 30 * wait) / RING_RADIUS, tint });
    layers.enemies.draw(GLOW, x, y, { tint, alpha: 0.6 * alpha, additive: true });
    layers.enemies.draw(chaserArt(tint), x, y, { alpha });
    const clearance = chaserArt(tint).height / 2;
    // Its name gives way to the blocks, but its number always shows.
    drawPlate(ctx, layers.pickups, owner.colour, x + 0.8 * clearance, y + 0.8 * clearance, { size: 11, alpha });
    const name = { key: actor, text: owner.name, colour: lighten(tint, 0.3), alpha: 1 };
    ctx.tags.addName({ ...name, x, y, above: clearance, below: clearance });
  }

  /** The ghost leads its chaser on a line of dots. */
  private drawOwnGhost(own: Ship, frame: Frame): void {
    const { view, tick } = frame;
    const { layers, now } = this.ctx;
    const tint = playerColour(own.seat.colour);
    layers.ships.draw(SHEET_GHOST, own.x, own.y + 2 * Math.sin(now / 9), { tint: lighten(tint, 0.3), alpha: 0.85 });
    this.ctx.tags.add(frame, own, { radius: 18 });
    const actor = view.actors.findLast(({ state }) => state.owner === own.seat.index && tick < state.endTick);
    if (!actor) return;
    const { x, y } = actor.at(actor.restTick);
    const pixels = distance({ x, y }, own);
    for (let along = (now / 2) % DOT_SPACING_PIXELS; along < pixels; along += DOT_SPACING_PIXELS) {
      layers.pickups.draw(DOT, lerp(x, own.x, along / pixels), lerp(y, own.y, along / pixels), {
        alpha: 0.5,
        scale: 0.7,
      });
    }
  }

  /** It closes in on the block as it runs out. */
  private drawShield({ x, y, seat, own }: Ship, tick: number): void {
    const left = Math.min(1, (seat.safeUntilTick - tick) / SHIELD_FADE_TICKS);
    if (left <= 0) return;
    const scale = (0.8 + 0.35 * left) * Math.max(0.6, scaleOf(seat));
    const layer = own ? this.ctx.layers.ships : this.ctx.layers.pickups;
    layer.draw(SHIELD, x, y, { scale, tint: left < 1 ? GOLD : ICE_BLUE, alpha: own ? 0.95 : 0.25 });
  }

  /** The sign grows before each rewind, so that the turn is no surprise. */
  private drawRewind(tick: number): void {
    const { ctx } = this;
    const isOn = isRewinding(tick);
    if (isOn && !this.wasRewinding) ctx.sound.play(scratch);
    this.wasRewinding = isOn;
    let waitTicks = 0;
    while (waitTicks < REWIND_WARNING_TICKS && !isRewinding(tick + waitTicks)) waitTicks++;
    const scale = 1 - waitTicks / REWIND_WARNING_TICKS;
    if (scale > 0)
      ctx.layers.background.draw(REWIND, CENTRE.x, CENTRE.y, { scale, tint: isOn ? WHITE : GOLD, alpha: 0.55 });
  }

  private showEvents(frame: Frame, own: Ship): void {
    const { ctx } = this;
    const plus = (points: number): string => `+${formatTime(points)}`;
    showGhostEvents(ctx, frame, own, { x: own.x, y: own.y - 44 }, 14, plus(GHOST_HIT_POINTS));
    for (const event of frame.events) {
      if (event.seat !== own.seat.index) continue;
      if (event.type === EventType.nearMiss)
        ctx.fx.popup({ x: own.x, y: own.y - 10 }, plus(nearMissPoints(event.value)), GOLD, 12);
      if (event.type !== BONUS_EVENT) continue;
      ctx.fx.spark(event, GOLD, 8);
      ctx.fx.popup(event, plus(event.value), GOLD, 15);
      ctx.sound.play(soundEffects.pickup);
    }
  }
}
