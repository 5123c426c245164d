import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseLink } from '../../../shared/protocol/kept.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../shared/protocol/names.ts';
import { CODE_ALPHABET, CODE_LENGTH, parseRoomCode } from '../../../shared/protocol/room-code.ts';
import { type TextKey, t } from '../../i18n/index.ts';
import { settings } from '../../platform/settings.ts';
import { useBigScreen } from '../parts/big-screen.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Switch, TextField } from '../parts/fields.tsx';
import { codeInAddress, linkInAddress } from '../state/address.ts';
import { entering, enterRoom, FINAL_PROBLEMS, type JoinRequest, problem } from '../state/connection.ts';
import { friendlyName } from '../state/friendly-name.ts';
import { furtherPlayer, nextPlayerIn, placesIn, prefersScreen, tabPlace } from '../state/identity.ts';
import { serverInfo } from '../state/server-info.ts';
import { EntryNotice } from './entry-notice.tsx';
import { SavedRoomList } from './saved-room-list.tsx';

export function EntryForm(): VNode {
  const [offeredCode] = useState(() => codeInAddress() || (!tabPlace.value?.hasLeft && tabPlace.value?.code) || '');
  const isLinkBroken = offeredCode !== '' && !parseRoomCode(offeredCode);
  const [code, setCode] = useState(isLinkBroken ? '' : offeredCode);
  // A further player in this browser has a name of their own, which is not the browser's setting.
  const further = furtherPlayer.value;
  const suggestedName = useComputed(friendlyName).value;
  const [chosenName, setName] = useState(further?.name || settings.name.value || undefined);
  const name = chosenName ?? suggestedName;
  const [password, setPassword] = useState('');
  const [chosenScreen, setScreen] = useState<boolean>();
  const isScreen = chosenScreen ?? prefersScreen.value;
  useBigScreen(isScreen);
  const [mistake, setMistake] = useState<TextKey | undefined>(isLinkBroken ? 'home.badLink' : undefined);

  const enter = (entry: Pick<JoinRequest, 'code' | 'link' | 'password' | 'player'>): void => {
    setMistake(undefined);
    const cleaned = cleanName(name.trim() || friendlyName());
    if (entry.player === 0) settings.name.value = cleaned;
    void enterRoom({ ...entry, name: cleaned, isScreen });
  };
  const create = (): void => enter({ password: password || undefined, player: 0 });
  const enterByLink = (link: string): void => enter({ link, player: 0 });
  const failedLink = problem.value && problem.value !== 'linkNotFound' && parseLink(linkInAddress() ?? '');
  const join = (): void => {
    const parsed = parseRoomCode(code);
    const link = parseLink(code);
    if (link) enterByLink(link);
    else if (parsed) enter({ code: parsed, player: !isScreen && parsed === further?.code ? further.player : 0 });
    else setMistake(code.trim() ? 'home.badCode' : 'home.noCode');
  };
  const parsedCode = parseRoomCode(code);
  const isTakeover = placesIn(parsedCode).some((place) => place.isScreen === isScreen);
  const offersAnotherPlayer =
    isTakeover && !isScreen && !entering.value && (problem.value ?? 'openedElsewhere') === 'openedElsewhere';
  const isJoining = code.trim() !== '' && !(code === offeredCode && FINAL_PROBLEMS.includes(problem.value));
  const needsPassword = (serverInfo.value?.needsPassword && !isJoining) || problem.value?.startsWith('password');
  const isSecret = tabPlace.value?.isCodeHidden && code === tabPlace.value.code;
  // Someone who was invited sees this below Join.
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
      <EntryNotice mistake={mistake} isTakeover={isTakeover} />
      {isScreen ? (
        <p class="muted">{t('home.bigScreenNote')}</p>
      ) : (
        <div class="with-button">
          <TextField
            label={t('home.name')}
            value={name}
            data-limit={MAX_NAME_LENGTH}
            onChange={setName}
            onEnter={isJoining ? join : create}
          />
          <IconButton icon="dice" label={t('home.otherName')} onClick={() => setName(friendlyName())} />
        </div>
      )}
      {failedLink && (
        <Button icon="retry" onClick={() => enterByLink(failedLink)}>
          {t('kept.retry')}
        </Button>
      )}
      <SavedRoomList onEnter={enterByLink} />
      {!offeredCode && creation}
      <div class={isSecret ? 'with-button code-entry secret' : 'with-button code-entry'}>
        <TextField
          label={t('home.code')}
          value={code}
          placeholder="– – – – –"
          autocapitalize="characters"
          onChange={setCode}
          onEnter={join}
          data-keys={CODE_ALPHABET}
          data-limit={CODE_LENGTH}
        />
        <Button look={isJoining ? 'primary' : 'plain'} onClick={join}>
          {t('home.join')}
        </Button>
      </div>
      {parsedCode && offersAnotherPlayer && (
        <Button onClick={() => enter({ code: parsedCode, player: nextPlayerIn(parsedCode) })}>
          {t('home.anotherPlayer')}
        </Button>
      )}
      {offeredCode && creation}
      <Switch label={t('home.bigScreen')} value={isScreen} onChange={setScreen} />
    </div>
  );
}
