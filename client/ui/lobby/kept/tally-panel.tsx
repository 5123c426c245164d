import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_PLAYERS } from '../../../../shared/protocol/room-state.ts';
import { t } from '../../../i18n/index.ts';
import { Badge } from '../../parts/badge.tsx';
import { Button } from '../../parts/button.tsx';
import { SelectedLink, useCopy } from '../../parts/copy.tsx';
import { DialogButton } from '../../parts/dialog-button.tsx';
import { useInterval } from '../../parts/hooks.ts';
import { Icon } from '../../parts/icon.tsx';
import { Waiting } from '../../parts/notice.tsx';
import { linkSearch } from '../../state/address.ts';
import { reportFailedLoad } from '../../state/failure.ts';
import { keptAccess } from '../../state/kept.ts';
import type { RoomView } from '../../state/room-view.ts';
import { friendsUrl } from '../../state/server-info.ts';
import { KeepForm } from './keep-form.tsx';
import { totalOf, WinsByGame } from './wins.tsx';

/** With more than this, a lobby shows totals. A player has a button for the rest, and a big screen shows it in turn. */
const MAX_LISTED_WINS = 4;
const MAX_LISTED_ON_SCREEN = 2;
const SHOW_EACH_MS = 4000;

/** Who has won what tonight, and the controls of a kept room. A big screen has those elsewhere. */
export function TallyPanel({ room }: { room: RoomView }): VNode {
  const { keptName, keptWarning, tally } = room;
  const isScreen = room.you?.role === 'screen';
  const winCount = tally.flatMap(({ wins }) => Object.keys(wins)).length;
  const isBrief = winCount > (isScreen ? MAX_LISTED_ON_SCREEN : MAX_LISTED_WINS);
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
      <Winners tally={isScreen ? tally.slice(0, MAX_PLAYERS) : tally} isBrief={isBrief} />
      {isBrief && isScreen && <WinnersInTurn tally={tally} />}
      {isBrief && !isScreen && (
        <DialogButton look="icon" icon="more" label={t('tally.byGame')}>
          {() => <Winners tally={tally} isBrief={false} />}
        </DialogButton>
      )}
      {!isScreen && <KeptButtons room={room} />}
      {keptWarning && (
        <p class="note warning" role="status">
          <Icon name="warning" />
          {t(`kept.warning.${keptWarning}`)}
        </p>
      )}
    </section>
  );
}

/** Keeps the room, or opens what a kept one has. */
export function KeptButtons({ room }: { room: RoomView }): VNode | null {
  const access = room.keptName ? keptAccess.value : undefined;
  if (access?.link) return <KeptControls room={room} link={access.link} />;
  if (access?.role === 'guest') return <p class="muted note">{t('kept.guest')}</p>;
  if (room.keptName || !room.isHost) return null;
  return (
    <div class="row">
      <DialogButton icon="flag" label={t('kept.keep')}>
        {() => <KeepForm hostName={room.members.find(({ isHost }) => isHost)?.name ?? ''} />}
      </DialogButton>
    </div>
  );
}

function WinnersInTurn({ tally }: { tally: RoomView['tally'] }): VNode {
  const [turn, setTurn] = useState(0);
  useInterval(() => setTurn(turn + 1), SHOW_EACH_MS);
  const index = turn % tally.length;
  return <Winners tally={tally.slice(index, index + 1)} isBrief={false} />;
}

function Winners({ tally, isBrief }: { tally: RoomView['tally']; isBrief: boolean }): VNode {
  if (tally.length === 0) return <p class="muted winners">{t('tally.none')}</p>;
  return (
    <ol class={isBrief ? 'winners brief' : 'winners'}>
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
