import { runState } from '../../../../shared/games/expedition/state.ts';
import type { Frame } from '../../../../shared/net/frame.ts';
import { teamState } from '../../../../shared/shooter/fight/state.ts';
import { DANGER, WHITE } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { CAPTION } from '../../../render/hud.ts';
import { soleShip } from '../../../render/own-ships.ts';
import { SOLID } from '../../../render/sprites.ts';
import { secondsUntil } from '../../../shooter/hud/seconds-until.ts';
import { MARGIN } from '../../../shooter/hud/status.ts';
import { emblemColour, emblemOf } from '../emblems.ts';
import { sectorPlace } from '../sector-words.ts';
import { FRIENDLY } from '../twists/art.ts';

const TOP = 58;
const HURRY_SECONDS = 10;
const FULL_HULL = 100;

/** The sector's goal, how near it is, and the time left. It stands where a boss's bar does, under the bullets. */
export class GoalBar {
  /** The progress that is drawn, which eases towards the real value. */
  private share = 0;

  constructor(private readonly ctx: DrawContext) {}

  draw(frame: Frame): void {
    const { state } = frame.view;
    const { ctx } = this;
    const { sector, sectorNumber, runPhase, progress, goal, phaseEndTick } = runState.of(state);
    if (!ctx.hasHud || !sector || sector.twist === 'boss' || runPhase !== 'flight' || teamState.of(state).attack) {
      this.share = 0;
      return;
    }
    const { twist } = sector;
    const layer = ctx.layers.effects;
    const size = ctx.legible(14);
    const y = TOP + 8 + 0.65 * size;
    const right = ctx.field.width - MARGIN;
    // The convoy's goal holds from the start, and can only be lost.
    const isMet = twist !== 'convoy' && goal > 0 && progress >= goal;
    const colour = isMet ? FRIENDLY : emblemColour(twist);
    const share = Math.min(1, progress / (twist === 'convoy' ? FULL_HULL : Math.max(1, goal)));
    this.share += (share - this.share) * (1 - 0.88 ** ctx.elapsedTicks);
    layer.stretch(SOLID, MARGIN, TOP, right - MARGIN, 5, { tint: colour, alpha: 0.22 });
    layer.stretch(SOLID, MARGIN, TOP, (right - MARGIN) * this.share, 5, { tint: colour });

    const seconds = secondsUntil(phaseEndTick, frame.tick);
    const isHurried = seconds <= HURRY_SECONDS && !isMet && twist !== 'convoy';
    const clock = { size: ctx.legible(18), colour: isHurried ? DANGER : CAPTION, align: 'right' } as const;
    ctx.write(String(seconds), right, y, clock, layer);
    const placeRight = right - 1.7 * clock.size;
    // With no ship's status to show, the top row names the sector.
    const place = soleShip(frame) ? ctx.text(...sectorPlace(sectorNumber)) : '';
    const placeWidth = ctx.write(place, placeRight, y, { size, colour: CAPTION, align: 'right' }, layer);

    const left = MARGIN + 1.6 * size;
    const isLost = twist === 'convoy' && progress < goal;
    const text = ctx.text(isMet ? 'goal.met' : isLost ? 'convoy.lost' : `twist.${twist}.progress`, { progress, goal });
    layer.draw(emblemOf(twist), MARGIN + 0.65 * size, y, { scale: size / 36 });
    ctx.write(
      text,
      left,
      y,
      { size, colour: isMet ? FRIENDLY : WHITE, maxWidth: placeRight - placeWidth - left - 8 },
      layer,
    );
  }
}
