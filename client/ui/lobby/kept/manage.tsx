import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeptRequest } from '../../../../shared/protocol/kept-requests.ts';
import { cleanRoomName } from '../../../../shared/protocol/names.ts';
import { isolated, t } from '../../../i18n/index.ts';
import { Button } from '../../parts/button.tsx';
import { TextField } from '../../parts/fields.tsx';
import { ask } from '../../state/questions.ts';
import type { RoomView } from '../../state/room-view.ts';

interface ManageProps {
  room: RoomView;
  /** Resolves to whether it was done. */
  edit(request: KeptRequest): Promise<boolean>;
}

/** What only a keeper can do to the room. */
export function Manage({ room, edit }: ManageProps): VNode {
  const [name, setName] = useState(room.keptName);
  const [isReplaced, setReplaced] = useState(false);
  const rename = (): void => void edit({ type: 'rename', name: cleanRoomName(name) });
  const askToReplace = (): void =>
    ask({
      title: t('manage.askReplace'),
      consequence: t('manage.replaceNote'),
      action: t('manage.replace'),
      onConfirm: () => void edit({ type: 'replaceLink' }).then(setReplaced),
    });
  const askToDrop = (): void =>
    ask({
      title: t('manage.askDrop'),
      consequence: t('manage.dropNote'),
      action: t('manage.drop'),
      onConfirm: () => void edit({ type: 'dropOlderHalf' }),
    });
  const askToDelete = (): void =>
    ask({
      title: t('manage.askDelete', { name: isolated(room.keptName) }),
      consequence: t('manage.deleteNote'),
      action: t('manage.delete'),
      onConfirm: () => void edit({ type: 'delete' }),
    });
  return (
    <>
      <div class="with-button">
        <TextField label={t('kept.name')} value={name} onChange={setName} onEnter={rename} />
        <Button onClick={rename}>{t('manage.rename')}</Button>
      </div>
      <Button icon="retry" onClick={askToReplace}>
        {t('manage.replace')}
      </Button>
      {isReplaced && (
        <p class="success" role="status">
          {t('manage.replaced')}
        </p>
      )}
      {(room.keptWarning === 'historyFull' || room.keptWarning === 'storageFull') && (
        <Button onClick={askToDrop}>{t('manage.drop')}</Button>
      )}
      <Button look="danger" onClick={askToDelete}>
        {t('manage.delete')}
      </Button>
    </>
  );
}
