import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview } from '../../shared/protocol/admin.ts';
import { LANGUAGE_TAGS, languageName } from '../i18n/choose.ts';
import { language, t } from '../i18n/index.ts';
import { settings } from '../platform/settings.ts';
import { Logo } from '../ui/parts/badge.tsx';
import { Button } from '../ui/parts/button.tsx';
import { Select, setter, TextField } from '../ui/parts/fields.tsx';
import { Alert, Waiting } from '../ui/parts/notice.tsx';
import { ActionOutcome, ConfirmAction } from './actions.tsx';
import { signIn, signInFailure, signOut, token } from './api.ts';
import { Backup } from './backup.tsx';
import { Entries } from './entries.tsx';
import { KeptRooms } from './kept-rooms.tsx';
import { Message } from './message.tsx';
import { Processes } from './processes.tsx';
import { Rooms } from './rooms.tsx';
import { text } from './text/index.ts';
import { useAnswer } from './use-answer.ts';

const REFRESH_MS = 3000;

export function AdminApp(): VNode {
  const languages = LANGUAGE_TAGS.map((tag) => ({ value: tag, label: languageName(tag), isName: true }));
  return (
    <main class="admin stack">
      <header>
        <h1>
          <Logo /> {text('title')}
        </h1>
        {token.value && <Button onClick={signOut}>{text('signOut')}</Button>}
      </header>
      {token.value ? <Dashboard /> : <SignIn />}
      <footer>
        <Select
          label={text('language')}
          value={language.value.tag}
          choices={languages}
          onChange={setter(settings.language)}
        />
      </footer>
    </main>
  );
}

function SignIn(): VNode {
  const [typed, setTyped] = useState('');
  const submit = (): Promise<void> => signIn(typed);
  return (
    <div class="panel stack sign-in">
      <TextField type="password" label={text('token')} value={typed} onChange={setTyped} onEnter={submit} />
      <p class="muted">{text('tokenHint')}</p>
      {signInFailure.value && <Alert>{signInFailure.value.explanation}</Alert>}
      <Button look="primary" onClick={submit}>
        {text('signIn')}
      </Button>
    </div>
  );
}

function Dashboard(): VNode {
  const { answer, failure, reload } = useAnswer<Overview>('overview', REFRESH_MS);
  return (
    <>
      {failure && <Alert>{failure.explanation}</Alert>}
      {!answer && !failure && <Waiting>{t('loading')}</Waiting>}
      {answer && <Processes overview={answer} />}
      {answer && <Rooms overview={answer} reload={reload} />}
      <div class="pair">
        <Message />
        <Backup />
      </div>
      <Entries />
      <KeptRooms />
      <ConfirmAction />
      <ActionOutcome />
    </>
  );
}
