import type { Claim } from '../../input/player-devices.ts';
import { settings, stored } from '../../platform/settings.ts';
import { friendlyName } from './friendly-name.ts';

/** Somebody who has played on this browser. A kept room knows them by the browser's secret and their number. */
export interface Profile {
  readonly player: number;
  readonly name: string;
  readonly assist: boolean;
}

/** The browser's own player is 0, and those of its further tabs follow. */
const FIRST_COUCH_NUMBER = 1000;
const MAX_PROFILES = 12;

const isProfile = (value: Partial<Profile> | null): boolean =>
  Number.isInteger(value?.player) && typeof value?.name === 'string' && typeof value.assist === 'boolean';
const isProfiles = (value: unknown): value is Profile[] => Array.isArray(value) && value.every(isProfile);
const isClaims = (value: unknown): value is Record<number, Claim> =>
  value instanceof Object && Object.values(value).every((claim) => typeof claim === 'string');

/** The one who played last comes first. */
const profiles = stored<Profile[]>('couch', [], isProfiles);
/** A number is never given out twice, or a newcomer would get somebody else's history. */
const lastNumber = stored('lastCouchPlayer', FIRST_COUCH_NUMBER - 1, (value): value is number =>
  Number.isInteger(value),
);
/** By player number: the device that each has, or had last. */
export const claims = stored<Record<number, Claim | undefined>>('claims', {}, isClaims);

/** With `withOwn`, the browser's own player comes first. */
export function knownProfiles(withOwn: boolean): Profile[] {
  const own = { player: 0, name: settings.name.value || friendlyName(), assist: settings.assist.value };
  return withOwn ? [own, ...profiles.value] : profiles.value;
}

export function newProfile(name?: string): Profile {
  return { player: ++lastNumber.value, name: name || friendlyName(), assist: false };
}

export function isCouchNumber(player: number): boolean {
  return player >= FIRST_COUCH_NUMBER;
}

export function saveProfile(profile: Profile): void {
  if (profile.player === 0) {
    settings.name.value = profile.name;
    settings.assist.value = profile.assist;
  } else if (isCouchNumber(profile.player)) {
    profiles.value = [profile, ...profiles.value.filter(({ player }) => player !== profile.player)].slice(
      0,
      MAX_PROFILES,
    );
  }
}

/** A player of a further tab has no profile, and shares the browser's assist. */
export function changeProfile(player: number, change: Partial<Omit<Profile, 'player'>>): void {
  if (isCouchNumber(player)) {
    profiles.value = profiles.value.map((other) => (other.player === player ? { ...other, ...change } : other));
    return;
  }
  if (player === 0 && change.name) settings.name.value = change.name;
  settings.assist.value = change.assist ?? settings.assist.value;
}

export function setClaim(player: number, claim: Claim | undefined): void {
  claims.value = { ...claims.value, [player]: claim };
}
