import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { games } from '../../games/registry.ts';
import { t } from '../../i18n/index.ts';
import { Boards } from '../boards/boards.tsx';
import { Logo } from '../parts/badge.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { Screen } from '../parts/screen.tsx';
import { OpenReplayButton } from '../replay/open-button.tsx';
import { LanguageButton, SettingsButton } from '../settings/settings.tsx';
import { useCanvas } from '../state/canvas.ts';
import { entering } from '../state/connection.ts';
import { playDemo } from './demo.ts';
import { EntryForm } from './entry-form.tsx';
import { useLearning } from './learn/use-learning.tsx';

export function Home(): VNode {
  const learning = useLearning();
  if (learning.screen) return learning.screen;
  return (
    <Screen name="home" label="Wingmates">
      {!entering.value?.resume && <Demo />}
      <div class="scroller" tabIndex={-1}>
        <div class="front">
          <div class="home-header">
            <h1>
              <Logo />
            </h1>
            <p>{t('home.tagline')}</p>
          </div>
          <EntryForm />
          <div class="row">
            {learning.button}
            <DialogButton icon="trophy" label={t('home.scores')} wide>
              {() => (
                <>
                  <Boards />
                  <OpenReplayButton />
                </>
              )}
            </DialogButton>
            <LanguageButton />
            <SettingsButton />
          </div>
        </div>
      </div>
    </Screen>
  );
}

function Demo(): VNode {
  const host = useRef<HTMLDivElement>(null);
  const gameCanvas = useCanvas(host);
  useLayoutEffect(
    () => (gameCanvas && host.current ? playDemo(gameCanvas, host.current, games) : undefined),
    [gameCanvas],
  );
  return <div ref={host} class="backdrop" aria-hidden="true" />;
}
