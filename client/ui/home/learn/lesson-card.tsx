import type { VNode } from 'preact';
import { gameText, t } from '../../../i18n/index.ts';
import { device } from '../../../input/device.ts';
import { hintFor, hintsFor } from '../../../input/hints.ts';
import type { GamePresentation } from '../../../presentation/game-presentation.ts';
import { Icon } from '../../parts/icon.tsx';

interface LessonCardProps {
  game: GamePresentation;
  ids: readonly string[];
  id: string;
  progress: number;
}

/** What to do now, with which control, and how much of it is done. */
export function LessonCard({ game, ids, id, progress }: LessonCardProps): VNode {
  const isDone = progress === 1;
  const percent = Math.round(100 * progress);
  const title = gameText(game, `lesson.${id}`);
  return (
    <div class={isDone ? 'lesson-card done' : 'lesson-card'}>
      <div aria-live="polite">
        <h2>
          {isDone ? <Icon name="check" /> : <span class="muted">{`${ids.indexOf(id) + 1}/${ids.length}`}</span>}
          {isDone ? gameText(game, `lesson.${id}.cheer`) : title}
          {!isDone && controlsFor(game, id).map((control) => <kbd key={control}>{control}</kbd>)}
        </h2>
        <p>{gameText(game, `lesson.${id}.how`)}</p>
      </div>
      <div
        class="lesson-progress"
        style={{ '--done': `${percent}%` }}
        role="progressbar"
        aria-valuenow={percent}
        aria-label={title}
      />
    </div>
  );
}

/** The lesson's action on the device in hand, or else its steering. */
function controlsFor(game: GamePresentation, lessonId: string): readonly string[] {
  const actionIndex = game.controls.actions.findIndex(({ id }) => id === lessonId);
  if (actionIndex >= 0 && device.value === 'touch') return [t('learn.button', { name: hintFor(game, lessonId) })];
  // Steering is the first hint. A second way is named too, because someone who clicked to get here may want the keys.
  return hintsFor(game)[actionIndex + 1]?.inputs.slice(0, 2) ?? [];
}
