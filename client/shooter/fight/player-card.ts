import { distance } from '../../../shared/math/geometry.ts';
import { InputButton } from '../../../shared/protocol/input.ts';
import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { REVIVE_RADIUS, REVIVE_TICKS } from '../../../shared/shooter/field.ts';
import { multiplierOf, shipState } from '../../../shared/shooter/fight/state.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import type { Phrase, PlayerCard } from '../../presentation/game-presentation.ts';

/** A player's card in every game that is built on the fight. */
export function fightCard(view: WorldView, seat: Seat): PlayerCard {
  const { bombs, revive } = shipState.of(seat);
  const isDown = seat.status === SeatStatus.down;
  return {
    lives: seat.hp,
    bombs,
    bar: isDown ? revive / REVIVE_TICKS : undefined,
    doing: isDown ? { key: 'card.down' } : doingOf(view, seat),
  };
}

function doingOf({ seats }: WorldView, seat: Seat): Phrase {
  const isReviving = seats.some(
    (other) =>
      other.status === SeatStatus.down && shipState.of(other).revive > 0 && distance(seat, other) <= REVIVE_RADIUS,
  );
  if (isReviving) return { key: 'card.reviving' };
  const multiplier = multiplierOf(seat);
  if (multiplier > 1) return { key: 'card.grazing', values: { multiplier } };
  return { key: seat.buttons & InputButton.focus ? 'card.focused' : 'card.flying' };
}
