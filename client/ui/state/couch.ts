import { computed, effect, signal, untracked } from '@preact/signals';
import type { CouchProblem } from '../../../shared/protocol/messages.ts';
import { MAX_COUCH_PLAYERS, NOT_SEATED } from '../../../shared/protocol/room-state.ts';
import { type Claimant, ownerOfReturned } from '../../input/claims.ts';
import { padKeys } from '../../input/gamepad.ts';
import {
  ALL_DEVICES,
  type Claim,
  isPad,
  type PadKey,
  type PlayerDevices,
  seatDevices,
  shareDevices,
} from '../../input/player-devices.ts';
import { couchRefusal, room, send } from './connection.ts';
import {
  claims,
  isCouchNumber,
  knownProfiles,
  newProfile,
  type Profile,
  saveProfile,
  setClaim,
} from './couch-profiles.ts';
import { guardPresses, PRESS_GUARD_AFTER_MATCH_MS } from './press-guard.ts';
import type { MemberView } from './room-view.ts';

/** Somebody who plays at this tab. */
export interface LocalPlayer extends Claimant {
  readonly member: MemberView;
  readonly devices: PlayerDevices;
}

export type CouchNews =
  | { readonly type: 'joined' | 'left'; readonly member: MemberView }
  | { readonly type: 'sparePad' }
  | { readonly type: 'refused'; readonly problem: CouchProblem };

/** A request that the server has not answered by then was lost with the connection. */
const ANSWER_MS = 5000;
const NEWS_MS = 4000;

/** Whether each player here has devices of their own. Otherwise there is one player, who has them all. */
export const isCouch = computed(() => room.value?.you?.role === 'screen' || (room.value?.locals.length ?? 0) > 1);

export const localPlayers = computed((): readonly LocalPlayer[] => {
  const members = room.value?.locals ?? [];
  if (!isCouch.value) {
    return members.map((member) => ({ member, claim: undefined, devices: ALL_DEVICES, isUnplugged: false }));
  }
  const claimed = members.map(({ player }) => claims.value[player]);
  const shared = shareDevices(claimed);
  return members.map((member, index) => {
    const claim = claimed[index];
    const isUnplugged = isPad(claim) && !padKeys.value.includes(claim);
    return { member, claim, devices: shared[index] as PlayerDevices, isUnplugged };
  });
});

/** What has just happened on this couch. */
export const couchNews = signal<CouchNews | undefined>(undefined);

/** The gamepad that a lone player has used. */
export const ownPad = signal<PadKey | undefined>(undefined);
export const hasUsedKeysOrPointer = signal(false);
/** That gamepad, if the player has other devices too. It may really be in a friend's hands, so X joins with it. */
export const sparePad = computed(() =>
  !isCouch.value && hasUsedKeysOrPointer.value ? padKeys.value.find((pad) => pad === ownPad.value) : undefined,
);
/** A dialog is waiting for a device to be pressed, for this member or else for a new player. */
export const deviceRequest = signal<{ readonly memberId: string | undefined; onDone(): void } | undefined>(undefined);
/** The member whose own dialog is open. */
export const editedPlayerId = signal<string | undefined>(undefined);

interface AddRequest {
  readonly profile: Profile;
  readonly claim: Claim | undefined;
  readonly oldClaim: Claim | undefined;
  readonly insteadOf: string | undefined;
  readonly atMs: number;
}

/** The requests to add a player that the server has not answered yet. */
let requests: AddRequest[] = [];
/** The players who were found to be in this room through another tab. */
const inOtherTabs = new Set<number>();

/** The remembered players who are not in the room. */
export function absentProfiles(): Profile[] {
  const { you, locals = [] } = room.value ?? {};
  const taken = [...locals, ...requests.map(({ profile }) => profile)].map(({ player }) => player);
  // At a further tab, the browser's own player is probably at the first.
  const withOwn = you?.role === 'screen' || isCouchNumber(you?.player ?? 0);
  return knownProfiles(withOwn).filter(({ player }) => !taken.includes(player) && !inOtherTabs.has(player));
}

/** The devices of the players who are being added. */
export function arrivingClaims(): Claim[] {
  requests = requests.filter(({ atMs }) => performance.now() - atMs < ANSWER_MS);
  return requests.flatMap(({ claim }) => claim ?? []);
}

/** Adds whoever used that device last, or else another remembered player, or else somebody new. */
export function addPlayer(claim: Claim): void {
  if (!room.value?.isOnline || arrivingClaims().includes(claim)) return;
  if (localPlayers.value.length + requests.length >= MAX_COUCH_PLAYERS) {
    tell({ type: 'refused', problem: 'couchFull' });
    return;
  }
  const absent = absentProfiles();
  ask(absent.find(({ player }) => claims.value[player] === claim) ?? absent[0] ?? newProfile(), claim);
}

/** Somebody else takes over a player's device and place, as themselves. */
export function replacePlayer({ member, claim }: LocalPlayer, profile: Profile): void {
  ask(profile, claim, member.id);
}

/** If somebody else here has that device, the two swap. */
export function giveDevice({ member, claim: old }: LocalPlayer, claim: Claim): void {
  const holder = localPlayers.value.find((other) => other.claim === claim);
  claims.value = { ...claims.value, ...(holder && { [holder.member.player]: old }), [member.player]: claim };
}

/** Keeps the devices, the server and the room's view in step. Call it once. */
export function followCouch(): void {
  effect(() => {
    const seated = localPlayers.value.filter(({ member }) => member.seat !== NOT_SEATED);
    seatDevices.value = new Map(seated.map(({ member, devices }) => [member.seat, devices]));
  });
  effect(() => {
    if (!room.value?.isOnline) return;
    for (const { member, isUnplugged } of localPlayers.value) {
      if (member.isUnplugged !== isUnplugged) send({ type: 'unplugged', from: member.id, unplugged: isUnplugged });
    }
  });
  followPads();
  followAnswers();
}

function followPads(): void {
  let seen: readonly PadKey[] = [];
  effect(() => {
    const pads = isCouch.value ? padKeys.value : [];
    untracked(() => {
      for (const pad of pads) {
        const owner = seen.includes(pad) ? undefined : ownerOfReturned(pad, localPlayers.value);
        if (owner) setClaim(owner.member.player, pad);
      }
    });
    seen = pads;
  });
}

function followAnswers(): void {
  let before: readonly MemberView[] | undefined;
  effect(() => {
    const now = room.value?.locals;
    untracked(() => (now && before ? noteChanges(before, now) : inOtherTabs.clear()));
    before = now;
  });
  effect(() => {
    const { player, problem } = couchRefusal.value ?? {};
    const refused = requests.find(({ profile }) => profile.player === player);
    if (!refused || !problem) return;
    requests = requests.filter((other) => other !== refused);
    untracked(() => {
      setClaim(refused.profile.player, refused.oldClaim);
      // A remembered player may be at another tab, or kicked, and the next one may not be.
      const isPersonal = problem === 'inRoom' || (problem === 'kicked' && room.value?.isHost);
      if (isPersonal) inOtherTabs.add(refused.profile.player);
      if (isPersonal && refused.claim && !refused.insteadOf) addPlayer(refused.claim);
      else tell({ type: 'refused', problem });
    });
  });
}

function noteChanges(before: readonly MemberView[], now: readonly MemberView[]): void {
  const isIn = (members: readonly MemberView[], { id }: MemberView): boolean =>
    members.some((other) => other.id === id);
  const left = before.find((member) => !isIn(now, member));
  if (left) {
    tell({ type: 'left', member: left });
    // Whoever is left alone keeps their own gamepad, so that a press on the other one adds a player again.
    ownPad.value = now.map(({ player }) => claims.value[player]).find(isPad);
  }
  for (const member of now) {
    const answered = requests.find(({ profile }) => profile.player === member.player);
    if (!answered || isIn(before, member)) continue;
    requests = requests.filter((other) => other !== answered);
    saveProfile(answered.profile);
    tell({ type: 'joined', member });
    // The first player's gamepad works the menus, where one more press of A would start the match.
    if (now.length === 1) guardPresses(PRESS_GUARD_AFTER_MATCH_MS);
  }
}

function ask(profile: Profile, claim: Claim | undefined, insteadOf?: string): void {
  requests.push({ profile, claim, oldClaim: claims.value[profile.player], insteadOf, atMs: performance.now() });
  // At once, so that the player has their device from the moment that they appear.
  setClaim(profile.player, claim);
  send({ type: 'addPlayer', ...profile, insteadOf });
}

export function tell(news: CouchNews): void {
  couchNews.value = news;
  setTimeout(() => {
    if (couchNews.peek() === news) couchNews.value = undefined;
  }, NEWS_MS);
}
