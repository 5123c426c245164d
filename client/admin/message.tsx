import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NOTICE_LENGTH, type NoticeResult } from '../../shared/protocol/admin.ts';
import { Button } from '../ui/parts/button.tsx';
import { TextField } from '../ui/parts/fields.tsx';
import { report } from './actions.tsx';
import { call } from './api.ts';
import { AdminSection } from './parts.tsx';
import { text } from './text/index.ts';

export function Message(): VNode {
  const [typed, setTyped] = useState('');
  const count = [...typed.trim()].length;
  const deliver = async (): Promise<string> => {
    const { rooms, isComplete } = await call<NoticeResult>('POST', 'message', { text: typed });
    setTyped('');
    return text(isComplete ? 'message.sent' : 'message.partly', { count: rooms });
  };
  const send = (): Promise<void> => report(deliver());
  return (
    <AdminSection title={text('message.title')}>
      <div class="with-button">
        <TextField label={text('message.label')} value={typed} onChange={setTyped} onEnter={send} />
        <Button onClick={send}>{text('message.send')}</Button>
      </div>
      <p class={count > MAX_NOTICE_LENGTH ? 'muted bad' : 'muted'}>
        {text('message.length', { count, max: MAX_NOTICE_LENGTH })}
      </p>
    </AdminSection>
  );
}
