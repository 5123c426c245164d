import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/parts/button.tsx';
import { report } from './actions.tsx';
import { adminRequest } from './api.ts';
import { AdminSection } from './parts.tsx';
import { text } from './text/index.ts';

/** Time for the browser to start saving. */
const KEEP_BLOB_MS = 60_000;

export function Backup(): VNode {
  const [isBusy, setBusy] = useState(false);
  const start = (): void => {
    setBusy(true);
    void report(download()).finally(() => setBusy(false));
  };
  return (
    <AdminSection title={text('backup.title')}>
      <p class="muted">{text('backup.note')}</p>
      <Button icon="download" disabled={isBusy} onClick={start}>
        {text(isBusy ? 'backup.making' : 'backup.download')}
      </Button>
    </AdminSection>
  );
}

/** A plain link would need the token in its address. A download that is cut short rejects, and saves nothing. */
async function download(): Promise<string> {
  const response = await adminRequest('backup');
  const name = /filename="?([\w.-]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? 'wingmates.db';
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
  return text('backup.done', { name });
}
