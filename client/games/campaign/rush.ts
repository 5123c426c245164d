import {
  comebackState,
  isRush,
  leaderOf,
  RUSH_BOSSES,
  RushEvent,
  rushState,
} from '../../../shared/games/campaign/rush/state.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { FightEvent } from '../../../shared/shooter/fight/state.ts';
import { KINDS } from '../../../shared/shooter/kinds.ts';
import { EventType } from '../../../shared/sim/events.ts';
import { placeOf } from '../../../shared/sim/result.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { formatNumber } from '../../i18n/index.ts';
import { type Art, art } from '../../render/art.ts';
import { DANGER, GOLD, lighten, playerColour } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { hull } from '../../render/paint.ts';
import { secondsUntil } from '../../shooter/hud/seconds-until.ts';
import type { LabelledScore } from '../../shooter/hud/status.ts';
import { STAGE_THEMES, stageOf } from '../../shooter/stage-themes.ts';

const CROWN: Art = art(28, 22, (brush) => hull(brush, 'M-9 7L-11-5L-5 0L0-8L5 0L11-5L9 7Z', GOLD, { outline: 1 }));
/** Clear of the ship's name. */
const ABOVE_PIXELS = 48;
const ASIDE_PIXELS = 24;

export function bossCount(ctx: DrawContext, { state }: WorldView): string {
  return ctx.text('round.boss', { number: Math.max(1, rushState.of(state).bossNumber), count: RUSH_BOSSES });
}

/** Your own score with your place, or the leader's for those who watch. */
export function rushScore(ctx: DrawContext, { seats }: WorldView, own: Seat | undefined): LabelledScore {
  const scores = seats.filter(({ status }) => status !== SeatStatus.left).map(({ score }) => score);
  const best = Math.max(0, ...scores);
  const leaderName = best > 0 && seats.find(({ score }) => score === best)?.name;
  if (!own) return { label: leaderName || ctx.text('scoreLabel'), score: best };
  const label = ctx.text('round.place', { place: placeOf(own.score, scores), count: scores.length });
  return { label, score: own.score };
}

/** What only the boss rush shows: the leader's crown, the wait of those who are down, and what a hit cost. */
export function drawRush(ctx: DrawContext, { view, ships, events, tick }: Frame): void {
  if (!isRush(view.options)) return;
  const leader = leaderOf(view);
  for (const { seat, x, y } of ships) {
    if (seat === leader) ctx.layers.ships.draw(CROWN, x, y - ABOVE_PIXELS);
    if (seat.status !== SeatStatus.down || seat.away) continue;
    const wait = Math.max(1, secondsUntil(comebackState.of(seat).backTick, tick));
    ctx.write(String(wait), x + ASIDE_PIXELS, y, { size: 22, align: 'centre' }, ctx.layers.ships);
  }

  for (const event of events) {
    const ship = ships.find(({ seat }) => seat.index === event.seat);
    if (event.type === EventType.boss) {
      const colour = STAGE_THEMES[stageOf(view.state)].accent;
      const subtitle = bossCount(ctx, view);
      ctx.fx.banner(ctx.text(`boss.${KINDS[event.value]?.id}`), { subtitle, colour, ticks: 110, y: 290 });
    } else if (event.type === RushEvent.penalty && ship && event.value > 0) {
      ctx.fx.popup(
        { x: ship.x, y: ship.y - ABOVE_PIXELS },
        `-${formatNumber(event.value)}`,
        DANGER,
        ship.own ? 22 : 14,
      );
    } else if (event.type === FightEvent.attackEnd && ship) {
      const { name, colour } = ship.seat;
      ctx.fx.popup(event, ctx.text('round.finisher', { name }), lighten(playerColour(colour), 0.3), 20);
    }
  }
}
