import { charger, FIELD, GROUND_Y, obstacleOf, RUNNER_X } from '../../../shared/games/runner/entities.ts';
import { STANDING } from '../../../shared/games/runner/movement.ts';
import {
  coin,
  DROP_COOLDOWN_TICKS,
  DROP_EVENT,
  GHOST_HIT_POINTS,
  nearMissPoints,
  PERFECT_COIN_POINTS,
  runnerState,
  SNACK_POINTS,
} from '../../../shared/games/runner/party-entities.ts';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { EventType, type GameEvent } from '../../../shared/sim/events.ts';
import { BONUS_EVENT, isGhost } from '../../../shared/sim/ghosts.ts';
import { wail } from '../../audio/ghost-sounds.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import type { Art } from '../../render/art.ts';
import { GOLD, lighten, PLAYER_COLOURS, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { SHEET_GHOST } from '../../render/ghost-art.ts';
import { ownerOf, showGhostEvents } from '../../render/ghost-effects.ts';
import { soleShip } from '../../render/own-ships.ts';
import { GLOW } from '../../render/sprites.ts';
import { CHARGER, CHUNK, PILLARS } from './obstacle-art.ts';
import { CARD, COIN, DROP_CARD, PARTY_HAT, SNACK } from './party-art.ts';
import { splat } from './sounds.ts';

/** Under the coins and the names. */
const CARDS_Y = 290;
const FIRST_CARD_X = RUNNER_X + 180;
/** A popup that starts here stays clear of the HUD as it rises. */
const POPUP_TOP = 130;

/** What party rules add to the course: pickups, the names on ghosts' obstacles, and a ghost's two drops. */
export class PartyLayer {
  private readonly heard = new WeakSet<Actor>();
  /** Pickups that your runner has touched. They vanish before the server's word arrives. */
  private readonly touched = new WeakSet<Actor>();

  constructor(private readonly ctx: DrawContext) {}

  draw(frame: Frame): void {
    const { view, tick } = frame;
    const own = soleShip(frame);
    for (const actor of view.actors) {
      if (!actor.isLive(tick)) continue;
      const owner = ownerOf(view, actor);
      if (!actor.kind.harmful) this.drawPickup(actor, frame);
      if (owner) this.drawOwner(actor, owner, tick);
      if (actor.kind === charger && (owner || view.options.twist === 'stampede')) this.drawHat(actor, owner, tick);
    }
    if (!own) return;
    if (isGhost(own.seat) && !view.state.outcome && this.ctx.hasHud) this.drawDrops(own.seat, tick);
    showGhostEvents(this.ctx, frame, own, { x: RUNNER_X + 190, y: POPUP_TOP + 40 }, 30, `+${GHOST_HIT_POINTS}`);
    for (const event of frame.events) if (event.seat === own.seat.index) this.showOwnEvent(event, own);
  }

  private drawPickup(actor: Actor, frame: Frame): void {
    const { tick } = frame;
    const own = soleShip(frame);
    const { layers, now, sound, fx } = this.ctx;
    if (own && (!actor.existsFor(own.seat) || this.touched.has(actor))) return;
    const { x, y } = actor.at(tick);
    if (own?.steps.some((step) => actor.hits(STANDING, step, step, step.tick))) {
      this.touched.add(actor);
      sound.play(soundEffects.pickup);
      if (actor.kind === coin) fx.spark({ x, y }, GOLD, 10);
      else {
        sound.play(splat);
        fx.burst(CHUNK, { x, y }, 6, 5, { lifeTicks: 30, velocityY: -5, gravity: 0.45, spin: 0.25, solid: true });
      }
    }
    layers.pickups.draw(GLOW, x, y, { scale: 1.6, tint: GOLD, alpha: 0.45, additive: true });
    if (actor.kind === coin) layers.pickups.draw(COIN, x, y, { scale: 0.75 + 0.25 * Math.cos(now / 6), scaleY: 1 });
    else layers.pickups.draw(SNACK, x, y + 4 * Math.sin(now / 6), { rotation: 0.15 * Math.sin(now / 9) });
  }

  private drawOwner(actor: Actor, owner: Seat, tick: number): void {
    const { ctx } = this;
    const { x, y: centreY } = actor.at(tick);
    const tint = playerColour(owner.colour);
    if (!this.heard.has(actor)) ctx.sound.play(wail, { pan: 0.6 });
    this.heard.add(actor);
    ctx.layers.pickups.draw(GLOW, x, centreY, { scale: 4.5, tint, alpha: 0.8, additive: true });
    if (!ctx.hasHud) return;
    const y = actor.kind === charger ? GROUND_Y - 175 : 150;
    const name = { key: actor, text: owner.name, colour: lighten(tint, 0.3), alpha: 1, x };
    const { height } = obstacleOf(actor).size;
    ctx.layers.shots.draw(SHEET_GHOST, x, y, { tint });
    // A pillar hangs from the top of the field, so its name is beneath it.
    ctx.tags.addName({ ...name, y: centreY, above: height - 45, below: height / 2 + 4 });
  }

  private drawHat(actor: Actor, owner: Seat | undefined, tick: number): void {
    const tint = playerColour(owner?.colour ?? actor.id % PLAYER_COLOURS.length);
    const bob = Math.sin(tick / 3.2);
    this.ctx.layers.enemies.draw(PARTY_HAT, actor.at(tick).x - 42, GROUND_Y - 116 + 3 * bob, {
      tint,
      rotation: 0.1 * bob - 0.35,
    });
  }

  /** A card for each of a ghost's buttons. A bar fills during the cooldown. */
  private drawDrops(seat: Seat, tick: number): void {
    const { ctx } = this;
    const { dropTick } = runnerState.of(seat);
    const share = clamp(1 - (dropTick - tick) / DROP_COOLDOWN_TICKS, 0, 1);
    const alpha = share < 1 ? 0.5 : 1;
    const layer = ctx.layers.hud;
    const drops = [
      { action: 'jump', picture: CHARGER[0] as Art, scale: 0.42, offsetY: -20 },
      { action: 'duck', picture: PILLARS[0] as Art, scale: 0.25, offsetY: -4 },
    ];
    drops.forEach(({ action, picture, scale, offsetY }, index) => {
      const x = FIRST_CARD_X + index * (DROP_CARD.width + 14);
      const label = { size: ctx.legible(17), maxWidth: 108, align: 'centre', alpha } as const;
      layer.draw(CARD, x, CARDS_Y, { tint: share < 1 ? WHITE : GOLD, alpha });
      layer.draw(picture, x - 54, CARDS_Y + offsetY, { scale, alpha });
      ctx.write(ctx.text(`action.${action}.down`), x + 34, CARDS_Y - 20, { ...label, colour: GOLD });
      ctx.write(ctx.hint(action, [{ seat }]), x + 34, CARDS_Y + 6, label);
      ctx.hud.bar(x - 80, CARDS_Y + 28, 160, 6, share, share < 1 ? WHITE : GOLD);
    });
  }

  private showOwnEvent({ type, value }: GameEvent, own: Ship): void {
    const { ctx } = this;
    const ahead = { x: RUNNER_X + 90, y: Math.max(POPUP_TOP, own.y - 70) };
    const size = ctx.legible(24);
    if (type === EventType.nearMiss) {
      ctx.fx.popup(ahead, `${ctx.text('nearMiss')} +${nearMissPoints(value)}`, WHITE, size);
      ctx.sound.play(soundEffects.graze);
    } else if (type === BONUS_EVENT) {
      const praise = value === PERFECT_COIN_POINTS ? 'perfect' : value === SNACK_POINTS ? 'yum' : undefined;
      ctx.fx.popup(ahead, praise ? `${ctx.text(praise)} +${value}` : `+${value}`, GOLD, size);
    } else if (type === EventType.pickup && isGhost(own.seat)) {
      ctx.fx.popup(ahead, ctx.text('sooner'), WHITE, size);
    } else if (type === DROP_EVENT) {
      ctx.fx.popup({ x: FIELD.width - 120, y: 230 }, ctx.text('dropped'), GOLD, size);
      ctx.sound.play(soundEffects.menu);
    }
  }
}
