import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';

/** With Space, the two hold all of printable ASCII. */
const PLAIN_KEYS = "1234567890-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./`";
const SHIFTED_KEYS = '!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"|ZXCVBNM<>?~';

interface KeyboardProps {
  /** Its `data-keys` replace the full keyboard, and its `data-limit` is the most characters that it takes. */
  input: HTMLInputElement;
  title: string;
  onClose(): void;
}

/** Types into a text field with a gamepad. */
export function Keyboard({ input, title, onClose }: KeyboardProps): VNode {
  const { keys: ownKeys, limit = Number.POSITIVE_INFINITY } = input.dataset;
  const isPassword = input.type === 'password';
  const isName = !isPassword && !ownKeys;
  const [text, setText] = useState([...input.value]);
  // As when a field is entered with Tab, the first key replaces what was there.
  const [isSelected, setSelected] = useState(text.length > 0);
  const [isShifted, setShifted] = useState<boolean>();
  const [isMasked, setMasked] = useState(isPassword || input.closest('.secret') !== null);
  const kept = isSelected ? [] : text;

  const change = (changed: string[]): void => {
    setText(changed);
    setSelected(false);
    input.value = changed.join('');
    input.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const finish = (): void => {
    onClose();
    // A name is only the first thing on its form. The timer lets the form take in the last key.
    if (!isName) setTimeout(() => input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' })));
  };
  const type = (key: string) => (): void => {
    if (kept.length >= Number(limit)) return;
    change([...kept, key]);
    if (isName) setShifted(undefined);
    if (ownKeys && kept.length + 1 === Number(limit)) finish();
  };

  const startsWord = isName && isShifted === undefined && (kept.at(-1) ?? ' ') === ' ';
  const plainKeys = startsWord ? PLAIN_KEYS.toUpperCase() : PLAIN_KEYS;
  const keys = ownKeys ?? (isShifted ? SHIFTED_KEYS : plainKeys);
  return (
    <Dialog title={title} wide={!ownKeys} onClose={onClose}>
      <p class={ownKeys ? 'typed spaced' : 'typed'} role="status" translate={false}>
        <span class={isSelected ? 'selected' : undefined}>{isMasked ? '•'.repeat(text.length) : text.join('')}</span>
      </p>
      <div class={ownKeys ? 'keyboard short' : 'keyboard'} data-wraps>
        {[...keys].map((key, index) => (
          // By place, so that the focus stays where it is under Shift.
          <Button key={index} translate={false} autofocus={/^[gG]$/.test(key)} onClick={type(key)}>
            {key}
          </Button>
        ))}
        <Button icon="erase" aria-label={t('pad.erase')} data-pad="x" onClick={() => change(kept.slice(0, -1))} />
        {!ownKeys && (
          <div class="keyboard-commands">
            <Button data-pad="y" aria-pressed={isShifted ?? false} onClick={() => setShifted(!isShifted)}>
              {t('pad.shift')}
            </Button>
            <Button onClick={type(' ')}>{t('input.space')}</Button>
            {isPassword && (
              <Button icon="eye" aria-pressed={!isMasked} onClick={() => setMasked(!isMasked)}>
                {t('pad.show')}
              </Button>
            )}
            <Button look="primary" data-pad="menu" onClick={finish}>
              {t('member.done')}
            </Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
