import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { seconds, TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import type { Moment } from '../../../shared/replay/header.ts';
import { clockOf } from '../../../shared/replay/log-player.ts';
import { t } from '../../i18n/index.ts';
import { IconButton } from '../parts/button.tsx';
import type { ReplayPlayer } from './player.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SKIP_SECONDS = 5;

/** A focused control keeps the keys that it has a use for. */
function onKey(player: ReplayPlayer, event: KeyboardEvent): void {
  const { code, target, repeat } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const isOn = (controls: string): boolean => target instanceof Element && target.matches(controls);
  const direction = Number(code === 'ArrowRight') - Number(code === 'ArrowLeft');
  if (code === 'Space' && !repeat && !isOn('button, select')) player.toggle();
  else if (direction && !isOn('input, select')) player.seek(player.second.value + direction * SKIP_SECONDS);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** Play and pause, the seek bar with its marks, and the speed. */
export function PlaybackControls({ player, marks }: { player: ReplayPlayer; marks: readonly Moment[] }): VNode {
  const { lengthSeconds, isPlaying, hasEnded, second, speed } = player;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(player, event);
    // Capturing goes ahead of the menus, where the arrows move the focus.
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, [player]);

  const now = clockOf(seconds(second.value));
  const length = clockOf(seconds(lengthSeconds));
  const shareOf = (atSecond: number): number => atSecond / Math.max(1, lengthSeconds);
  return (
    <div class="bottom-bar playback-controls">
      <IconButton
        icon={isPlaying.value ? 'pause' : hasEnded.value ? 'retry' : 'play'}
        label={t(isPlaying.value ? 'replay.pause' : hasEnded.value ? 'replay.again' : 'replay.play')}
        aria-keyshortcuts="Space"
        data-pad="menu"
        onClick={() => player.toggle()}
      />
      <div class="seek-bar">
        {marks.map(({ type, tick }, index) => (
          <i key={index} class={`mark ${type}`} style={{ '--at': shareOf(tick / TICKS_PER_SECOND) }} />
        ))}
        <input
          type="range"
          min={0}
          max={lengthSeconds}
          value={second.value}
          aria-label={t('replay.position')}
          aria-valuetext={t('replay.time', { now, length })}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="replay-clock" aria-hidden="true">
        {now} <span class="muted">/ {length}</span>
      </span>
      <select
        aria-label={t('replay.speed')}
        value={speed.value}
        onChange={(event) => (speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value}×
          </option>
        ))}
      </select>
      <span class="visually-hidden" role="status">
        {hasEnded.value && t('replay.ended')}
      </span>
    </div>
  );
}
