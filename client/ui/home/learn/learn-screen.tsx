import './learn.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LocalFrameSource } from '../../../../shared/net/local-frame-source.ts';
import { TICK_MS } from '../../../../shared/protocol/timing.ts';
import type { Tutorial, TutorialModule } from '../../../../shared/sim/tutorial.ts';
import { menuTune } from '../../../audio/menu-tune.ts';
import { sound } from '../../../audio/sound.ts';
import { soundEffects } from '../../../audio/sound-effects.ts';
import { gameText, t } from '../../../i18n/index.ts';
import { device } from '../../../input/device.ts';
import { MatchInput } from '../../../input/match-input.ts';
import { TouchButtons } from '../../../input/touch-buttons.tsx';
import { settings } from '../../../platform/settings.ts';
import type { GamePresentation } from '../../../presentation/game-presentation.ts';
import { Button } from '../../parts/button.tsx';
import { Waiting } from '../../parts/notice.tsx';
import { Screen } from '../../parts/screen.tsx';
import { catchBrowserBack } from '../../state/back.ts';
import { everyFrame, useCanvas } from '../../state/canvas.ts';
import { failure } from '../../state/failure.ts';
import { useRenderer } from '../../state/renderers.ts';
import { EntryForm } from '../entry-form.tsx';
import { LessonCard } from './lesson-card.tsx';

/** After a longer gap between frames, the rest of the time is dropped. */
const MAX_TICKS_PER_FRAME = 12;

export interface LearnProps {
  game: GamePresentation;
  tutorialModule: TutorialModule;
  onBack(): void;
}

export function LearnScreen(props: LearnProps): VNode {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(catchBrowserBack, []);
  return isOver ? <Ending {...props} /> : <Lessons {...props} onEnd={() => setOver(true)} />;
}

function Lessons({ game, tutorialModule, onBack, onEnd }: LearnProps & { onEnd(): void }): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const renderer = useRenderer(game);
  const gameCanvas = useCanvas(host, renderer !== undefined);
  const [tutorial, setTutorial] = useState<Tutorial>();
  const [lessonIndex, setLessonIndex] = useState(0);
  const [progress, setProgress] = useState(0);

  useLayoutEffect(() => {
    if (!gameCanvas || !renderer || !surface.current) return;
    const input = new MatchInput({ game, surface: surface.current, toField: (x, y) => gameCanvas.toField(x, y) });
    const names = { player: settings.name.peek() || t('learn.you'), wingmate: t('learn.wingmate') };
    const started = tutorialModule.startTutorial(input.controller, names);
    const frames = new LocalFrameSource(started.view, () => {
      started.step();
      return true;
    });
    setTutorial(started);
    gameCanvas.show(game, renderer);
    let { tick } = started.view.state;
    let lastMs: number | undefined;
    const stop = everyFrame((nowMs) => {
      if (gameCanvas.isLost.value) return;
      tick += Math.min((nowMs - (lastMs ?? nowMs)) / TICK_MS, MAX_TICKS_PER_FRAME);
      lastMs = nowMs;
      gameCanvas.draw(frames.frameOn(tick, 0), nowMs);
      setLessonIndex(started.lessonIndex);
      setProgress(started.progress);
    });
    return () => {
      stop();
      input.dispose();
    };
  }, [gameCanvas, renderer, game, tutorialModule]);

  const lessonId = tutorial?.lessonIds[lessonIndex];
  const isDone = progress === 1;
  useLayoutEffect(() => {
    if (isDone) sound.play(soundEffects.powerUp);
  }, [isDone]);
  useLayoutEffect(() => {
    if (tutorial && !lessonId) onEnd();
  }, [tutorial, lessonId, onEnd]);
  // After `useCanvas` has stopped the game's music.
  useLayoutEffect(() => () => sound.music(menuTune), []);

  const hasPad = device.value === 'gamepad';
  const skip = (): void => {
    tutorial?.skipLesson();
    // A button that kept the focus would be pressed by a key that was meant for the ship.
    surface.current?.closest('main')?.focus({ preventScroll: true });
  };

  return (
    <Screen name="learn" label={t('learn.title')}>
      <h1 class="visually-hidden">{t('learn.title')}</h1>
      <div ref={surface} class="playfield" data-lesson={lessonId}>
        {!gameCanvas && !failure.value && <Waiting>{t('loading')}</Waiting>}
        <div ref={host} class="field-host" role="img" aria-label={t('match.field')} />
        <TouchButtons game={game} />
        <div class="lesson panel">
          {tutorial && lessonId && (
            <LessonCard game={game} ids={tutorial.lessonIds} id={lessonId} progress={progress} />
          )}
          <div class="lesson-buttons">
            <Button look="quiet" icon="back" data-back data-select onClick={onBack}>
              {t('learn.back')} {hasPad && <kbd data-button="Select">Select</kbd>}
            </Button>
            <Button look="quiet" data-menu onClick={skip}>
              {t('learn.skip')} {hasPad && <kbd data-button="Start">Start</kbd>}
            </Button>
          </div>
        </div>
      </div>
    </Screen>
  );
}

function Ending({ game, onBack }: LearnProps): VNode {
  useLayoutEffect(() => sound.play(soundEffects.win), []);
  return (
    <Screen name="home" label={t('learn.title')}>
      <div class="scroller" tabIndex={-1}>
        <div class="front">
          <div class="home-header learn-ending">
            <h1>{t('learn.ready')}</h1>
            <p>{t('learn.next', { game: gameText(game, 'title') })}</p>
          </div>
          <EntryForm />
          <div class="row">
            <Button icon="back" data-back onClick={onBack}>
              {t('learn.back')}
            </Button>
          </div>
        </div>
      </div>
    </Screen>
  );
}
