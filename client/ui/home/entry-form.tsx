import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName } from '../../../shared/protocol/names.ts';
import type { Problem } from '../../../shared/protocol/problems.ts';
import { parseRoomCode } from '../../../shared/protocol/room-code.ts';
import { type TextKey, t } from '../../i18n/index.ts';
import { device } from '../../input/device.ts';
import { settings } from '../../settings.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Switch, TextField } from '../parts/fields.tsx';
import { Alert, Waiting } from '../parts/notice.tsx';
import { codeInAddress } from '../state/address.ts';
import { type Entry, entering, enterRoom, problem, ticket } from '../state/connection.ts';
import { serverInfo } from '../state/server-info.ts';
import { CodePad } from './code-pad.tsx';
import { friendlyName } from './friendly-name.ts';

/** After these, trying the same code again is pointless. */
const DEAD_ENDS: readonly (Problem | undefined)[] = [
  'kicked',
  'roomNotFound',
  'roomIdle',
  'roomDisplaced',
  'roomCrashed',
  'roomLost',
  'serverStopping',
];

export function EntryForm(): VNode {
  const [offeredCode] = useState(() => codeInAddress() || ticket.value?.code || '');
  const [code, setCode] = useState(offeredCode);
  const suggestedName = useComputed(friendlyName).value;
  const [chosenName, setName] = useState(settings.name.value || undefined);
  const name = chosenName ?? suggestedName;
  const [password, setPassword] = useState('');
  const [isScreen, setScreen] = useState(ticket.value?.isScreen ?? false);
  const [isPadOpen, setPadOpen] = useState(false);
  const [mistake, setMistake] = useState<TextKey>();

  const enter = (entry: Entry): void => {
    setMistake(undefined);
    settings.name.value = cleanName(name.trim() || friendlyName());
    void enterRoom({ ...entry, screen: isScreen });
  };
  const create = (): void => enter({ password: password || undefined });
  const join = (typed = code): void => {
    const parsed = parseRoomCode(typed);
    if (parsed) enter({ code: parsed });
    else setMistake(typed.trim() ? 'home.badCode' : 'home.noCode');
  };
  const isJoining = code.trim() !== '' && !(code === offeredCode && DEAD_ENDS.includes(problem.value));
  const failure: TextKey | undefined = mistake ?? (problem.value && `problem.${problem.value}`);
  const needsPassword = (serverInfo.value?.needsPassword && !isJoining) || problem.value?.startsWith('password');
  const isSecret = ticket.value?.isCodeHidden && code === ticket.value.code;
  // It comes after Join for someone who was invited.
  const creation = (
    <>
      {needsPassword && (
        <TextField
          type="password"
          label={t('home.password')}
          value={password}
          onChange={setPassword}
          onEnter={create}
        />
      )}
      <Button look={isJoining ? 'plain' : 'primary'} onClick={create}>
        {t('home.create')}
      </Button>
    </>
  );

  return (
    <div class="panel stack entry">
      {offeredCode && !failure && !entering.value && <p class="invited">{t('home.invited')}</p>}
      {failure && <Alert key={failure}>{t(failure)}</Alert>}
      {entering.value && <Waiting>{t(progressOf(entering.value))}</Waiting>}
      {isScreen ? (
        <p class="muted">{t('home.bigScreenNote')}</p>
      ) : (
        <div class="with-button">
          <TextField label={t('home.name')} value={name} onChange={setName} onEnter={isJoining ? join : create} />
          <IconButton icon="dice" label={t('home.otherName')} onClick={() => setName(friendlyName())} />
        </div>
      )}
      {!offeredCode && creation}
      <div class={isSecret ? 'with-button code-entry secret' : 'with-button code-entry'}>
        <TextField
          label={t('home.code')}
          value={code}
          placeholder="– – – – –"
          autocapitalize="characters"
          onChange={setCode}
          onEnter={join}
          onClick={() => setPadOpen(device.value === 'gamepad')}
        />
        <Button look={isJoining ? 'primary' : 'plain'} onClick={() => join()}>
          {t('home.join')}
        </Button>
      </div>
      {offeredCode && creation}
      <Switch label={t('home.bigScreen')} value={isScreen} onChange={setScreen} />
      {isPadOpen && (
        <CodePad
          onClose={() => setPadOpen(false)}
          onCode={(typed) => {
            setPadOpen(false);
            setCode(typed);
            join(typed);
          }}
        />
      )}
    </div>
  );
}

function progressOf({ code, resume }: Entry): TextKey {
  if (resume) return 'home.resuming';
  return code ? 'home.joining' : 'home.creating';
}
