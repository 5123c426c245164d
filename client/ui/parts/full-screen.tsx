import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { optional } from '../../platform/optional.ts';
import { Button, IconButton } from './button.tsx';

function toggleFullScreen(): void {
  // A browser may refuse it to a gamepad's press, which not all of them count as a gesture.
  optional(() =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
}

/** An iPhone has no full screen for pages. There, the settings suggest adding the game to the home screen. */
export function FullScreenButton({ withLabel }: { withLabel?: boolean }): VNode | null {
  if (!document.fullscreenEnabled) return null;
  if (!withLabel) return <IconButton icon="expand" label={t('fullScreen')} onClick={toggleFullScreen} />;
  return (
    <Button icon="expand" onClick={toggleFullScreen}>
      {t('fullScreen')}
    </Button>
  );
}
