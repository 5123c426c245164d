import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findGame } from '../../games/registry.ts';
import { gameText, t } from '../../i18n/index.ts';
import { settings } from '../../platform/settings.ts';
import { Switch } from '../parts/fields.tsx';
import { send } from '../state/connection.ts';
import type { RoomView } from '../state/room-view.ts';

/** Sets the player's assist for the next match, and for later rooms. */
export function setAssist(assist: boolean): void {
  settings.assist.value = assist;
  send({ type: 'assist', assist });
}

interface AssistSwitchProps {
  room: RoomView;
  gameId: string;
  /** The player kept falling in the last match. */
  isSuggested?: boolean | undefined;
}

/** The player's own switch, with what it does in the game that comes next. */
export function AssistSwitch({ room: { you }, gameId, isSuggested }: AssistSwitchProps): VNode | null {
  // The switch moves at once, before the server has confirmed it.
  const [sent, setSent] = useState<boolean>();
  useEffect(() => setSent(undefined), [you?.hasAssist]);
  if (!you || you.role === 'screen') return null;
  const game = findGame(gameId);
  const isOn = sent ?? you.hasAssist;
  const change = (assist: boolean): void => {
    setSent(assist);
    setAssist(assist);
  };
  return (
    <div class={isSuggested ? 'panel assist suggested' : 'panel assist'}>
      {isSuggested && <strong>{t(isOn ? 'assist.accepted' : 'assist.offer')}</strong>}
      <Switch label={t('assist.label')} value={isOn} onChange={change} />
      <p class="muted">
        {game?.text.assist ? gameText(game, 'assist') : t('assist.anyGame')} {isOn && t('assist.offBoards')}
      </p>
    </div>
  );
}
