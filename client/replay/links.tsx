import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { replayPath } from '../../shared/replay/api.ts';
import { t } from '../i18n/index.ts';
import { copyText } from '../ui/device/clipboard.ts';
import { IconButton } from '../ui/parts/button.tsx';
import { Icon } from '../ui/parts/icon.tsx';
import { pageUrl, replaySource } from '../ui/state/address.ts';

const COPIED_FOR_MS = 2000;

function replaySearch(replayId: string): string {
  return `?replay=${encodeURIComponent(replayId)}`;
}

/** A real link, for new tabs and for copying. A plain click opens it in place, so that nobody leaves their room. */
export function WatchLink({ replayId, label }: { replayId: string; label: string }): VNode {
  const openInPlace = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    replaySource.value = replayId;
  };
  return (
    <a class="button round" href={replaySearch(replayId)} aria-label={label} title={label} onClick={openInPlace}>
      <Icon name="play" />
    </a>
  );
}

export function ShareButtons({ replayId }: { replayId: string }): VNode {
  const [copy, setCopy] = useState<'copied' | 'refused'>();
  const link = pageUrl + replaySearch(replayId);
  useEffect(() => {
    const timer = copy === 'copied' ? setTimeout(() => setCopy(undefined), COPIED_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copy]);
  const download = t('replay.download');
  return (
    <>
      <IconButton
        icon={copy === 'copied' ? 'check' : 'link'}
        label={t('replay.copyLink')}
        onClick={async () => setCopy((await copyText(link)) ? 'copied' : 'refused')}
      />
      <a class="button round" href={replayPath(replayId)} download aria-label={download} title={download}>
        <Icon name="download" />
      </a>
      <span class="unseen" aria-live="polite">
        {copy === 'copied' && t('replay.copied')}
      </span>
      {copy === 'refused' && <input type="text" readOnly value={link} aria-label={t('invite.copyByHand')} />}
    </>
  );
}
