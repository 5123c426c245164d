import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_ALPHABET, CODE_LENGTH } from '../../../shared/protocol/room-code.ts';
import { t } from '../../i18n/index.ts';
import { CodeLetters } from '../lobby/invite.tsx';
import { Button, IconButton } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';

/** Types a room code with a gamepad. */
export function CodePad({ onCode, onClose }: { onCode(code: string): void; onClose(): void }): VNode {
  const [code, setCode] = useState('');
  const type = (letter: string): void => (code.length + 1 < CODE_LENGTH ? setCode : onCode)(code + letter);
  return (
    <Dialog title={t('home.code')} onClose={onClose}>
      <CodeLetters code={code} />
      <div class="code-pad">
        {[...CODE_ALPHABET].map((letter) => (
          <Button key={letter} onClick={() => type(letter)}>
            {letter}
          </Button>
        ))}
        <IconButton icon="back" label={t('home.erase')} onClick={() => setCode(code.slice(0, -1))} />
      </div>
    </Dialog>
  );
}
