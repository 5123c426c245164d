import type { Point } from '../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import type { Actor } from '../../shared/sim/actor.ts';
import { GHOST_HIT_EVENT, ghostState, RETURN_EVENT } from '../../shared/sim/ghosts.ts';
import { placeOf } from '../../shared/sim/result.ts';
import type { WorldView } from '../../shared/sim/world-view.ts';
import { cackle } from '../audio/ghost-sounds.ts';
import { soundEffects } from '../audio/sound-effects.ts';
import { GOLD, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';

// For games with ghosts. They need the texts `gotcha`, `back`, `backIn` and `rank`.

export function ownerOf(view: WorldView, { state }: Actor): Seat | undefined {
  return state.owner === undefined ? undefined : view.seats[state.owner];
}

export function returnText(ctx: DrawContext, seat: Seat, tick: number): string {
  const seconds = Math.max(1, Math.ceil((ghostState.of(seat).returnTick - tick) / TICKS_PER_SECOND));
  return ctx.text('backIn', { seconds });
}

export function rankText(ctx: DrawContext, { seats }: WorldView, seat: Seat): string {
  return ctx.text('rank', {
    place: placeOf(
      seat.score,
      seats.map(({ score }) => score),
    ),
  });
}

/** Tells a player whom their hazard hit, and that they are back. `reward` is what a hit gains. */
export function showGhostEvents(
  ctx: DrawContext,
  { events, view }: Frame,
  own: Ship,
  at: Point,
  size: number,
  reward: string,
): void {
  for (const { type, seat: index, value } of events) {
    const isOwn = index === own.seat.index;
    if (type === RETURN_EVENT && isOwn) {
      ctx.fx.ring(own, 5 * size, WHITE);
      ctx.fx.popup({ x: at.x, y: at.y + 1.3 * size }, ctx.text('back'), WHITE, size);
      ctx.sound.play(soundEffects.powerUp);
    }
    const victim = view.seats[value];
    if (type === GHOST_HIT_EVENT && isOwn && victim) {
      ctx.fx.popup(at, `${ctx.text('gotcha', { name: victim.name })} ${reward}`, GOLD, size);
      ctx.sound.play(cackle);
    }
  }
}
