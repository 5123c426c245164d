import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanRoomName } from '../../../../shared/protocol/names.ts';
import { t } from '../../../i18n/index.ts';
import { Button } from '../../parts/button.tsx';
import { TextField } from '../../parts/fields.tsx';
import { serverInfo } from '../../state/server-info.ts';
import { useKeptRequest } from './use-kept-request.tsx';

/** Its dialog goes when the room's state says that it is kept. */
export function KeepForm({ hostName }: { hostName: string }): VNode {
  const [name, setName] = useState(t('kept.suggestedName', { name: hostName }));
  const [password, setPassword] = useState('');
  const { send, isBusy, alert } = useKeptRequest();
  const keep = (): void => void (isBusy || send({ type: 'keep', name: cleanRoomName(name) }, password));
  return (
    <>
      <p>{t('kept.keepNote')}</p>
      {alert}
      <TextField label={t('kept.name')} value={name} onChange={setName} onEnter={keep} />
      {serverInfo.value?.needsPassword && (
        <TextField type="password" label={t('home.password')} value={password} onChange={setPassword} onEnter={keep} />
      )}
      <Button look="primary" icon="flag" onClick={keep}>
        {t('kept.confirm')}
      </Button>
    </>
  );
}
