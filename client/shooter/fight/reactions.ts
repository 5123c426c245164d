import { extent } from '../../../shared/math/sweep.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import { BOMB_RADII } from '../../../shared/shooter/field.ts';
import { FightEvent, multiplierOf } from '../../../shared/shooter/fight/state.ts';
import { type EnemyKind, KINDS, pickups } from '../../../shared/shooter/kinds.ts';
import { SHIPS } from '../../../shared/shooter/ships.ts';
import { EventType, type GameEvent } from '../../../shared/sim/events.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { DANGER, GOLD, lighten, playerColour, WHITE } from '../../render/colours.ts';
import { showDamage } from '../../render/damage-effects.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { GLOW, SPARK, TWINKLE } from '../../render/sprites.ts';
import { MAX_WEAR } from '../enemy-art/rig.ts';
import { SHIP_RADIUS } from '../ships.ts';
import { RIGS } from '../stage-themes.ts';
import { BOSSES, type EnemyOptions, MID_BOSSES } from './enemies.ts';
import { sounds } from './sounds.ts';
import type { Wreckage } from './wreckage.ts';

export interface ReactionOptions extends Pick<EnemyOptions, 'rigs'> {
  /** Whether a kill shows the points that it pays. By default it does. */
  showsPoints?(view: WorldView): boolean;
}

/** Short effects for the frame's events. They are decoration only. */
export class Reactions {
  constructor(
    private readonly ctx: DrawContext,
    private readonly wreckage: Wreckage,
    private readonly options: ReactionOptions = {},
  ) {}

  draw(frame: Frame): void {
    showDamage(this.ctx, frame, SHIP_RADIUS);
    for (const event of frame.events) {
      const ship = frame.ships.find(({ seat }) => seat.index === event.seat);
      this.reactToBattle(event, ship, frame);
      if (ship) this.reactToPlayer(event, ship);
      if (ship?.own) this.reactToSelf(event, ship);
    }
  }

  private reactToBattle(event: GameEvent, ship: Ship | undefined, { view }: Frame): void {
    const { ctx } = this;
    const { type, value } = event;
    if (type === EventType.kill) this.showKill(event, ship, view);
    else if (type === EventType.boss)
      ctx.sound.play(soundEffects.warning, { pitch: BOSSES.has(KINDS[value] as EnemyKind) ? 1 : 1.4 });
    else if (type === FightEvent.attack) {
      ctx.fx.ring(event, 260, WHITE, 40);
      ctx.sound.play(sounds.attack);
    } else if (type === FightEvent.attackEnd && value) {
      ctx.fx.explode(event, 50);
      ctx.fx.shake(8);
      ctx.sound.play(soundEffects.bigExplosion);
    }
  }

  private showKill(event: GameEvent, ship: Ship | undefined, view: WorldView): void {
    const { ctx } = this;
    const kind = view.rules.kinds[event.value] as EnemyKind;
    const rig = (this.options.rigs ?? RIGS).get(kind.id);
    if (!rig) return;
    const radius = extent(kind.shape);
    if (BOSSES.has(kind)) this.wreckage.shatter(rig, MAX_WEAR, event, radius, 6);
    else if (MID_BOSSES.has(kind)) this.wreckage.shatter(rig, MAX_WEAR, event, radius, 3);
    else {
      ctx.fx.explode(event, 0.85 * radius, rig.colour);
      ctx.sound.play(soundEffects.explosion, {
        volume: ship?.own ? 0.8 : 0.45,
        pitch: 26 / (radius + 8),
        pan: ctx.panAt(event),
      });
      if (radius > 30) ctx.fx.shake(4);
    }
    if (ship?.own && (this.options.showsPoints?.(view) ?? true))
      ctx.fx.popup(event, String(kind.points * multiplierOf(ship.seat)), GOLD, radius > 30 ? 20 : 13);
  }

  private reactToPlayer(event: GameEvent, ship: Ship): void {
    const { ctx } = this;
    const { fx } = ctx;
    const tint = playerColour(ship.seat.colour);
    const heard = { volume: ship.own ? 1 : 0.5, pan: ctx.panAt(ship) };
    if (event.type === FightEvent.bomb) {
      for (const [pulse, radius] of BOMB_RADII.entries())
        fx.ring(event, radius, lighten(tint, 0.2 * pulse), 26 + 18 * pulse);
      fx.emit(GLOW, event.x, event.y, { lifeTicks: 50, scale: 2, endScale: 9, tint, alpha: ctx.mayFlash ? 0.8 : 0.3 });
      fx.burst(SPARK, event, 40, 13, { lifeTicks: 44, scale: 1.8, endScale: 0.4, tint });
      fx.shake(ship.own ? 9 : 3);
      ctx.sound.play(sounds.bomb, heard);
      if (event.value) fx.popup(ship, ctx.text(ship.seat.assist ? 'autoBomb' : 'lastMoment'), WHITE, 16);
    } else if (event.type === FightEvent.revive) {
      fx.ring(ship, 80, tint, 34);
      fx.burst(TWINKLE, ship, 12, 5, { lifeTicks: 40, scale: 0.5, endScale: 0.1, tint });
      fx.popup(ship, ctx.text('revived'), tint, 16);
      ctx.sound.play(sounds.revive, heard);
    } else if (event.type === EventType.hit) fx.explode(ship, ship.own ? SHIP_RADIUS : 12, ship.own ? DANGER : tint);
  }

  private reactToSelf({ type, value }: GameEvent, ship: Ship): void {
    const { ctx } = this;
    const announce = (text: string): void => {
      ctx.fx.popup({ x: ship.x, y: ship.y - 30 }, text, GOLD, 16);
      ctx.fx.ring(ship, 44, GOLD);
      ctx.sound.play(type === FightEvent.capture ? sounds.capture : soundEffects.powerUp);
    };
    if (type === FightEvent.capture) announce(ctx.text('captured', { points: value }));
    else if (type === FightEvent.levelUp) announce(ctx.text('levelUp'));
    else if (type === FightEvent.ship) announce(ctx.text(`ship.${SHIPS[value]?.id}`));
    else if (type !== EventType.pickup) return;
    else if (KINDS[value] === pickups.life) announce(ctx.text('extraLife'));
    else if (KINDS[value] === pickups.bomb) announce(ctx.text('extraBomb'));
    else {
      ctx.fx.burst(TWINKLE, ship, 3, 3, { lifeTicks: 20, scale: 0.4, endScale: 0.1, tint: GOLD });
      ctx.sound.play(soundEffects.pickup, { pitch: KINDS[value] === pickups.gem ? 1.19 : 1 });
    }
  }
}
