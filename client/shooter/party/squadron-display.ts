import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import {
  countsSpares,
  downState,
  PARTY_HP,
  squadronState,
  starPickup,
} from '../../../shared/shooter/party/squadron.ts';
import { EventType } from '../../../shared/sim/events.ts';
import { RETURN_EVENT } from '../../../shared/sim/ghosts.ts';
import { teamScore } from '../../../shared/sim/result.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { type Art, art } from '../../render/art.ts';
import { DANGER, GOLD, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { formatClock } from '../../render/hud.ts';
import { drawClaims, isGoneForOwn, soleShip } from '../../render/own-ships.ts';
import { fill, glow, hull, star } from '../../render/paint.ts';
import { RING, RING_RADIUS, TWINKLE } from '../../render/sprites.ts';
import { ScoreDisplay } from './score-display.ts';

const STAR: Art = art(56, 56, (brush) => {
  glow(brush, 0, 0, 28, GOLD, 0.7);
  hull(brush, star(5, 17, 8), GOLD);
  fill(brush, star(5, 8, 3.6), WHITE, { alpha: 0.7 });
});
const MARGIN = 12;
const FADE_TICKS = 30;
const COUNT_RADIUS = 34;

/** Draws what the plane games' party rules share: stars, near misses, the count until a plane is back, and the HUD. */
export class SquadronDisplay {
  private readonly score: ScoreDisplay;
  private readonly ownCounts = new WeakMap<Seat, number>();
  private spares: number | undefined;

  constructor(
    private readonly ctx: DrawContext,
    private readonly planeArt: (ship: Ship) => Art,
    private readonly matchTicks: number,
  ) {
    this.score = new ScoreDisplay(ctx);
  }

  /** `progress` names the level or the wave, above the clock. */
  draw(frame: Frame, progress: string): void {
    this.drawStars(frame);
    for (const ship of frame.ships) {
      if (ship.seat.status === SeatStatus.down && !ship.seat.away && !frame.view.state.outcome)
        this.drawWait(ship, frame);
    }
    this.showEvents(frame);
    this.drawHud(frame, progress);
  }

  private drawStars(frame: Frame): void {
    const { view, tick } = frame;
    for (const actor of view.actors) {
      if (actor.kind !== starPickup || !actor.isLive(tick) || isGoneForOwn(frame, actor)) continue;
      const { x, y } = actor.at(tick);
      const alpha = actor.state.segments ? 1 : (actor.state.endTick - tick) / FADE_TICKS;
      this.ctx.layers.pickups.draw(STAR, x, y, { rotation: 0.3 * Math.sin(tick / 10 + actor.id), alpha });
      drawClaims(this.ctx, frame, actor, 22);
    }
  }

  /** A faint plane, which its player can steer to the place where they want to come back. */
  private drawWait(ship: Ship, frame: Frame): void {
    const { ctx } = this;
    const { x, y, seat, own } = ship;
    const tint = playerColour(seat.colour);
    const count = Math.max(1, Math.ceil((downState.of(seat).returnTick - ship.tick) / TICKS_PER_SECOND));
    const layer = ctx.layers.ships;
    layer.draw(this.planeArt(ship), x, y, { alpha: own ? 0.35 : 0.2 });
    layer.draw(RING, x, y, { scale: COUNT_RADIUS / RING_RADIUS, tint, alpha: own ? 1 : 0.4 });
    const size = Math.round((own ? 34 : 18) * ctx.hudScale);
    const at = { x: clamp(x, size, ctx.field.width - size), y: Math.min(y, ctx.field.height - size) };
    ctx.write(String(count), at.x, at.y, { size, colour: own ? WHITE : lighten(tint, 0.3), align: 'centre' }, layer);
    ctx.tags.add(frame, ship, { radius: COUNT_RADIUS, alpha: own ? 1 : 0.5 });
    if (!own) return;
    if (count !== this.ownCounts.get(seat)) ctx.sound.play(soundEffects.countdown);
    this.ownCounts.set(seat, count);
  }

  private showEvents({ events, ships }: Frame): void {
    const { ctx } = this;
    for (const event of events) {
      const ship = ships.find(({ seat }) => seat.index === event.seat);
      if (!ship) continue;
      if (event.type === RETURN_EVENT) {
        ctx.fx.ring(ship, 70, playerColour(ship.seat.colour));
        if (ship.own) ctx.sound.play(soundEffects.go);
      } else if (event.type === EventType.nearMiss && ship.own) {
        ctx.fx.spark(ship, WHITE, 8);
        ctx.fx.popup({ x: ship.x, y: ship.y + 26 }, ctx.text('nearMiss'), WHITE, ctx.legible(14));
        ctx.sound.play(soundEffects.graze, { pan: ctx.panAt(ship) });
      } else if (event.type === EventType.pickup && ship.own) {
        ctx.fx.burst(TWINKLE, event, 6, 4, { lifeTicks: 18, scale: 0.4, tint: GOLD });
        ctx.sound.play(soundEffects.pickup, { pan: ctx.panAt(event) });
      }
    }
  }

  private drawHud(frame: Frame, progress: string): void {
    const { ctx } = this;
    const { hud, field, hudScale: scale } = ctx;
    const { view, tick } = frame;
    const own = soleShip(frame);
    const { state, seats } = view;
    const ticksLeft = Math.min(this.matchTicks, state.limitTick) - clamp(tick, 0, state.endTick);
    hud.shade(64 * scale);
    hud.stat(progress, formatClock(ticksLeft + TICKS_PER_SECOND - 1), field.width - MARGIN, MARGIN, 'right');
    this.score.draw(frame, field.width / 2, MARGIN);

    const rowHeight = 1.4 * ctx.legible(Math.round(12 * scale));
    let top = MARGIN + 42 * scale;
    if (own) {
      const { hp, colour } = own.seat;
      hud.caption(ctx.text('health'), MARGIN + 2, MARGIN);
      hud.pips(MARGIN, MARGIN + 26 * scale, hp, PARTY_HP, hp === 1 ? DANGER : playerColour(colour));
    } else hud.stat(ctx.text('teamScore'), String(teamScore(seats)), MARGIN + 2, MARGIN, 'left', GOLD);
    if (countsSpares(view)) {
      this.drawSpares(frame, top);
      top += rowHeight;
    }
    if (countsSpares(view) && own && seats.length > 1) {
      ctx.write(
        ctx.text('teamTotal', { score: teamScore(seats) }),
        MARGIN + 2,
        top + 6 * scale,
        { size: Math.round(12 * scale), colour: GOLD },
        ctx.layers.effects,
      );
      top += rowHeight;
    }
    hud.team(frame, MARGIN, top, { health: (seat) => seat.hp / PARTY_HP });
  }

  private drawSpares({ view }: Frame, top: number): void {
    const { ctx } = this;
    const { spares } = squadronState.of(view.state);
    const style = { size: Math.round(12 * ctx.hudScale), colour: spares <= 1 ? DANGER : WHITE };
    ctx.write(ctx.text('spares', { count: spares }), MARGIN + 2, top + 6 * ctx.hudScale, style, ctx.layers.effects);
    if (spares === 0 && this.spares && !view.state.outcome) {
      ctx.fx.banner(ctx.text('noSpares'), { subtitle: ctx.text('noSpares.note'), colour: DANGER });
      ctx.sound.play(soundEffects.warning);
    }
    this.spares = spares;
  }
}
