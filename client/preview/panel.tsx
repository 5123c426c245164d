import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { SKILLS } from '../../shared/protocol/bot-skill.ts';
import { COLOUR_COUNT } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { games } from '../games/registry.ts';
import { OPTION_PREFIX, type PreviewSetup, type PreviewSwitch, SWITCHES } from './query.ts';

export interface PanelProps {
  readonly setup: PreviewSetup;
  readonly isPaused: Signal<boolean>;
  readonly tick: Signal<number>;
  readonly status: Signal<string>;
  onChange(key: string, value: string): void;
}

const PLAYER_COUNTS = Array.from({ length: COLOUR_COUNT }, (_, index) => String(index + 1));
/** One attack is over in this time, and needs a finer slider than a whole match. */
const PRACTICE_TICKS = seconds(120);

export function Panel({ setup, isPaused, tick, status, onChange }: PanelProps): JSX.Element {
  const { rules } = setup.game;
  const options = Object.entries(rules.options).map(([key, spec]) => ({ key, ...spec }));
  const chosen = Object.fromEntries(options.map((option) => [option.key, setup.options[option.key] ?? option.default]));
  const picker = (key: string, value: string | undefined, values: readonly string[]): JSX.Element => (
    <label key={key}>
      {key.replace(OPTION_PREFIX, '')}{' '}
      <select value={value} onChange={(event) => onChange(key, event.currentTarget.value)}>
        {values.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <button type="button" onClick={() => (isPaused.value = !isPaused.value)}>
        {isPaused.value ? 'Play' : 'Pause'}
      </button>
      <input
        type="range"
        aria-label="Tick"
        max={rules.isPractice?.(chosen) ? PRACTICE_TICKS : rules.limitTicks}
        value={tick}
        onPointerDown={() => (isPaused.value = true)}
        onChange={(event) => onChange('tick', event.currentTarget.value)}
      />
      <output>{status}</output>
      {picker(
        'game',
        rules.id,
        games.map((game) => game.rules.id),
      )}
      {options.map(({ key, values }) => picker(OPTION_PREFIX + key, chosen[key], values))}
      {picker('players', String(setup.players), PLAYER_COUNTS)}
      {picker('own', String(setup.ownSeatIndexes.length), PLAYER_COUNTS.slice(0, 4))}
      {picker('skill', setup.skill, SKILLS)}
      <label>
        seed{' '}
        <input type="number" value={setup.seed} onChange={(event) => onChange('seed', event.currentTarget.value)} />
      </label>
      {Object.entries(SWITCHES).map(([key, label]) => (
        <label key={key}>
          <input
            type="checkbox"
            checked={setup.isOn(key as PreviewSwitch)}
            onChange={(event) => onChange(key, event.currentTarget.checked ? '1' : '0')}
          />
          {label}
        </label>
      ))}
    </>
  );
}
