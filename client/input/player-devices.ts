import { signal } from '@preact/signals';

export type KeyHalf = 'left' | 'right';
/** A connected gamepad's index and id. The browser may give it another index when it is connected again. */
export type PadKey = `${number} ${string}`;
/** The device by which a couch player joined. */
export type Claim = KeyHalf | PadKey;

/** What one player steers with. */
export interface PlayerDevices {
  readonly pad: PadKey | 'all' | undefined;
  readonly keys: KeyHalf | 'all' | undefined;
  /** The mouse and the touch screen. */
  readonly hasPointer: boolean;
}

/** Whoever has a browser to themselves. */
export const ALL_DEVICES: PlayerDevices = { pad: 'all', keys: 'all', hasPointer: true };

/** The devices of this browser's players in the present match, by seat index. It is empty outside a room. */
export const seatDevices = signal<ReadonlyMap<number, PlayerDevices>>(new Map());

export function devicesOf(seatIndex: number): PlayerDevices {
  return seatDevices.value.get(seatIndex) ?? ALL_DEVICES;
}

export function isPad(claim: Claim | undefined): claim is PadKey {
  return claim !== undefined && claim !== 'left' && claim !== 'right';
}

/** Gamepads of one model share it. */
export function modelOf(pad: PadKey): string {
  return pad.slice(pad.indexOf(' ') + 1);
}

/**
 * Each couch player's devices, from their claims. A player with no claim has what is left of the keyboard. The keyboard
 * is halved only if two need it, and the pointer goes with it. If everybody has a gamepad, the first has both as well.
 */
export function shareDevices(claims: readonly (Claim | undefined)[]): PlayerDevices[] {
  const typists = claims.flatMap((claim, index) => (isPad(claim) ? [] : index));
  const unclaimed = claims.indexOf(undefined);
  const pointerIndex = unclaimed >= 0 ? unclaimed : (typists[0] ?? 0);
  const freeHalf = (['right', 'left'] as const).find((half) => !claims.includes(half));
  return claims.map((claim, index) => {
    const hasPointer = index === pointerIndex;
    const pad = isPad(claim) ? claim : undefined;
    if (typists.length <= 1) return { pad, keys: hasPointer ? 'all' : undefined, hasPointer };
    return { pad, keys: isPad(claim) ? undefined : (claim ?? (hasPointer ? freeHalf : undefined)), hasPointer };
  });
}
