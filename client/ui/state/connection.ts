import { batch, signal } from '@preact/signals';
import type { Command } from '../../../shared/protocol/messages.ts';
import type { Problem } from '../../../shared/protocol/problems.ts';
import { parseRoomCode } from '../../../shared/protocol/room-code.ts';
import { type Identity, type ProblemError, Session } from '../../net/session.ts';
import { settings, stored, storedText } from '../../settings.ts';
import { codeInAddress, pageUrl, showInAddressBar } from './address.ts';
import { showEmote } from './emotes.ts';
import { describeRoom, type RoomView } from './room-view.ts';
import { refreshServerInfo } from './server-info.ts';

/** What a tab needs to take its place back after a reload. */
interface Ticket {
  readonly code: string;
  readonly key: string;
  readonly isCodeHidden: boolean;
  readonly isScreen: boolean;
}

export interface Entry {
  /** Without one, a room is created. */
  readonly code?: string;
  readonly screen?: boolean;
  readonly password?: string;
  readonly resume?: boolean;
}

const isTicket = (value: unknown): value is Ticket =>
  typeof (value as Ticket | null)?.code === 'string' && typeof (value as Ticket).key === 'string';

export const ticket = stored<Ticket | null>('ticket', null, isTicket, 'sessionStorage');
const device = storedText('device');

export const session = signal<Session | undefined>(undefined);
export const room = signal<RoomView | undefined>(undefined);
/** The attempt to get into a room that is under way. */
export const entering = signal<Entry | undefined>(undefined);
/** Why the last attempt failed, or the last room was lost. */
export const problem = signal<Problem | undefined>(undefined);

export function send(command: Command): void {
  session.value?.send(command);
}

export async function enterRoom(entry: Entry): Promise<void> {
  if (entering.value) return;
  entering.value = entry;
  problem.value = undefined;
  const { code, ...wishes } = entry;
  if (code && code !== ticket.value?.code) ticket.value = null;
  device.value ||= secret();
  const key = code && ticket.value ? ticket.value.key : secret();
  const identity: Identity = { ...wishes, name: settings.name.value, key };
  if (await reloadIfUpgraded(code)) return;
  try {
    const options = { url: pageUrl, identity };
    follow(await (code ? Session.join(options, code) : Session.create(options)), key);
  } catch (error) {
    await report((error as ProblemError).problem, code);
  }
  entering.value = undefined;
}

/** Takes this tab's place back after a reload, unless the address now invites it to another room. */
export function resumeRoom(): void {
  const code = ticket.value?.code;
  const isMeant = !codeInAddress() || parseRoomCode(codeInAddress()) === code;
  if (code && isMeant) void enterRoom({ code, resume: true });
}

export function leaveRoom(): void {
  ticket.value = null;
  showInAddressBar('');
  session.value?.leave();
}

function follow(joined: Session, key: string): void {
  let shown = '';
  const onChange = (): void => {
    if (joined.status === 'closed') {
      batch(() => {
        session.value = undefined;
        room.value = undefined;
        if (joined.problem) void report(joined.problem, joined.code);
      });
      return;
    }
    const view = describeRoom(joined);
    const text = JSON.stringify(view);
    if (text === shown) return;
    shown = text;
    const { code, isCodeHidden } = view;
    showInAddressBar(isCodeHidden ? '' : `?room=${code}`);
    batch(() => {
      ticket.value = { code, key, isCodeHidden, isScreen: view.you?.role === 'screen' };
      session.value = joined;
      room.value = view;
    });
  };
  joined.listener = { onChange, onEmote: showEmote };
  onChange();
}

async function report(cause: Problem, code: string | undefined): Promise<void> {
  problem.value = cause;
  if (cause === 'roomNotFound') ticket.value = null;
  if (cause === 'outdated') await reloadIfUpgraded(code, true);
}

/** The address carries a typed code over the reload, and the ticket carries a hidden one. */
async function reloadIfUpgraded(code: string | undefined, isRefused = false): Promise<boolean> {
  return refreshServerInfo(isRefused, code && !ticket.value?.isCodeHidden ? `?room=${code}` : '');
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function secret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
