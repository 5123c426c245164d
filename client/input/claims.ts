import { type Claim, isPad, modelOf, type PadKey } from './player-devices.ts';

/** One of a browser's players. */
export interface Claimant {
  readonly claim: Claim | undefined;
  /** They have claimed a gamepad that is not connected. */
  readonly isUnplugged: boolean;
}

export type PressOutcome<Player> = 'add' | { readonly giveTo: Player } | undefined;

/** A lone player's first gamepad and first half of the keyboard are their own. Another of either adds a player. */
export function addsToLonePlayer(pressed: Claim, used: readonly Claim[]): boolean {
  return used.some((other) => other !== pressed && isPad(other) === isPad(pressed));
}

/** What a press does on a couch or at a big screen. A free device goes first to somebody who lacks one. */
export function outcomeOnCouch<Player extends Claimant>(
  pressed: Claim,
  players: readonly Player[],
  /** Of players who are being added. */
  arriving: readonly Claim[] = [],
): PressOutcome<Player> {
  const taken = [...players.map(({ claim }) => claim), ...arriving];
  if (taken.includes(pressed)) return undefined;
  const unplugged = players.filter(({ isUnplugged }) => isUnplugged);
  const unclaimed = isPad(pressed) ? undefined : players.find(({ claim }) => !claim);
  if (unclaimed) return { giveTo: unclaimed };
  // The arrows also work the menus, and a television's remote sends them.
  if (pressed === 'right' && !taken.includes('left')) return undefined;
  const giveTo = (isPad(pressed) ? ownerOfReturned(pressed, players) : undefined) ?? unplugged[0];
  return giveTo ? { giveTo } : 'add';
}

/** Whether keys may take over from a missing gamepad in play. Not if they already steer somebody, who may use either half. */
export function keysMayStandIn(players: readonly Claimant[]): boolean {
  return players.some(({ isUnplugged }) => isUnplugged) && players.every(({ claim }) => isPad(claim));
}

/** Whose gamepad one that has just been connected probably is. A browser tells only its model. */
export function ownerOfReturned<Player extends Claimant>(pad: PadKey, players: readonly Player[]): Player | undefined {
  if (players.some(({ claim }) => claim === pad)) return undefined;
  return players.find(({ claim, isUnplugged }) => isUnplugged && isPad(claim) && modelOf(claim) === modelOf(pad));
}
