import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/index.ts';
import { Badge } from '../../parts/badge.tsx';
import { Button } from '../../parts/button.tsx';
import { SelectedLink, useCopy } from '../../parts/copy.tsx';
import { DialogButton } from '../../parts/dialog-button.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Waiting } from '../../parts/notice.tsx';
import { linkSearch } from '../../state/address.ts';
import { reportFailedLoad } from '../../state/failure.ts';
import { keptAccess } from '../../state/kept.ts';
import type { RoomView } from '../../state/room-view.ts';
import { friendsUrl } from '../../state/server-info.ts';
import { KeepForm } from './keep-form.tsx';
import { totalOf, WinsByGame } from './wins.tsx';

/** With more than this, a player's lobby shows totals, and a button for the rest. */
const MAX_LISTED_WINS = 4;

/** Who has won what tonight, and the controls of a kept room. A big screen has no controls. */
export function TallyPanel({ room }: { room: RoomView }): VNode {
  const { keptName, keptWarning, tally } = room;
  const isScreen = room.you?.role === 'screen';
  const isBrief = !isScreen && tally.flatMap(({ wins }) => Object.keys(wins)).length > MAX_LISTED_WINS;
  const access = keptName && !isScreen ? keptAccess.value : undefined;
  return (
    <section class="panel tally" aria-label={t('tally.title')}>
      <div class="tally-heading">
        {keptName && (
          <h2 class="kept-name">
            <bdi translate={false}>{keptName}</bdi>
          </h2>
        )}
        <h2 class="caption">{t('tally.title')}</h2>
      </div>
      <Winners tally={tally} isBrief={isBrief} />
      {isBrief && (
        <DialogButton look="icon" icon="more" label={t('tally.byGame')}>
          {() => <Winners tally={tally} isBrief={false} />}
        </DialogButton>
      )}
      {!keptName && room.isHost && (
        <div class="row">
          <DialogButton icon="flag" label={t('kept.keep')}>
            {() => <KeepForm hostName={room.you?.name ?? ''} />}
          </DialogButton>
        </div>
      )}
      {access?.link && <KeptControls room={room} link={access.link} />}
      {access?.role === 'guest' && <p class="muted note">{t('kept.guest')}</p>}
      {keptWarning && (
        <p class="note warning" role="status">
          <Icon name="warning" />
          {t(`kept.warning.${keptWarning}`)}
        </p>
      )}
    </section>
  );
}

function Winners({ tally, isBrief }: { tally: RoomView['tally']; isBrief: boolean }): VNode {
  if (tally.length === 0) return <p class="muted winners">{t('tally.none')}</p>;
  return (
    <ol class="winners">
      {tally.map(({ memberId, name, colour, wins }) => (
        <li key={memberId}>
          <Badge colour={colour} />
          <bdi translate={false}>{name}</bdi>
          {isBrief ? <span class="win-total">{totalOf(wins)}</span> : <WinsByGame wins={wins} />}
        </li>
      ))}
    </ol>
  );
}

function KeptControls({ room, link }: { room: RoomView; link: string }): VNode {
  const url = friendsUrl() + linkSearch(link);
  const [outcome, copy] = useCopy(url);
  const icon = outcome === 'copied' ? 'check' : 'link';
  // Following the link from inside its room would only reload the page, so a plain click copies it.
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void copy();
  };
  return (
    <>
      <div class="row">
        <DialogButton icon="trophy" label={t('history.title')} wide>
          {() => <LazyHistory room={room} />}
        </DialogButton>
        {/* A browser shows where a link leads, which a stream must not see. */}
        {room.isCodeHidden ? (
          <Button icon={icon} onClick={copy}>
            {t('kept.link')}
          </Button>
        ) : (
          <a class="button" href={`./${linkSearch(link)}`} onClick={onClick}>
            <Icon name={icon} />
            {t('kept.link')}
          </a>
        )}
      </div>
      <p class="muted note" aria-live="polite">
        {outcome === 'copied' && t('kept.linkCopied')}
      </p>
      {outcome === 'refused' && <SelectedLink link={url} isSecret={room.isCodeHidden} />}
    </>
  );
}

function LazyHistory({ room }: { room: RoomView }): VNode {
  const [loaded, setLoaded] = useState<typeof import('./history.tsx')>();
  useEffect(() => void import('./history.tsx').then(setLoaded, reportFailedLoad), []);
  return loaded ? <loaded.RoomHistory room={room} /> : <Waiting>{t('loading')}</Waiting>;
}
