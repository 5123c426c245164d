import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  disabled?: boolean;
}

interface ChoiceProps<T> extends FieldProps<T> {
  choices: readonly { readonly value: T; readonly label: string }[];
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
              onChange={() => onChange(choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T extends string>({ label, value, choices, onChange, disabled }: ChoiceProps<T>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} disabled={disabled} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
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
