import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { AssistSwitch } from '../lobby/assist-switch.tsx';
import { LargeInvite } from '../lobby/invite.tsx';
import { LobbyBackground, screenClasses, TopBar } from '../lobby/lobby.tsx';
import { EmoteButton, GoButton, Readiness } from '../lobby/room-controls.tsx';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { useShortcuts } from '../parts/hooks.ts';
import { Screen } from '../parts/screen.tsx';
import { AwardLine } from '../scores/award-line.tsx';
import { isGuardingPresses } from '../state/press-guard.ts';
import type { RoomView } from '../state/room-view.ts';
import { HighlightBackground } from './highlight-background.tsx';

interface ResultLayoutProps {
  room: RoomView;
  /** The game or cup whose card is the background. */
  selection: string;
  /** The game whose assist is described, if it is not the room's selection. */
  nextGameId?: string;
  /** Puts the assist's switch first, with a word of encouragement. */
  suggestsAssist?: boolean | undefined;
  caption: string;
  headline: string;
  isCelebration: boolean;
  actions: ComponentChildren;
  /** The table of players, with its links. */
  table: ComponentChildren;
  rowCount: number;
  /** What sums it up. It goes above the table, or beside it. */
  children: ComponentChildren;
}

const CONFETTI_COUNT = 28;
/** A big screen shows a table of no more than this larger. */
const FEW_ROWS = 4;

/** The layout of every screen that follows a match. */
export function ResultLayout({
  room,
  selection,
  nextGameId = room.selection,
  suggestsAssist,
  caption,
  headline,
  isCelebration,
  actions,
  table,
  rowCount,
  children,
}: ResultLayoutProps): VNode {
  const isScreen = room.you?.role === 'screen';
  const assist = <AssistSwitch room={room} gameId={nextGameId} isSuggested={suggestsAssist} />;
  // Players who share a screen read theirs in the table.
  const ownAward = room.awards.find(({ memberId }) => memberId === room.you?.id && room.locals.length === 1);
  return (
    <Screen name={`result-screen ${screenClasses(room)}`} label={headline}>
      <LobbyBackground selection={selection} />
      {!isScreen && <HighlightBackground room={room} />}
      {isCelebration && (
        <div class="confetti">
          {Array.from({ length: CONFETTI_COUNT }, (_, piece) => (
            <i key={piece} style={{ '--piece': piece, '--lot': ((piece * piece * 37) % 101) / 101 }} />
          ))}
        </div>
      )}
      <TopBar room={room} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with no control inside, the keyboard could not scroll it. */}
      <div class="scroller" tabIndex={0}>
        <div class={rowCount <= FEW_ROWS ? 'verdict few' : 'verdict'}>
          <div class="headline">
            <p class="caption">{caption}</p>
            <h1 class={isCelebration ? 'celebration' : undefined}>{headline}</h1>
            {/* A phone has the table below the fold. The table says the same to a screen reader. */}
            {ownAward && room.phase !== 'standings' && (
              <p class="own-award" aria-hidden="true">
                <Badge colour={room.you?.colour ?? 0} />
                <AwardLine award={ownAward} withGame={room.phase === 'podium'} />
              </p>
            )}
          </div>
          <div class="summary">
            {!isScreen && suggestsAssist && assist}
            {children}
            {isScreen && <HighlightBackground room={room} />}
          </div>
          <div class="panel stack table-panel">{table}</div>
          {!isScreen && !suggestsAssist && assist}
          {isScreen && (
            <div class="panel result-invite">
              <LargeInvite room={room} />
            </div>
          )}
        </div>
      </div>
      {room.locals.length > 0 && (
        <div class="bottom-bar">
          <EmoteButton />
          {isScreen && (
            <DialogButton icon="plus" label={t('assist.label')}>
              {() => assist}
            </DialogButton>
          )}
          {actions}
        </div>
      )}
    </Screen>
  );
}

/** Enter goes back to the lobby, unless the focus is on a control that takes it. */
export function AgainOrBack({ room, onBack }: { room: RoomView; onBack(): void }): VNode {
  useShortcuts(({ key, target }) => {
    const isTaken = target instanceof Element && target.closest('button, a, input, select');
    if (key === 'Enter' && !isTaken && !isGuardingPresses.value) onBack();
  });
  return (
    <>
      <Button icon="back" data-back aria-keyshortcuts="Enter" onClick={onBack}>
        {t('result.lobby')}
      </Button>
      <Readiness room={room} />
      <GoButton room={room} hostLabel={t('result.again')} guestLabel={t('result.again')} />
    </>
  );
}
