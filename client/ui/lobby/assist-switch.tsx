import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findGame } from '../../games/registry.ts';
import { gameText, isolated, t } from '../../i18n/index.ts';
import { Switch } from '../parts/fields.tsx';
import { presser, send } from '../state/connection.ts';
import { changeProfile } from '../state/couch-profiles.ts';
import type { MemberView, RoomView } from '../state/room-view.ts';

/** Sets the player's assist for the next match, and for later rooms. */
export function setAssist(assist: boolean, member: MemberView | undefined = presser()): void {
  if (!member) return;
  changeProfile(member.player, { assist });
  send({ type: 'assist', from: member.id, assist });
}

interface AssistSwitchProps {
  room: RoomView;
  gameId: string;
  /** By default, every player at this screen has a switch. */
  only?: MemberView | undefined;
  /** The player kept falling in the last match. */
  isSuggested?: boolean | undefined;
}

/** Each player's own switch, with what it does in the game that comes next. */
export function AssistSwitch({ room, gameId, only, isSuggested }: AssistSwitchProps): VNode | null {
  const members = only ? [only] : room.locals;
  if (members.length === 0) return null;
  const game = findGame(gameId);
  const isOn = members.some(({ hasAssist }) => hasAssist);
  return (
    <div class={isSuggested ? 'panel assist suggested' : 'panel assist'}>
      {isSuggested && <strong>{t(isOn ? 'assist.accepted' : 'assist.offer')}</strong>}
      {members.map((member) => (
        <MemberSwitch key={member.id} member={member} isNamed={members.length > 1} />
      ))}
      <p class="muted">
        {game?.text.assist ? gameText(game, 'assist') : t('assist.anyGame')} {isOn && t('assist.offBoards')}
      </p>
    </div>
  );
}

function MemberSwitch({ member, isNamed }: { member: MemberView; isNamed: boolean }): VNode {
  // The switch moves at once, before the server has confirmed it.
  const [sent, setSent] = useState<boolean>();
  useEffect(() => setSent(undefined), [member.hasAssist]);
  const change = (assist: boolean): void => {
    setSent(assist);
    setAssist(assist, member);
  };
  const label = isNamed ? t('couch.assist', { name: isolated(member.name) }) : t('assist.label');
  return <Switch label={label} value={sent ?? member.hasAssist} onChange={change} />;
}
