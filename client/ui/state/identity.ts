import { computed, signal } from '@preact/signals';
import type { Identity } from '../../../shared/net/session.ts';
import { stored } from '../../platform/settings.ts';

// A browser is a person, known by one secret. It can also be a big screen, and further players who ask for that.

/** A place that this browser has in a room. */
export interface Place {
  readonly code: string;
  readonly isScreen: boolean;
  /** Tells apart the players who share this browser. The first is 0. */
  readonly player: number;
}

/** The place that this tab has, or had last. */
interface Ticket extends Place {
  readonly name: string;
  readonly isCodeHidden: boolean;
  readonly hasLeft: boolean;
}

const MAX_PLACES = 16;

const isSecret = (value: unknown): value is string => typeof value === 'string' && /^[0-9a-f]{32}$/.test(value);
const isPlace = (value: unknown): value is Place =>
  typeof (value as Place | null)?.code === 'string' && Number.isInteger((value as Place).player);
const isPlaces = (value: unknown): value is Place[] => Array.isArray(value) && value.every(isPlace);
const isTicket = (value: unknown): value is Ticket => isPlace(value) && typeof (value as Ticket).name === 'string';

const browserSecret = stored('device', '', isSecret);
const tabSecret = stored('tab', '', isSecret, 'sessionStorage');
// Made on loading: two tabs that both make one have settled on the same by the time that either joins.
browserSecret.value ||= secret();
tabSecret.value ||= secret();

/** Newest last. */
const places = stored<Place[]>('places', [], isPlaces);
export const ticket = stored<Ticket | null>('ticket', null, isTicket, 'sessionStorage');

const wasScreen = stored('bigScreen', false, (value): value is boolean => typeof value === 'boolean');
const isScreenInOtherTab = signal(false);
/** A big screen stays one. A tab that is opened beside it is probably for playing. */
export const prefersScreen = computed(() => ticket.value?.isScreen ?? (wasScreen.value && !isScreenInOtherTab.value));

try {
  const otherTabs = new BroadcastChannel('wingmates.screen');
  otherTabs.addEventListener('message', ({ data }) => {
    if (data === 'here') isScreenInOtherTab.value = true;
    else if (ticket.value?.isScreen && !ticket.value.hasLeft) otherTabs.postMessage('here');
  });
  otherTabs.postMessage('anyone?');
} catch {
  // It is missing or blocked, which only affects how the switch starts.
}

export function identityOf({ isScreen, player }: Omit<Place, 'code'>, name: string): Identity {
  return { name, key: browserSecret.value, tab: tabSecret.value, screen: isScreen, player };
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
  if (ticket.value && isSamePlace(ticket.value, place)) ticket.value = { ...ticket.value, hasLeft: true };
}

function isSamePlace(a: Place, b: Place): boolean {
  return a.code === b.code && a.isScreen === b.isScreen && a.player === b.player;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function secret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
