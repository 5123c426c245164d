import { computed, signal } from '@preact/signals';
import type { Identity } from '../../../shared/net/session.ts';
import { settings, stored } from '../../platform/settings.ts';
import { isCouchNumber } from './couch-profiles.ts';

// The server knows a browser by one secret. One browser can join a room as a player, a big screen, or several players.

/** One of this browser's memberships of a room. */
export interface Place {
  readonly code: string;
  readonly isScreen: boolean;
  /** Tells apart the players who share this browser. The first is 0. */
  readonly player: number;
}

/** The place that this tab has, or had last. */
interface TabPlace extends Place {
  readonly name: string;
  readonly isCodeHidden: boolean;
  readonly hasLeft: boolean;
}

const MAX_PLACES = 16;

const isSecret = (value: unknown): value is string => typeof value === 'string' && /^[0-9a-f]{32}$/.test(value);
const isPlace = (value: unknown): value is Place =>
  typeof (value as Place | null)?.code === 'string' && Number.isInteger((value as Place).player);
const isPlaces = (value: unknown): value is Place[] => Array.isArray(value) && value.every(isPlace);
const isTabPlace = (value: unknown): value is TabPlace =>
  isPlace(value) && typeof (value as TabPlace).name === 'string';

const browserSecret = stored('device', '', isSecret);
const tabSecret = stored('tab', '', isSecret, 'sessionStorage');
// Created on loading, so that two tabs which both create one agree on it before either joins.
browserSecret.value ||= secret();
tabSecret.value ||= secret();

/** Newest last. */
const places = stored<Place[]>('places', [], isPlaces);
export const tabPlace = stored<TabPlace | null>('ticket', null, isTabPlace, 'sessionStorage');

/**
 * The tab's player, unless that is the browser's own. A couch player who has left is forgotten, or their name would be
 * offered to the browser's own player, and would replace theirs.
 */
export const furtherPlayer = computed(() => {
  const place = tabPlace.value;
  return place?.player && !(place.hasLeft && isCouchNumber(place.player)) ? place : undefined;
});

const wasScreen = stored('bigScreen', false, (value): value is boolean => typeof value === 'boolean');
const isScreenInOtherTab = signal(false);
/** A big screen stays one. A tab that is opened beside it is probably for playing. */
export const prefersScreen = computed(() => tabPlace.value?.isScreen ?? (wasScreen.value && !isScreenInOtherTab.value));

try {
  const otherTabs = new BroadcastChannel('wingmates.screen');
  otherTabs.addEventListener('message', ({ data }) => {
    if (data === 'here') isScreenInOtherTab.value = true;
    else if (tabPlace.value?.isScreen && !tabPlace.value.hasLeft) otherTabs.postMessage('here');
  });
  otherTabs.postMessage('anyone?');
} catch {
  // It is missing or blocked, which only affects how the switch starts.
}

export function identityOf({ isScreen, player }: Omit<Place, 'code'>, name: string): Identity {
  return {
    name,
    key: browserSecret.value,
    tab: tabSecret.value,
    screen: isScreen,
    player,
    assist: settings.assist.value || undefined,
  };
}

/** Newest first. */
export function placesIn(code: string | undefined): Place[] {
  return places.value.filter((place) => place.code === code).reverse();
}

/** The number of a player whom this browser does not have in that room yet. */
export function nextPlayerIn(code: string): number {
  const taken = placesIn(code).flatMap(({ isScreen, player }) => (isScreen ? [] : player));
  let player = 0;
  while (taken.includes(player)) player++;
  return player;
}

export function rememberPlace(place: Place): void {
  forgetPlace(place);
  places.value = [...places.value, place].slice(-MAX_PLACES);
  wasScreen.value = place.isScreen;
}

export function forgetPlace(place: Place): void {
  places.value = places.value.filter((other) => !isSamePlace(other, place));
  if (tabPlace.value && isSamePlace(tabPlace.value, place)) tabPlace.value = { ...tabPlace.value, hasLeft: true };
}

function isSamePlace(a: Place, b: Place): boolean {
  return a.code === b.code && a.isScreen === b.isScreen && a.player === b.player;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function secret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
