import { SUDDEN_DEATH_TICK } from '../../../shared/games/rivals/state.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { seconds } from '../../../shared/protocol/timing.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { Attacks } from './attacks.ts';
import { Callouts } from './callouts.ts';
import { drawClock, drawSkyHud } from './hud.ts';
import { CLOCK_ROW, layOut } from './layout.ts';
import { duelTune, suddenDeathTune } from './music.ts';
import { Reactions } from './reactions.ts';
import { Surround } from './scenery.ts';
import { Sky } from './sky.ts';

/** A spectator sees a knockout play out before the last two skies take the screen. */
const FINAL_DELAY_TICKS = seconds(1.5);

class RivalsRenderer implements GameRenderer {
  private readonly skies = new Map<number, Sky>();
  private readonly surround: Surround;
  private readonly attacks: Attacks;
  private readonly callouts: Callouts;
  private readonly reactions: Reactions;
  private finalists: Sky[] | undefined;
  /** When more than two were last seen alive, in frame time. */
  private crowdedTick = Number.NEGATIVE_INFINITY;

  constructor(private readonly ctx: DrawContext) {
    this.surround = new Surround(ctx);
    this.attacks = new Attacks(ctx, this.skies);
    this.callouts = new Callouts(ctx);
    this.reactions = new Reactions(ctx, this.skies, this.callouts);
  }

  draw(frame: Frame): void {
    const { ctx } = this;
    const tune = frame.tick < SUDDEN_DEATH_TICK ? duelTune : suddenDeathTune;
    ctx.sound.music(frame.view.state.outcome ? undefined : tune);

    this.surround.draw();
    const skies = this.skiesOf(frame);
    const own = skies.filter(({ ship }) => ship.own);
    const large = own.length > 0 ? own : this.watchedOf(skies);
    const small = own.length > 0 ? skies.filter(({ ship }) => !ship.own) : [];
    const layout = layOut(ctx.field, own.length, own.length > 0 ? small.length : large.length);
    for (const sky of skies) {
      sky.isLarge = large.includes(sky);
      sky.area = sky.isLarge ? layout.large[large.indexOf(sky)] : layout.small[small.indexOf(sky)];
      if (sky.area) ctx.place(sky.pane, { area: sky.area, seat: sky.ship.own ? sky.seat : undefined });
      sky.draw(frame, sky.ship.own ? 1 / own.length : sky.isLarge ? 0.8 / large.length : 0);
      drawSkyHud(ctx, frame, sky);
    }

    this.attacks.draw(frame);
    this.reactions.draw(frame);
    const soleArea = own.length === 1 ? own[0]?.area : undefined;
    const stage = soleArea ?? { x: 0, y: 0, ...ctx.field };
    this.callouts.draw(stage, stage.y + (soleArea ? 0.55 : 0.42) * stage.height);
    if (!soleArea) drawClock(ctx, frame, stage.width / 2, stage.height - CLOCK_ROW / 2 - 1, 13, 'centre');
  }

  private skiesOf({ ships }: Frame): Sky[] {
    for (const sky of this.skies.values()) sky.area = undefined;
    return ships.map((ship) => {
      const sky = this.skies.get(ship.seat.index) ?? new Sky(this.ctx, ship);
      this.skies.set(ship.seat.index, sky);
      sky.ship = ship;
      return sky;
    });
  }

  /** A spectator sees every sky until two are left, and then those two to the end. */
  private watchedOf(skies: Sky[]): Sky[] {
    const { now } = this.ctx;
    const alive = skies.filter(({ seat }) => seat.hp > 0);
    if (alive.length > 2) {
      this.crowdedTick = now;
      this.finalists = undefined;
    } else if (alive.length === 2 && now - this.crowdedTick >= FINAL_DELAY_TICKS) this.finalists = alive;
    return this.finalists ?? skies;
  }
}

export function createRenderer(ctx: DrawContext): GameRenderer {
  return new RivalsRenderer(ctx);
}
