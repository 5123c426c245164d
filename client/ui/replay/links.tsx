import type { VNode } from 'preact';
import { replayPath } from '../../../shared/replay/api.ts';
import { t } from '../../i18n/index.ts';
import { IconButton } from '../parts/button.tsx';
import { SelectedLink, useCopy } from '../parts/copy.tsx';
import { Icon } from '../parts/icon.tsx';
import { replaySource } from '../state/address.ts';
import { friendsUrl } from '../state/server-info.ts';

function replaySearch(replayId: string): string {
  return `?replay=${encodeURIComponent(replayId)}`;
}

interface WatchLinkProps {
  replayId: string;
  label: string;
  /** Words to show beside the icon. */
  caption?: string;
}

/** A real link, for new tabs and for copying. A plain click opens it in place, so that nobody leaves their room. */
export function WatchLink({ replayId, label, caption }: WatchLinkProps): VNode {
  const openInPlace = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    replaySource.value = replayId;
  };
  return (
    <a
      class={caption ? 'button' : 'button round'}
      href={replaySearch(replayId)}
      aria-label={label}
      title={label}
      onClick={openInPlace}
    >
      <Icon name="play" />
      {caption}
    </a>
  );
}

export function ShareButtons({ replayId }: { replayId: string }): VNode {
  const link = friendsUrl() + replaySearch(replayId);
  const [outcome, copy] = useCopy(link);
  const download = t('replay.download');
  return (
    <>
      <IconButton icon={outcome === 'copied' ? 'check' : 'link'} label={t('replay.copyLink')} onClick={copy} />
      <a class="button round" href={replayPath(replayId)} download aria-label={download} title={download}>
        <Icon name="download" />
      </a>
      <span class="visually-hidden" aria-live="polite">
        {outcome === 'copied' && t('replay.copied')}
      </span>
      {outcome === 'refused' && <SelectedLink link={link} />}
    </>
  );
}
