import { extent } from '../../../shared/math/sweep.ts';
import { BOMB_RADII } from '../../../shared/modes/campaign/field.ts';
import { type Enemy, KINDS, pickups } from '../../../shared/modes/campaign/kinds.ts';
import { STAGE_IDS } from '../../../shared/modes/campaign/outline.ts';
import { SHIPS } from '../../../shared/modes/campaign/ships.ts';
import { CampaignEvent, multiplierOf } from '../../../shared/modes/campaign/state.ts';
import { EventType, type GameEvent } from '../../../shared/sim/events.ts';
import { cues } from '../../audio/cues.ts';
import type { Frame, Ship } from '../../net/frame.ts';
import { showHarm } from '../../render/announcer.ts';
import { DANGER, GOLD, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { Kit } from '../../render/kit.ts';
import { GLOW, SPARK, TWINKLE } from '../../render/sprites.ts';
import { MAX_WEAR } from './cast/rig.ts';
import { BOSSES, MID_BOSSES } from './enemies.ts';
import { sounds } from './sounds.ts';
import { SHIP_RADIUS } from './squadron.ts';
import { RIGS, SETTINGS } from './stages.ts';
import type { Wreckage } from './wreckage.ts';

/** Passing effects for the frame's events. Nothing that a player needs to know depends on them. */
export class Reactions {
  constructor(
    private readonly kit: Kit,
    private readonly wreckage: Wreckage,
  ) {}

  draw(frame: Frame): void {
    showHarm(this.kit, frame, SHIP_RADIUS);
    for (const event of frame.events) {
      const ship = frame.ships.find(({ seat }) => seat.index === event.seat);
      this.reactToBattle(event, ship);
      if (ship) this.reactToPlayer(event, ship);
      if (ship?.own) this.reactToSelf(event, ship);
    }
  }

  private reactToBattle(event: GameEvent, ship: Ship | undefined): void {
    const { kit } = this;
    const { type, value } = event;
    const stage = STAGE_IDS[value - 1];
    if (type === EventType.kill) this.showKill(event, ship);
    else if (type === EventType.boss)
      kit.sound.play(cues.warning, { pitch: BOSSES.has(KINDS[value] as Enemy) ? 1 : 1.4 });
    else if (type === CampaignEvent.attack) {
      kit.fx.ring(event, 260, WHITE, 40);
      kit.sound.play(sounds.attack);
    } else if (type === CampaignEvent.attackEnd && value) {
      kit.fx.explode(event, 50);
      kit.fx.shake(8);
      kit.sound.play(cues.bigExplosion);
    } else if (type === CampaignEvent.stage && stage) {
      const subtitle = kit.text('stage', { number: value });
      kit.fx.banner(kit.text(`stage.${stage}`), { subtitle, colour: SETTINGS[stage].accent, ticks: 170, y: 264 });
    }
  }

  private showKill(event: GameEvent, ship: Ship | undefined): void {
    const { kit } = this;
    const kind = KINDS[event.value] as Enemy;
    const rig = RIGS.get(kind.id);
    if (!rig) return;
    const radius = extent(kind.shape);
    if (BOSSES.has(kind)) this.wreckage.shatter(rig, MAX_WEAR, event, radius, 6);
    else if (MID_BOSSES.has(kind)) this.wreckage.shatter(rig, MAX_WEAR, event, radius, 3);
    else {
      kit.fx.explode(event, 0.85 * radius, rig.colour);
      kit.sound.play(cues.explosion, {
        volume: ship?.own ? 0.8 : 0.45,
        pitch: 26 / (radius + 8),
        pan: kit.panAt(event),
      });
      if (radius > 30) kit.fx.shake(4);
    }
    if (ship?.own) kit.fx.pop(event, String(kind.points * multiplierOf(ship.seat)), GOLD, radius > 30 ? 20 : 13);
  }

  private reactToPlayer(event: GameEvent, ship: Ship): void {
    const { kit } = this;
    const { fx } = kit;
    const tint = playerColour(ship.seat.colour);
    const heard = { volume: ship.own ? 1 : 0.5, pan: kit.panAt(ship) };
    if (event.type === CampaignEvent.bomb) {
      for (const [pulse, radius] of BOMB_RADII.entries())
        fx.ring(event, radius, lighten(tint, 0.2 * pulse), 26 + 18 * pulse);
      fx.emit(GLOW, event.x, event.y, { lifeTicks: 50, scale: 2, endScale: 9, tint, alpha: kit.mayFlash ? 0.8 : 0.3 });
      fx.burst(SPARK, event, 40, 13, { lifeTicks: 44, scale: 1.8, endScale: 0.4, tint });
      fx.shake(ship.own ? 9 : 3);
      kit.sound.play(sounds.bomb, heard);
      if (event.value) fx.pop(ship, kit.text('lastMoment'), WHITE, 16);
    } else if (event.type === CampaignEvent.revive) {
      fx.ring(ship, 80, tint, 34);
      fx.burst(TWINKLE, ship, 12, 5, { lifeTicks: 40, scale: 0.5, endScale: 0.1, tint });
      fx.pop(ship, kit.text('revived'), tint, 16);
      kit.sound.play(sounds.revive, heard);
    } else if (event.type === EventType.hit) fx.explode(ship, ship.own ? SHIP_RADIUS : 12, ship.own ? DANGER : tint);
  }

  private reactToSelf({ type, value }: GameEvent, ship: Ship): void {
    const { kit } = this;
    const announce = (text: string): void => {
      kit.fx.pop({ x: ship.x, y: ship.y - 30 }, text, GOLD, 16);
      kit.fx.ring(ship, 44, GOLD);
      kit.sound.play(type === CampaignEvent.capture ? sounds.capture : cues.powerUp);
    };
    if (type === CampaignEvent.capture) announce(kit.text('captured', { points: value }));
    else if (type === CampaignEvent.levelUp) announce(kit.text('levelUp'));
    else if (type === CampaignEvent.ship) announce(kit.text(`ship.${SHIPS[value]?.id}`));
    else if (type !== EventType.pickup) return;
    else if (KINDS[value] === pickups.life) announce(kit.text('extraLife'));
    else if (KINDS[value] === pickups.bomb) announce(kit.text('extraBomb'));
    else {
      kit.fx.burst(TWINKLE, ship, 3, 3, { lifeTicks: 20, scale: 0.4, endScale: 0.1, tint: GOLD });
      kit.sound.play(cues.pickup, { pitch: KINDS[value] === pickups.gem ? 1.19 : 1 });
    }
  }
}
