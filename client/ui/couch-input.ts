import type { Emote } from '../../shared/protocol/messages.ts';
import { outcomeForLonePlayer, outcomeOnCouch } from '../input/claims.ts';
import { isTyping } from '../input/device.ts';
import { interceptPadPresses, type MenuCommand, type PadPress, padKeys } from '../input/gamepad.ts';
import { halfSteeredBy } from '../input/key-halves.ts';
import { type Claim, isPad, type PadKey } from '../input/player-devices.ts';
import { topDialog } from '../platform/focus-navigation.ts';
import { lastPresserId, room, send } from './state/connection.ts';
import {
  addPlayer,
  arrivingClaims,
  deviceRequest,
  editedPlayerId,
  followCouch,
  giveDevice,
  isCouch,
  type LocalPlayer,
  localPlayers,
  ownDevices,
} from './state/couch.ts';
import { setClaim } from './state/couch-profiles.ts';
import { absorbPress } from './state/press-guard.ts';
import { askToLeaveAlone } from './state/questions.ts';

const EMOTES_BY_DIRECTION: Partial<Record<MenuCommand, Emote>> = {
  up: 'hello',
  right: 'go',
  down: 'wait',
  left: 'nice',
};

/** The gamepad that opened the open dialog, if one did. */
let dialogPad: PadKey | undefined;

/** Lets a press on a free device add a player, and decides whose gamepad works the menus. Call it once. */
export function startCouchInput(): void {
  followCouch();
  interceptPadPresses(onPad);
  addEventListener('keydown', onKey, true);
  addEventListener('pointerdown', noteKeysOrPointer, true);
}

/** Says whether the press is spent, so that the menus must not see it. */
function onPad(press: PadPress): boolean {
  const { pad, command } = press;
  const hasDialog = topDialog() !== undefined;
  const player = localPlayers.value.find(({ claim }) => claim === pad);
  const isOpener = hasDialog && pad === dialogPad;
  const isMenuButton = command === 'back' || (command === 'menu' && room.value?.phase === 'match');
  if (press.isButton && !isMenuButton && !isOpener && onDevice(pad)) return true;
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
  const isInLobby = !topDialog() && document.querySelector('main.lobby') !== null;
  // Elsewhere the keys add nobody, but they can stand in for a gamepad that has gone.
  if (!isInLobby && !deviceRequest.value && !localPlayers.value.some(({ isUnplugged }) => isUnplugged)) return;
  if (!onDevice(half, isInLobby)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function noteKeysOrPointer(): void {
  if (topDialog()) return;
  dialogPad = undefined;
  lastPresserId.value = localPlayers.value.find(({ devices }) => devices.hasPointer)?.member.id;
}

/** Says whether the press gave somebody this device. */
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
  const used = ownDevices.value.filter((claim) => !isPad(claim) || padKeys.value.includes(claim));
  const outcome = isCouch.value
    ? outcomeOnCouch(pressed, players, arrivingClaims())
    : room.value
      ? outcomeForLonePlayer(pressed, used)
      : 'own';
  if (outcome === 'own') ownDevices.value = [...used.filter((claim) => isPad(claim) !== isPad(pressed)), pressed];
  else if (outcome === 'add' && mayAdd) add(pressed);
  else if (typeof outcome === 'object') giveDevice(outcome.giveTo, pressed);
  return outcome === 'add' ? mayAdd : typeof outcome === 'object' && outcome.giveTo.isUnplugged;
}

/** A lone player keeps the device of the same kind that they have used, or else any that they have used. */
function add(pressed: Claim): void {
  const [lone] = isCouch.value ? [] : localPlayers.value;
  const others = ownDevices.value.filter(
    (claim) => claim !== pressed && (!isPad(claim) || padKeys.value.includes(claim)),
  );
  if (lone) setClaim(lone.member.player, others.find((claim) => isPad(claim) === isPad(pressed)) ?? others.at(-1));
  addPlayer(pressed);
}
