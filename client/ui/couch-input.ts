import type { Emote } from '../../shared/protocol/messages.ts';
import { addsToLonePlayer, keysMayStandIn, outcomeOnCouch } from '../input/claims.ts';
import { isTyping } from '../input/device.ts';
import { interceptPadPresses, type MenuCommand, type PadPress, padKeys } from '../input/gamepad.ts';
import { halfSteeredBy } from '../input/key-halves.ts';
import { type Claim, isPad, type KeyHalf, type PadKey } from '../input/player-devices.ts';
import { topDialog } from '../platform/focus-navigation.ts';
import { lastPresserId, room, send } from './state/connection.ts';
import {
  addPlayer,
  arrivingClaims,
  deviceRequest,
  editedPlayerId,
  followCouch,
  giveDevice,
  hasUsedKeysOrPointer,
  isCouch,
  type LocalPlayer,
  localPlayers,
  ownPad,
  sparePad,
  tell,
} from './state/couch.ts';
import { setClaim } from './state/couch-profiles.ts';
import { absorbPress, isGuardingPresses } from './state/press-guard.ts';
import { askToLeaveAlone } from './state/questions.ts';

const EMOTES_BY_DIRECTION: Partial<Record<MenuCommand, Emote>> = {
  up: 'hello',
  right: 'go',
  down: 'wait',
  left: 'nice',
};

/** The two halves of the keyboard make two players only if they are pressed this close together. */
const BOTH_HALVES_MS = 15_000;

/** The half that a lone player last pressed in the lobby. */
let lastHalf: { readonly half: KeyHalf; readonly atMs: number } | undefined;
/** The gamepad that opened the open dialog, if one did. */
let dialogPad: PadKey | undefined;
/** The gamepad that has just moved the focus of a big screen with no players. Its next A is meant for that control. */
let pointingPad: PadKey | undefined;

/** Lets a press on a free device add a player, and decides whose gamepad works the menus. Call it once. */
export function startCouchInput(): void {
  followCouch();
  interceptPadPresses(onPad);
  addEventListener('keydown', onKey, true);
  addEventListener('pointerdown', noteKeysOrPointer, true);
}

/** Whether A would now add a big screen's first player, and not press the focused control. */
export function addsFirstPlayer(): boolean {
  return room.value?.locals.length === 0 && !pointingPad && !topDialog();
}

/** Says whether the press is spent, so that the menus must not see it. */
function onPad(press: PadPress): boolean {
  const { pad, command } = press;
  const hasDialog = topDialog() !== undefined;
  const player = localPlayers.value.find(({ claim }) => claim === pad);
  const isOpener = hasDialog && pad === dialogPad;
  const isPointing = pad === pointingPad && command === 'confirm';
  pointingPad = !press.isButton && !hasDialog && room.value?.locals.length === 0 ? pad : undefined;
  if (command === 'x' && pad === sparePad.value && isInLobby()) {
    add(pad);
    return true;
  }
  const isMenuButton = command === 'back' || (command === 'menu' && room.value?.phase === 'match');
  if (press.isButton && !isMenuButton && !isOpener && !isPointing && onDevice(pad)) return true;
  const isShared = isCouch.value && localPlayers.value.length > 0;
  if (hasDialog) {
    const isTaken = dialogPad !== undefined && !isOpener && padKeys.value.includes(dialogPad);
    // Anybody may close it, since its opener may have walked away.
    return isShared && isTaken && !(player && isMenuButton);
  }
  if (isShared && !player) return true;
  dialogPad = pad;
  lastPresserId.value = player?.member.id;
  return player !== undefined && !worksMenus(player, command);
}

/** In the lobby the host's gamepad works the menus, or else the first player's. The others have their own buttons. */
function worksMenus(player: LocalPlayer, command: MenuCommand | undefined): boolean {
  const players = localPlayers.value.filter(({ claim, isUnplugged }) => isPad(claim) && !isUnplugged);
  const { phase, cupPickerId, isCupPicked } = room.value ?? {};
  const picker = players.find(({ member }) => member.id === cupPickerId);
  if (picker && !isCupPicked) return player === picker;
  if (phase === 'match' || !document.querySelector('main.lobby')) return true;
  const { member } = player;
  if (command === 'y') {
    editedPlayerId.value = member.id;
    return false;
  }
  if (player === (localPlayers.value.find((other) => other.member.isHost && !other.isUnplugged) ?? players[0]))
    return true;
  if (absorbPress()) return false;
  const emote = command && EMOTES_BY_DIRECTION[command];
  if (emote) send({ type: 'emote', emote });
  else if (command === 'confirm') send({ type: 'ready', from: member.id, ready: !member.isReady });
  else if (command === 'back') askToLeaveAlone(member);
  return false;
}

function onKey(event: KeyboardEvent): void {
  const { code, repeat, target, ctrlKey, metaKey, altKey } = event;
  noteKeysOrPointer();
  const half = halfSteeredBy(code);
  const isText = isTyping(target) && !(target as Element).matches('[type=radio], [type=checkbox]');
  if (!half || repeat || isText || ctrlKey || metaKey || altKey) return;
  // Somebody may still be steering as the lobby appears.
  const mayAdd = isInLobby() && !isGuardingPresses.value;
  // Elsewhere the keys add nobody, but they can stand in for a gamepad that has gone.
  if (!mayAdd && !deviceRequest.value && !keysMayStandIn(localPlayers.value)) return;
  if (!onDevice(half, mayAdd)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function noteKeysOrPointer(): void {
  hasUsedKeysOrPointer.value = true;
  if (topDialog()) return;
  dialogPad = undefined;
  lastPresserId.value = localPlayers.value.find(({ devices }) => devices.hasPointer)?.member.id;
}

/** Says whether the press is spent on giving somebody this device. */
function onDevice(pressed: Claim, mayAdd = true): boolean {
  const request = deviceRequest.value;
  const players = localPlayers.value;
  if (request) {
    const target = players.find(({ member }) => member.id === request.memberId);
    if (target) giveDevice(target, pressed);
    else if (players.some(({ claim }) => claim === pressed)) return false;
    else add(pressed);
    request.onDone();
    return true;
  }
  if (!isCouch.value) return onLonePlayersDevice(pressed);
  const outcome = outcomeOnCouch(pressed, players, arrivingClaims());
  if (typeof outcome === 'object') giveDevice(outcome.giveTo, pressed);
  else if (outcome === 'add' && mayAdd) add(pressed);
  return typeof outcome === 'object' ? outcome.giveTo.isUnplugged : outcome === 'add' && mayAdd;
}

function onLonePlayersDevice(pressed: Claim): boolean {
  if (room.value && addsToLonePlayer(pressed, usedDevices())) {
    add(pressed);
    return true;
  }
  if (!isPad(pressed)) {
    lastHalf = { half: pressed, atMs: performance.now() };
  } else if (ownPad.value !== pressed) {
    ownPad.value = pressed;
    if (sparePad.value && isInLobby()) tell({ type: 'sparePad' });
  }
  return false;
}

function usedDevices(): Claim[] {
  const pad = padKeys.value.filter((key) => key === ownPad.value);
  return lastHalf && performance.now() - lastHalf.atMs < BOTH_HALVES_MS ? [...pad, lastHalf.half] : pad;
}

/** A lone player keeps the device of the same kind that they have used, or else any other that they have used. */
function add(pressed: Claim): void {
  const [lone] = isCouch.value ? [] : localPlayers.value;
  const others = usedDevices().filter((claim) => claim !== pressed);
  if (lone) setClaim(lone.member.player, others.find((claim) => isPad(claim) === isPad(pressed)) ?? others[0]);
  lastHalf = undefined;
  addPlayer(pressed);
}

function isInLobby(): boolean {
  return !topDialog() && document.querySelector('main.lobby') !== null;
}
