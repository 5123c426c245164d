import type { Seat } from '../../../protocol/match-state.ts';
import { storeValue } from '../../../sim/game-state.ts';
import type { Charge } from './upgrade.ts';

export const UpgradeEvent = {
  /** An upgrade went off. `value` is its index in `UPGRADES`. */
  trigger: 'trigger',
} as const;

/** A charge is synced in this many steps, to save bandwidth. */
export const CHARGE_STEPS = 8;

/** A small charge fills too fast to be worth syncing or drawing. */
export function isShown(charge: Charge | undefined): charge is Charge {
  return charge !== undefined && charge.full >= CHARGE_STEPS;
}

/** A whole number that each seat has for each upgrade. */
function perUpgrade(prefix: string): {
  read(seat: Seat, id: string): number;
  write(seat: Seat, id: string, value: number): void;
} {
  const keys: Record<string, string> = {};
  const keyOf = (id: string): string => (keys[id] ??= `${prefix}:${id}`);
  return {
    read: (seat, id) => seat.gameState.get(keyOf(id)) ?? 0,
    write: (seat, id, value) => storeValue(seat.gameState, keyOf(id), value),
  };
}

/** `chargeOf` is from 0 to `CHARGE_STEPS`, which it reaches only when the charge is full. */
export const { read: chargeOf, write: syncCharge } = perUpgrade('charge');

/** `timerOf` is the tick on which an upgrade that acts for a while stops. */
export const { read: timerOf, write: syncTimer } = perUpgrade('timer');

/** `tallyOf` is what an upgrade has done for a seat, in the upgrade's unit, as of the last `publishTallies`. */
export const { read: tallyOf, write: syncTally } = perUpgrade('tally');
