import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { Button } from '../parts/button.tsx';
import { replaySource } from '../state/address.ts';

export function OpenReplayButton(): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look="quiet" icon="folder" data-no-pad onClick={() => input.current?.click()}>
        {t('replay.open')}
      </Button>
      {/* It has no `accept`, since phones grey out every file whose extension they do not know. */}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          replaySource.value = currentTarget.files?.[0];
          // Otherwise choosing the same file again would be no change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
