import { batch, signal } from '@preact/signals';
import { doesRoomExist } from '../../../shared/net/colyseus/room-socket.ts';
import {
  MAX_RETRIES,
  type ProblemError,
  retryDelayMs,
  Session,
  TEMPORARY_PROBLEMS,
} from '../../../shared/net/session.ts';
import { BY_LINK, parseLink } from '../../../shared/protocol/kept.ts';
import type { Command, CouchRefusal } from '../../../shared/protocol/messages.ts';
import type { Problem } from '../../../shared/protocol/problems.ts';
import { parseRoomCode } from '../../../shared/protocol/room-code.ts';
import { settings } from '../../platform/settings.ts';
import { codeInAddress, linkInAddress, linkSearch, pageUrl, showInAddressBar } from './address.ts';
import { showEmote } from './emotes.ts';
import { friendlyName } from './friendly-name.ts';
import { forgetPlace, identityOf, type Place, placesIn, prefersScreen, rememberPlace, tabPlace } from './identity.ts';
import { showOwnerNotice } from './owner-notice.ts';
import { describeRoom, isUpToDate, type MemberView, type RoomView } from './room-view.ts';
import { savedRooms, saveRoom } from './saved-rooms.ts';
import { refreshServerInfo } from './server-info.ts';

export interface JoinRequest extends Omit<Place, 'code'> {
  /** Without a code or a link, a room is created. */
  readonly code?: string;
  /** The secret of a kept room's link. */
  readonly link?: string;
  readonly name: string;
  readonly password?: string;
  readonly resume?: boolean;
}

/** After these the room is gone, or closed to this browser, so trying its code again is pointless. */
export const FINAL_PROBLEMS: readonly (Problem | undefined)[] = [
  'kicked',
  'roomNotFound',
  'roomIdle',
  'roomDisplaced',
  'roomClosed',
  'roomCrashed',
  'roomLost',
];

export const session = signal<Session | undefined>(undefined);
export const room = signal<RoomView | undefined>(undefined);
/** The attempt to get into a room that is under way. */
export const entering = signal<JoinRequest | undefined>(undefined);
/** Why the last attempt failed, or the last room was lost. */
export const problem = signal<Problem | undefined>(undefined);
/** When a limit that refused the last attempt lifts, by `Date.now()`, if the server said. */
export const retryAtMs = signal<number | undefined>(undefined);
/** The server has confirmed that the room in the address exists. */
export const isInvited = signal(false);

/** The server's latest refusal to add a couch player. */
export const couchRefusal = signal<CouchRefusal | undefined>(undefined);
/** The member whose device last worked the menus. */
export const lastPresserId = signal<string | undefined>(undefined);

let attemptCount = 0;

/** The player here who is working the menus. */
export function presser(): MemberView | undefined {
  const locals = room.peek()?.locals;
  return locals?.find(({ id }) => id === lastPresserId.peek()) ?? locals?.[0];
}

export function send(command: Command): void {
  session.value?.send(command.type === 'emote' ? { from: presser()?.id, ...command } : command);
}

export async function enterRoom(entry: JoinRequest): Promise<void> {
  if (entering.value) return;
  entering.value = entry;
  problem.value = undefined;
  const { code, link, resume, isScreen, player } = entry;
  const attempt = ++attemptCount;
  if (await reloadIfUpgraded(entry)) return;
  try {
    const joined = await connectFor(entry);
    follow(joined, { code: joined.code, isScreen, player });
    // A big screen is never told the link, so it lists the room only if it came by one.
    const usedLink = parseLink(link ?? '');
    if (usedLink) saveRoom({ link: usedLink, name: joined.state.keptName, code: joined.code });
  } catch (error) {
    const { problem: cause, waitSeconds } = error as ProblemError;
    await report(cause, code ? { code, isScreen, player } : undefined, waitSeconds);
    if (code && resume) void keepReturning({ ...entry, code }, attempt);
  }
  entering.value = undefined;
}

function connectFor(entry: JoinRequest): Promise<Session> {
  const { code, link, name, password, resume } = entry;
  const options = { url: pageUrl, identity: { ...identityOf(entry, name), password, resume, link } };
  const target = link === undefined ? code : BY_LINK;
  return target ? Session.join(options, target) : Session.create(options);
}

/**
 * A page that has loaded while its server or room is still away goes on trying, as a session does. That includes a
 * cluster that is half upgraded. It stops as soon as the person enters a room by hand.
 */
async function keepReturning(entry: JoinRequest & Place, attempt: number): Promise<void> {
  const { code, isScreen, player } = entry;
  const isWanted = (): boolean =>
    attempt === attemptCount && [...TEMPORARY_PROBLEMS, 'outdated'].includes(problem.value ?? '');
  for (let retry = 0; retry < MAX_RETRIES && isWanted(); retry++) {
    await new Promise((resolve) => setTimeout(resolve, retryDelayMs(retry)));
    if (!isWanted()) return;
    const outcome = await connectFor(entry).catch((error: ProblemError) => error);
    if (!(outcome instanceof Session)) {
      if (isWanted()) await report(outcome.problem, { code, isScreen, player }, outcome.waitSeconds);
    } else if (isWanted()) {
      problem.value = undefined;
      follow(outcome, { code, isScreen, player });
      void reloadIfUpgraded(entry);
    } else {
      outcome.leave();
    }
  }
}

/**
 * On loading, enters the kept room whose link is in the address. So does the old code of a kept room that has closed,
 * as in a bookmark or a tab that was left open, if this browser has the link.
 */
export async function enterFromAddress(whenNamed: Promise<unknown>): Promise<void> {
  let link = linkInAddress();
  if (link === undefined) {
    await resumeRoom();
    const code = parseRoomCode(codeInAddress());
    if (problem.value !== 'roomNotFound') return;
    link = savedRooms.value.find((saved) => saved.code === code)?.link;
    if (link === undefined) return;
  }
  await whenNamed;
  const isScreen = prefersScreen.value;
  settings.name.value ||= friendlyName();
  await enterRoom({ link, name: settings.name.value, isScreen, player: 0 });
}

/**
 * On loading, takes back this tab's place, or else one that this browser left behind in the room of the address.
 * A place that another tab is using changes hands only when the person presses Join.
 */
async function resumeRoom(): Promise<void> {
  const own = tabPlace.value?.hasLeft ? null : tabPlace.value;
  const code = codeInAddress() ? parseRoomCode(codeInAddress()) : own?.code;
  if (!code) return;
  const resume = (place: Place): Promise<void> => enterRoom({ ...place, name: settings.name.value, resume: true });
  if (own?.code === code) return resume(own);
  const places = placesIn(code);
  if (places.length === 0) return checkInvite(code);
  for (const place of places) {
    await resume(place);
    if (problem.value === 'seatExpired') forgetPlace(place);
    else if (problem.value !== 'openedElsewhere') return;
  }
  if (placesIn(code).length > 0) problem.value = 'openedElsewhere';
}

export function leaveRoom(): void {
  if (tabPlace.value) forgetPlace(tabPlace.value);
  showInAddressBar('');
  session.value?.leave();
}

async function checkInvite(code: string): Promise<void> {
  const exists = await doesRoomExist({ url: pageUrl, identity: identityOf({ isScreen: false, player: 0 }, '') }, code);
  // The person may have pressed Join before the answer came.
  if (entering.value || session.value || problem.value) return;
  if (exists) isInvited.value = true;
  else if (exists === false) problem.value = 'roomNotFound';
}

function follow(joined: Session, firstPlace: Place): void {
  let place = firstPlace;
  let places = [place];
  let lastStatus = joined.status;
  const onChange = (): void => {
    // The server may be back as another release, which no longer has the files that this page loads on demand.
    if (lastStatus === 'reconnecting' && joined.status === 'online') void reloadIfUpgraded(place);
    lastStatus = joined.status;
    if (joined.status === 'closed') {
      batch(() => {
        session.value = undefined;
        room.value = undefined;
        if (joined.problem) void report(joined.problem, place);
        else for (const left of places) forgetPlace(left);
        // The page reloads if it can. Otherwise a process of its own release may yet take the room.
        if (joined.problem === 'outdated') {
          void keepReturning({ ...place, name: settings.name.value, resume: true }, attemptCount);
        }
      });
      return;
    }
    if (room.value && isUpToDate(room.value, joined)) return;
    const view = describeRoom(joined);
    const { code, isCodeHidden, you } = view;
    const present = placesOf(view);
    if (you && JSON.stringify(present) !== JSON.stringify(places)) {
      for (const old of places) forgetPlace(old);
      for (const kept of present) rememberPlace(kept);
      places = present;
      place = present.at(-1) ?? place;
    }
    showInAddressBar(isCodeHidden ? '' : `?room=${code}`);
    batch(() => {
      tabPlace.value = { ...place, name: view.you?.name ?? '', isCodeHidden, hasLeft: false };
      session.value = joined;
      room.value = view;
    });
  };
  isInvited.value = false;
  rememberPlace(place);
  const onCouchRefusal = (refusal: CouchRefusal): void => {
    couchRefusal.value = refusal;
  };
  joined.listener = { onChange, onCouchRefusal, onEmote: showEmote, onNotice: showOwnerNotice };
  onChange();
}

/**
 * The last is the tab's own, which passes to the next player when a couch's first leaves. Before it comes that of the
 * browser's own player, if they are on the couch, so that Join in another tab does not take them without a word.
 */
function placesOf({ code, you, locals }: RoomView): Place[] {
  const members = [...locals.filter(({ id, player }) => player === 0 && id !== you?.id), ...(you ? [you] : [])];
  return members.map(({ role, player }) => ({ code, isScreen: role === 'screen', player }));
}

async function report(cause: Problem, place: Place | undefined, waitSeconds?: number): Promise<void> {
  retryAtMs.value = waitSeconds && Date.now() + waitSeconds * 1000;
  problem.value = cause;
  isInvited.value = false;
  if (place && cause !== 'kicked' && FINAL_PROBLEMS.includes(cause)) forgetPlace(place);
  if (cause === 'outdated') await reloadIfUpgraded(place ?? { link: entering.value?.link }, true);
}

/** The address carries a typed code over the reload, and `tabPlace` carries a hidden one. */
async function reloadIfUpgraded(
  { code, link }: Pick<JoinRequest, 'code' | 'link'>,
  isRefused = false,
): Promise<boolean> {
  if (link !== undefined) return refreshServerInfo(isRefused, linkSearch(link));
  const isHidden = tabPlace.value?.isCodeHidden && tabPlace.value.code === code;
  return refreshServerInfo(isRefused, code && !isHidden ? `?room=${code}` : '');
}
