import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  disabled?: boolean;
}

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly isName?: boolean;
  readonly disabled?: boolean;
}

interface ChoiceProps<T> extends FieldProps<T> {
  choices: readonly Choice<T>[];
}

/** A few choices side by side. */
export function Segmented<T extends string>({ label, value, choices, onChange, disabled }: ChoiceProps<T>): VNode {
  const group = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend>{label}</legend>
      <div class="segmented">
        {choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              class="cover"
              name={group}
              checked={choice.value === value}
              disabled={choice.disabled}
              onChange={() => onChange(choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps<T> extends ChoiceProps<T> {
  /** Choosing does something at once, and the list goes back to its first choice. */
  acts?: boolean;
}

export function Select<T extends string>({ label, value, choices, onChange, disabled, acts }: SelectProps<T>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        data-acts={acts}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {choices.map((choice) => (
          // A new label makes a new option, since a translator may have replaced the old one's text.
          <option
            key={`${choice.value} ${choice.label}`}
            value={choice.value}
            translate={!choice.isName}
            disabled={choice.disabled}
          >
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  type?: 'text' | 'password';
  placeholder?: string;
  autocapitalize?: 'characters';
  /** The only keys of the on-screen keyboard, for a field that takes no others. */
  'data-keys'?: string;
  /** The most characters that the on-screen keyboard types. */
  'data-limit'?: number;
  onEnter(): void;
}

export function TextField({ label, type = 'text', onChange, onEnter, ...native }: TextFieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type={type as 'text'}
        dir="auto"
        autocomplete={type === 'password' ? 'current-password' : 'off'}
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => onChange(event.currentTarget.value)}
        // An input method's Enter confirms its characters. Safari marks that one only by its key code.
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && event.keyCode !== 229 && onEnter()}
        {...native}
      />
    </div>
  );
}

export function Switch({ label, value, onChange, disabled }: FieldProps<boolean>): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function SettingSwitch({ label, setting }: { label: string; setting: Signal<boolean> }): VNode {
  return <Switch label={label} value={setting.value} onChange={setter(setting)} />;
}

export function setter<T>(setting: Signal<T>): (value: T) => void {
  return (value) => {
    setting.value = value;
  };
}

/** From 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps<number>): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={Math.round(value * 100)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}
