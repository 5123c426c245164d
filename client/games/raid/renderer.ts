import {
  bomber,
  diver,
  PLANE,
  PLANE_HP,
  planeState,
  raidState,
  spinner,
  upgrade,
  WAVE_COUNT,
  WAVE_EVENT,
  WIDE_SHOT_PIXELS,
  WORTH,
} from '../../../shared/games/raid/entities.ts';
import { cow, MATCH_TICKS, PARTY_WAVE_COUNT } from '../../../shared/games/raid/party/entities.ts';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { starPickup } from '../../../shared/shooter/party/squadron.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { EventType, type GameEvent } from '../../../shared/sim/events.ts';
import type { ActorKind } from '../../../shared/sim/game-rules.ts';
import { teamScore } from '../../../shared/sim/result.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { BulletLayer, type BulletLook, dart } from '../../render/bullets.ts';
import { DANGER, GOLD, INK, playerColour } from '../../render/colours.ts';
import { showDamage } from '../../render/damage-effects.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { drawClaims, isGoneForOwn, ownShipOf, soleShip } from '../../render/own-ships.ts';
import { ShipLayer } from '../../render/ship-layer.ts';
import { ShotLayer } from '../../render/shots.ts';
import { FADE, FLAME, GLOW, POINTER, SOLID, TWINKLE } from '../../render/sprites.ts';
import { SquadronDisplay } from '../../shooter/party/squadron-display.ts';
import { wideShot } from '../../shooter/wide-shot.ts';
import { COW, moo } from './cow.ts';
import {
  ALIEN_GREEN,
  BOLT,
  BOMBER,
  BOMBER_STEEL,
  DIVER,
  DIVER_ORANGE,
  fighterArt,
  SPINNER,
  SPINNER_ROTOR,
  SPINNER_TEAL,
  SPORE,
  UPGRADE,
} from './craft.ts';
import { Desert } from './desert.ts';
import { cannonSound, saucerTrail } from './music.ts';

const BOMB: BulletLook = dart(20, 13, 0xff4f79);
const DEBRIS: ReadonlyMap<ActorKind | undefined, number> = new Map([
  [bomber, BOMBER_STEEL],
  [spinner, SPINNER_TEAL],
  [diver, DIVER_ORANGE],
]);
/** Less than `ANNOUNCE_TICKS`, so that the warning starts on time on a slow connection too. */
const WARNING_TICKS = 36;
const MARGIN = 12;
const WIDE_SHOT = wideShot(WIDE_SHOT_PIXELS);

class RaidRenderer implements GameRenderer {
  private readonly desert: Desert;
  private readonly bullets: BulletLayer;
  private readonly shots: ShotLayer;
  private readonly shipLayer: ShipLayer;
  private readonly party: SquadronDisplay;

  constructor(private readonly ctx: DrawContext) {
    this.party = new SquadronDisplay(ctx, ({ seat }) => fighterArt(seat.colour, false), MATCH_TICKS);
    this.desert = new Desert(ctx);
    this.bullets = new BulletLayer(ctx, { bomb: BOMB, spore: SPORE });
    this.shots = new ShotLayer(
      ctx,
      (shots, seat, body, tick, view) => view.rules.gun?.(shots, seat, body, tick, view),
      { bolt: BOLT, wide: WIDE_SHOT },
      {
        onFire: (ship, shot) => {
          if (!ship.own) return;
          ctx.fx.emit(TWINKLE, shot.x, shot.y, { lifeTicks: 7, scale: 0.7, tint: GOLD });
          ctx.sound.play(cannonSound, { pan: ctx.panAt(shot) });
        },
        onHit: (ship, shot) => {
          if (ship.own) ctx.sound.play(soundEffects.hit, { pan: ctx.panAt(shot) });
        },
      },
    );
    this.shipLayer = new ShipLayer(ctx, {
      art: ({ seat }) => fighterArt(seat.colour, planeState.of(seat).isUpgraded),
      radius: PLANE.halfHeight,
      engines: [-11, 11].map((x) => ({ x, y: 24 })),
      flameScale: 0.6,
    });
  }

  draw(frame: Frame): void {
    const { ctx } = this;
    ctx.sound.music(frame.view.state.outcome ? undefined : saucerTrail);
    this.desert.draw(frame.tick);
    for (const actor of frame.view.actors) this.drawActor(actor, frame);
    this.shots.draw(frame);
    this.shipLayer.draw(frame);
    this.bullets.draw(frame);
    for (const event of frame.events) this.showEvent(event, frame);
    showDamage(ctx, frame, PLANE.halfWidth);
    const { options, state } = frame.view;
    const wave = Math.max(1, raidState.of(state).wave);
    if (options.ruleset === 'party') this.party.draw(frame, ctx.text('waveOf', { wave, count: PARTY_WAVE_COUNT }));
    else this.drawHud(frame);
  }

  private drawActor(actor: Actor, frame: Frame): void {
    const { tick, view } = frame;
    const { layers, fx } = this.ctx;
    const { kind, state } = actor;
    if (kind.harmful && actor.isLive(actor.startTick)) this.drawWarning(actor, actor.startTick - tick);
    if (!actor.isLive(tick) || kind === starPickup) return;
    const { x, y } = actor.at(tick);
    if (kind === upgrade || kind === cow) {
      if (isGoneForOwn(frame, actor)) return;
      if (kind === cow) layers.pickups.draw(COW, x, y, { rotation: (tick - actor.startTick) / 25 });
      else layers.pickups.draw(UPGRADE, x, y, { scale: 1 + 0.08 * Math.sin(tick / 8) });
      drawClaims(this.ctx, frame, actor, 28);
      return;
    }
    if (view.options.twist === 'cows') this.drawStolenCow(x, y + kind.shape.halfHeight, tick + 20 * actor.id);

    const flash = fx.hitFlash(actor);
    if (kind === bomber) {
      layers.enemies.draw(BOMBER, x, y, { flash });
      this.drawLamps(x, y + 5, 45, tick / 50, GOLD);
    } else if (kind === spinner) {
      layers.enemies.draw(SPINNER_ROTOR, x, y - 43, { scaleY: 0.1, scaleX: 0.75 + 0.25 * Math.sin(tick / 1.5) });
      layers.enemies.draw(SPINNER, x, y, { flash });
      this.drawLamps(x, y + 1, 36, tick / 12, ALIEN_GREEN);
    } else {
      const ahead = actor.at(tick + 1);
      const rotation = -Math.atan2(ahead.x - x, ahead.y - y);
      const flame = { rotation: rotation + Math.PI, scale: 1.2, scaleY: 1 + 0.15 * Math.sin(tick), additive: true };
      layers.enemies.draw(FLAME, x + 26 * Math.sin(rotation), y - 26 * Math.cos(rotation), {
        ...flame,
        tint: ALIEN_GREEN,
      });
      layers.enemies.draw(DIVER, x, y, { rotation, flash });
    }
    if (state.hp === state.maxHp) return;
    const barY = y + kind.shape.halfHeight + 6;
    layers.enemies.stretch(SOLID, x - 21, barY - 1, 42, 5, { tint: INK, alpha: 0.8 });
    layers.enemies.stretch(SOLID, x - 20, barY, (40 * state.hp) / state.maxHp, 3, { tint: ALIEN_GREEN });
  }

  /** It hangs in a beam from this point. */
  private drawStolenCow(x: number, y: number, tick: number): void {
    const { pickups } = this.ctx.layers;
    pickups.stretch(FADE, x - 18, y - 30, 36, 70, { tint: ALIEN_GREEN, alpha: 0.5, additive: true });
    pickups.draw(COW, x, y + 8, { scale: 0.6, rotation: Math.PI + 0.4 * Math.sin(tick / 12) });
  }

  /** Lamps that run round a rim. Only those on the near side show. */
  private drawLamps(x: number, y: number, radius: number, turn: number, tint: number): void {
    for (let lamp = 0; lamp < 5; lamp++) {
      const angle = (turn + (lamp * Math.PI) / 5) % Math.PI;
      const style = { scale: 0.12 + 0.14 * Math.sin(angle), tint, additive: true };
      this.ctx.layers.enemies.draw(GLOW, x + radius * Math.cos(angle), y + 5 * Math.sin(angle), style);
    }
  }

  /** A bomber enters already half on the field, so every arrival is marked first. */
  private drawWarning({ state, kind }: Actor, waitTicks: number): void {
    if (Math.abs(waitTicks) >= WARNING_TICKS) return;
    const { pickups } = this.ctx.layers;
    const alpha = clamp(1 - Math.abs(waitTicks) / WARNING_TICKS, 0, 1);
    const { halfWidth } = kind.shape;
    pickups.stretch(FADE, state.x - halfWidth, 0, 2 * halfWidth, 110, {
      tint: ALIEN_GREEN,
      alpha: 0.4 * alpha,
      additive: true,
    });
    if (waitTicks > 0)
      pickups.draw(POINTER, state.x, 60 - waitTicks / 2, { scale: 1.5, tint: DANGER, alpha: 2 * alpha });
  }

  private showEvent(event: GameEvent, frame: Frame): void {
    const { ctx } = this;
    const { view } = frame;
    const isOwn = ownShipOf(frame, event.seat) !== undefined;
    const isParty = view.options.ruleset === 'party';
    if (event.type === WAVE_EVENT && event.value > 1) {
      const isLast = event.value === (isParty ? PARTY_WAVE_COUNT : WAVE_COUNT);
      const subtitle = isParty && !isLast ? undefined : ctx.text(isLast ? 'lastWave' : 'repaired');
      ctx.fx.banner(ctx.text('waveNumber', { wave: event.value }), { subtitle, colour: ALIEN_GREEN });
      ctx.sound.play(soundEffects.warning);
    } else if (event.type === EventType.kill) {
      const kind = view.rules.kinds[event.value] as ActorKind;
      const colour = isOwn && soleShip(frame) ? GOLD : playerColour(view.seats[event.seat]?.colour ?? 0);
      ctx.fx.explode(event, kind.shape.halfWidth, DEBRIS.get(kind));
      if (!isParty)
        ctx.fx.popup({ x: event.x, y: Math.max(70, event.y) }, `+${WORTH.get(kind)}`, colour, isOwn ? 22 : 14);
      ctx.sound.play(soundEffects.explosion, { volume: isOwn ? 1 : 0.5, pan: ctx.panAt(event) });
      if (isOwn) ctx.fx.shake(4);
    } else if (event.type === EventType.pickup && isOwn) {
      const kind = view.rules.kinds[event.value];
      if (kind === cow) ctx.sound.play(moo, { pan: ctx.panAt(event) });
      if (kind !== upgrade) return;
      ctx.fx.ring(event, 50, GOLD);
      ctx.fx.popup(event, ctx.text('upgrade'), GOLD);
      ctx.sound.play(soundEffects.powerUp);
    }
  }

  private drawHud(frame: Frame): void {
    const { ctx } = this;
    const { hud, field, hudScale } = ctx;
    const { view } = frame;
    const own = soleShip(frame);
    const total = teamScore(view.seats);
    hud.shade(52 * hudScale);
    hud.stat(ctx.text('scoreLabel'), String(total), field.width / 2, MARGIN, 'centre', GOLD);
    hud.stat(
      ctx.text('wave'),
      `${Math.max(1, raidState.of(view.state).wave)} / ${WAVE_COUNT}`,
      field.width - MARGIN,
      MARGIN,
      'right',
    );
    hud.team(frame, MARGIN, own ? MARGIN + 44 * hudScale : MARGIN, { health: (seat) => seat.hp / PLANE_HP });
    if (!own) return;
    const { hp, colour } = own.seat;
    hud.caption(ctx.text('health'), MARGIN + 2, MARGIN);
    hud.pips(MARGIN, MARGIN + 26 * hudScale, hp, PLANE_HP, hp === 1 ? DANGER : playerColour(colour));
  }
}

export function createRenderer(ctx: DrawContext): GameRenderer {
  return new RaidRenderer(ctx);
}
