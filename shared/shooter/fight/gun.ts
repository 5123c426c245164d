import { SeatStatus } from '../../protocol/match-state.ts';
import type { Gun } from '../../sim/shots.ts';
import { fireShip, SHIPS, type ShipType } from '../ships.ts';
import { levelOf, shipState } from './state.ts';

export const gun: Gun = (shots, seat, body, tick) => {
  if (seat.status !== SeatStatus.playing) return;
  fireShip(shots, SHIPS[shipState.of(seat).ship] as ShipType, levelOf(seat), body, tick);
};
