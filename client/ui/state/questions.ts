import { signal } from '@preact/signals';
import { isolated, t } from '../../i18n/index.ts';
import { device } from '../../input/device.ts';
import { leaveRoom, presser, room, send } from './connection.ts';
import { guardPresses, PRESS_GUARD_MS } from './press-guard.ts';
import type { MemberView } from './room-view.ts';

export interface Question {
  readonly title: string;
  /** What would be lost. */
  readonly consequence: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  /** The dialog stays open when a match begins. */
  readonly lastsIntoMatch?: boolean;
  onConfirm(): void;
}

/** The open confirmation dialog. A change of screen closes it. */
export const question = signal<Question | undefined>(undefined);

export function ask(asked: Question): void {
  guardPresses(PRESS_GUARD_MS);
  question.value = asked;
}

/** On a couch, the gamepad of any but the first player asks only for its own player. */
export function askToLeave(): void {
  const { locals = [], phase = 'lobby' } = room.value ?? {};
  const member = presser();
  if (member && member !== locals[0] && device.value === 'gamepad') {
    askToLeaveAlone(member);
    return;
  }
  const isPlaying = member?.role === 'player' && ['match', 'standings'].includes(phase);
  ask({
    title: t('ask.leave'),
    consequence: t(locals.length > 1 ? 'couch.leaveAll' : isPlaying ? 'ask.leavePlaying' : 'ask.leaveNote'),
    action: t('lobby.leave'),
    onConfirm: () => leaveRoom(),
  });
}

export function askToLeaveAlone({ id, name }: MemberView): void {
  ask({
    title: t('couch.leave', { name: isolated(name) }),
    consequence: t('couch.leaveNote'),
    action: t('lobby.leave'),
    onConfirm: () => send({ type: 'leave', from: id }),
  });
}

export function askToEndMatch(): void {
  ask({
    title: t('ask.endMatch'),
    consequence: t('ask.endMatchNote'),
    action: t('match.end'),
    onConfirm: () => send({ type: 'endMatch' }),
  });
}

export function askToEndCup(): void {
  ask({
    title: t('ask.endCup'),
    consequence: t('ask.endCupNote'),
    action: t('cup.end'),
    // The next round starts by itself.
    lastsIntoMatch: true,
    onConfirm: () => send({ type: 'endCup' }),
  });
}

export function askToKick({ id, name, role }: MemberView): void {
  ask({
    title: t('ask.kick', { name: role === 'screen' ? t('lobby.screen') : isolated(name) }),
    consequence: t('member.kickNote'),
    action: t('member.kick'),
    onConfirm: () => send({ type: 'remove', memberId: id }),
  });
}
