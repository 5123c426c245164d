import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { Button, IconButton } from './button.tsx';
import { Dialog } from './dialog.tsx';

async function toggleFullScreen(): Promise<void> {
  await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** An iPhone has no full screen for pages. There, the settings suggest adding the game to the home screen. */
export function FullScreenButton({ withLabel }: { withLabel?: boolean }): VNode | null {
  const [isRefused, setRefused] = useState(false);
  if (!document.fullscreenEnabled) return null;
  // Not every browser counts a gamepad's press as the gesture that this needs.
  const toggle = (): void => void toggleFullScreen().catch(() => setRefused(true));
  return (
    <>
      {withLabel ? (
        <Button icon="expand" onClick={toggle}>
          {t('fullScreen')}
        </Button>
      ) : (
        <IconButton icon="expand" label={t('fullScreen')} onClick={toggle} />
      )}
      {isRefused && (
        <Dialog title={t('fullScreen')} onClose={() => setRefused(false)}>
          <p>{t('pad.noFullScreen')}</p>
        </Dialog>
      )}
    </>
  );
}
