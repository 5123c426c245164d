import { distance, lerp, type Point } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import type { TeamAttackId } from '../../../shared/shooter/ids.ts';
import { zones } from '../../../shared/shooter/kinds.ts';
import { KEEP_OUT_RADIUS } from '../../../shared/shooter/team-attacks/lightning-rod.ts';
import { PASS_RADIUS } from '../../../shared/shooter/team-attacks/relay.ts';
import { SCATTER_RADIUS } from '../../../shared/shooter/team-attacks/scatter.ts';
import { CHARGE_STEPS, isHeld, roleState, taskState, zonesOf } from '../../../shared/shooter/team-attacks/state.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import type { Art } from '../../render/art.ts';
import { DANGER, GOLD, lighten, playerColour } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { SOLID } from '../../render/sprites.ts';
import { ANCHOR, BOLT, BUOY, CHEVRON, DECOY, drawCircle, GO_GREEN, PADLOCK, STAR, TICK } from './marks.ts';

const GUIDE_GAP_PIXELS = 26;
const GUIDE_START_PIXELS = 34;
const LINK_PIXELS = 10;
/** A mark is carried beside the ship, clear of its name. */
const CARRY = { x: 32, y: -6 };

/** What one task shows on the field, for one frame. */
export class TaskMarks {
  private readonly ships: Ship[];
  private readonly charge: number;

  constructor(
    private readonly ctx: DrawContext,
    private readonly frame: Frame,
    private readonly alpha: number,
  ) {
    this.ships = frame.ships.filter(({ seat }) => isOnField(seat));
    this.charge = taskState.of(frame.view.state).taskCharge / CHARGE_STEPS;
  }

  draw(task: TeamAttackId): void {
    const drawers: Record<TeamAttackId, () => void> = {
      huddle: () => this.drawHuddle(),
      scatter: () => this.drawScatter(),
      'twin-locks': () => this.drawLocks(),
      relay: () => this.drawRelay(),
      'roll-call': () => this.drawSpots(),
      'lightning-rod': () => this.drawRod(),
      trawl: () => this.drawTrawl(),
    };
    drawers[task]();
  }

  private drawHuddle(): void {
    for (const zone of zonesOf(this.frame.view, zones.huddle)) {
      this.drawZone(zone, isHeld(this.frame.view, zone));
      for (let arrow = 0; arrow < 6; arrow++) {
        const angle = (Math.PI * arrow) / 3;
        const reach = zone.kind.shape.radius - 14 - 4 * Math.sin(this.ctx.now / 10);
        const at = { x: zone.state.x - reach * Math.cos(angle), y: zone.state.y - reach * Math.sin(angle) };
        this.drawIcon(CHEVRON, at, GO_GREEN, angle);
      }
      for (const ship of this.ships) this.drawGuide(ship, zone, GO_GREEN);
    }
  }

  private drawScatter(): void {
    const { ctx, alpha, charge } = this;
    const overlapping = { tint: DANGER, alpha, isStriped: true, fill: 0.3 };
    for (const { state } of zonesOf(this.frame.view, zones.decoy)) {
      drawCircle(ctx, state, SCATTER_RADIUS, overlapping);
      this.drawIcon(DECOY, state, DANGER);
    }
    for (const ship of this.ships) {
      const isClear = roleState.of(ship.seat).hasDonePart;
      drawCircle(ctx, ship, SCATTER_RADIUS, isClear ? { tint: GO_GREEN, alpha, charge } : overlapping);
    }
  }

  private drawLocks(): void {
    for (const zone of zonesOf(this.frame.view, zones.lock)) {
      const isLit = isHeld(this.frame.view, zone);
      this.drawZone(zone, isLit);
      this.drawIcon(isLit ? TICK : PADLOCK, zone.state, GO_GREEN);
    }
  }

  private drawRelay(): void {
    const { ctx, alpha } = this;
    const [goal] = zonesOf(this.frame.view, zones.goal);
    if (goal) {
      this.drawZone(goal, false);
      this.drawIcon(STAR, goal.state, GO_GREEN);
    }
    for (const ship of this.ships) {
      const { isMarked, hasDonePart } = roleState.of(ship.seat);
      if (isMarked) {
        drawCircle(ctx, ship, goal ? 30 : PASS_RADIUS, { tint: GOLD, alpha, charge: 1 });
        this.drawCarried(STAR, ship, ctx.now / 20);
        if (goal) this.drawGuide(ship, goal, GOLD);
      } else if (!goal && !hasDonePart) drawCircle(ctx, ship, 28, { tint: GO_GREEN, alpha });
    }
  }

  /** A spot has its player's number as well as their colour. */
  private drawSpots(): void {
    const { ctx } = this;
    for (const zone of zonesOf(this.frame.view, zones.spot)) {
      const ship = this.ships.find(({ seat }) => seat.index === zone.state.owner);
      if (!ship) continue;
      const tint = playerColour(ship.seat.colour);
      this.drawZone(zone, roleState.of(ship.seat).hasDonePart, tint);
      const style = { size: 34, colour: lighten(tint, 0.2), align: 'centre', alpha: this.alpha } as const;
      ctx.write(String(ship.seat.colour + 1), zone.state.x, zone.state.y, style, ctx.layers.pickups);
      this.drawGuide(ship, zone, tint);
    }
  }

  private drawRod(): void {
    const { ctx, alpha } = this;
    const [rod] = zonesOf(this.frame.view, zones.rod);
    if (!rod) return;
    if (this.ships.length > 1)
      drawCircle(ctx, rod.state, KEEP_OUT_RADIUS, { tint: DANGER, alpha, isStriped: true, fill: 0.2 });
    this.drawZone(rod, isHeld(this.frame.view, rod), GOLD);
    this.drawIcon(BOLT, rod.state, GOLD);
    for (const ship of this.ships.filter(({ seat }) => roleState.of(seat).isMarked)) {
      drawCircle(ctx, ship, 30, { tint: GOLD, alpha, charge: 1 });
      this.drawCarried(BOLT, ship);
      this.drawGuide(ship, rod, GOLD);
    }
  }

  private drawTrawl(): void {
    const { view } = this.frame;
    const [anchor] = zonesOf(view, zones.anchor);
    for (const { state, id } of zonesOf(view, zones.buoy))
      this.drawIcon(BUOY, state, GO_GREEN, 0.2 * Math.sin(this.ctx.now / 16 + id));
    for (const ship of this.ships) {
      const { linkedSeat } = roleState.of(ship.seat);
      const partner = this.ships.find(({ seat }) => seat.index === linkedSeat - 1);
      if (partner) this.drawChain(ship, partner, 0.5);
      else if (anchor && linkedSeat === 0) {
        this.drawChain(ship, anchor.state, 1);
        this.drawIcon(ANCHOR, anchor.state, GO_GREEN);
      }
    }
  }

  private drawZone({ state, kind }: Actor, isLit: boolean, tint = GO_GREEN): void {
    drawCircle(this.ctx, state, kind.shape.radius, {
      tint,
      alpha: this.alpha,
      fill: isLit ? 0.38 : 0.14,
      charge: this.charge,
    });
  }

  private drawIcon(icon: Art, { x, y }: Point, tint: number, rotation = 0): void {
    this.ctx.layers.pickups.draw(icon, x, y, { tint, rotation, alpha: this.alpha });
  }

  private drawCarried(icon: Art, { x, y }: Ship, rotation = 0): void {
    this.ctx.layers.effects.draw(icon, x + CARRY.x, y + CARRY.y, { tint: GOLD, rotation, alpha: this.alpha });
  }

  /** Arrows from your own ship to where it should go. */
  private drawGuide(ship: Ship, { state: zone, kind }: Actor, tint: number): void {
    if (!ship.own) return;
    const gap = distance(ship, zone);
    const rotation = Math.atan2(zone.y - ship.y, zone.x - ship.x);
    const first = GUIDE_START_PIXELS + ((this.ctx.now / 2) % GUIDE_GAP_PIXELS);
    for (let along = first; along < gap - kind.shape.radius; along += GUIDE_GAP_PIXELS) {
      const style = { tint, rotation, scale: 0.7, alpha: 0.75 * this.alpha };
      this.ctx.layers.pickups.draw(
        CHEVRON,
        lerp(ship.x, zone.x, along / gap),
        lerp(ship.y, zone.y, along / gap),
        style,
      );
    }
  }

  /** The ship's `share` of its line. It is a chain, so that nobody takes it for a laser. */
  private drawChain(ship: Ship, end: Point, share: number): void {
    const gap = distance(ship, end);
    const rotation = Math.atan2(end.y - ship.y, end.x - ship.x);
    const style = { rotation, scaleX: 1.7, scaleY: 1, tint: playerColour(ship.seat.colour), alpha: 0.85 * this.alpha };
    for (let along = LINK_PIXELS; along < share * gap; along += LINK_PIXELS) {
      this.ctx.layers.pickups.draw(SOLID, lerp(ship.x, end.x, along / gap), lerp(ship.y, end.y, along / gap), style);
    }
  }
}
