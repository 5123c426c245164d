import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { games } from '../../../games/registry.ts';
import { t } from '../../../i18n/index.ts';
import { Button } from '../../parts/button.tsx';
import { reportFailedLoad } from '../../state/failure.ts';

/** The home page's button for the tutorial, and the screen to show in the page's place once it has been downloaded. */
export function useLearning(): { button: VNode; screen: VNode | undefined } {
  const [screen, setScreen] = useState<VNode>();
  const [isLoading, setLoading] = useState(false);

  const open = async (): Promise<void> => {
    const game = games.find(({ loadTutorial }) => loadTutorial);
    if (!game?.loadTutorial || isLoading) return;
    setLoading(true);
    try {
      const [{ LearnScreen }, tutorialModule] = await Promise.all([import('./learn-screen.tsx'), game.loadTutorial()]);
      setScreen(<LearnScreen game={game} tutorialModule={tutorialModule} onBack={() => setScreen(undefined)} />);
    } catch {
      void reportFailedLoad();
    }
    setLoading(false);
  };

  const button = (
    <Button icon="play" aria-busy={isLoading} onClick={() => void open()}>
      {t('learn.title')}
    </Button>
  );
  return { button, screen };
}
