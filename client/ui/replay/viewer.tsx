import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { findRulesVersion } from '../../../shared/games/earlier-rules.ts';
import { ReplayError } from '../../../shared/replay/errors.ts';
import type { Replay } from '../../../shared/replay/file.ts';
import type { ReplayHeader } from '../../../shared/replay/header.ts';
import { findGame } from '../../games/registry.ts';
import { gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { Alert, Waiting } from '../parts/notice.tsx';
import { Screen } from '../parts/screen.tsx';
import { goBack } from '../state/back.ts';
import { ShareButtons } from './links.tsx';
import { type LoadFault, loadReplay } from './load.ts';
import { PlaybackControls } from './playback-controls.tsx';
import { ReplayPlayer } from './player.ts';
import { ReplayCanvas } from './replay-canvas.tsx';
import { ReplayDetails, Summary } from './summary.tsx';
import './viewer.css';

interface PlayableReplay {
  readonly header: ReplayHeader;
  readonly game: GamePresentation;
  readonly player: ReplayPlayer;
}

/** A replay that cannot be played keeps its header if the result can still be shown. */
type Opened = PlayableReplay | { readonly fault: LoadFault; readonly header?: ReplayHeader };

function open(replay: Replay | LoadFault): Opened {
  if (typeof replay === 'string') return { fault: replay };
  const { header } = replay;
  const game = findGame(header.game);
  if (!game || !findRulesVersion(header.game, header.rulesVersion)) return { fault: 'other-rules', header };
  return { header, game, player: new ReplayPlayer(replay) };
}

/** The whole screen. `source` is a replay's id on this server, or a file. */
export function ReplayViewer({ source }: { source: string | File }): VNode {
  const [opened, setOpened] = useState<Opened>();
  const [attempt, setAttempt] = useState(0);
  const refuse = useCallback((error: unknown): void => {
    if (!(error instanceof ReplayError)) console.error(error);
    setOpened({ fault: error instanceof ReplayError ? error.fault : 'edited' });
  }, []);
  useEffect(() => {
    let isWanted = true;
    setOpened(undefined);
    loadReplay(source)
      .then((replay) => isWanted && setOpened(open(replay)))
      .catch(refuse);
    return () => {
      isWanted = false;
    };
  }, [source, attempt, refuse]);

  return (
    <Screen name="replay" label={t('replay.title')}>
      {opened && 'player' in opened ? (
        <PlaybackView replay={opened} source={source} onError={refuse} />
      ) : (
        <>
          <TitleBar header={opened?.header} source={source} />
          <div class="replay-notice stack" tabIndex={-1} data-pane>
            {opened ? (
              <Alert>{t(`replay.fault.${opened.fault}`, { release: opened.header?.release ?? '' })}</Alert>
            ) : (
              <Waiting>{t('replay.loading')}</Waiting>
            )}
            {opened?.fault === 'unreachable' && (
              <Button icon="retry" onClick={() => setAttempt(attempt + 1)}>
                {t('boards.retry')}
              </Button>
            )}
            {opened?.header && (
              <section class="panel stack" aria-label={t('replay.result')}>
                <Summary header={opened.header} />
              </section>
            )}
          </div>
        </>
      )}
    </Screen>
  );
}

interface PlaybackViewProps {
  replay: PlayableReplay;
  source: string | File;
  onError(error: unknown): void;
}

function PlaybackView({ replay: { header, game, player }, source, onError }: PlaybackViewProps): VNode {
  // A wide screen always has room for the result. On a narrow one it covers the field, at the end or when asked for.
  const [isResultOpen, setResultOpen] = useState(false);
  useSignalEffect(() => {
    if (player.hasEnded.value || player.isPlaying.value) setResultOpen(player.hasEnded.value);
  });
  return (
    <>
      <TitleBar header={header} source={source}>
        <span class="result-toggle">
          <IconButton
            icon="trophy"
            label={t('replay.result')}
            aria-expanded={isResultOpen}
            onClick={() => setResultOpen(!isResultOpen)}
          />
        </span>
      </TitleBar>
      <div class="playback-view">
        <ReplayCanvas game={game} player={player} onError={onError} />
        <section
          class={`panel stack${isResultOpen ? ' open' : ''}`}
          aria-label={t('replay.result')}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it may have no control inside, and must scroll by keyboard.
          tabIndex={0}
          data-pane
        >
          <Summary header={header} finalState={player.finalState.value} />
          <ReplayDetails header={header} player={player} />
        </section>
      </div>
      <PlaybackControls player={player} marks={header.marks} />
    </>
  );
}

interface TitleBarProps {
  header: ReplayHeader | undefined;
  source: string | File;
  children?: ComponentChildren;
}

function TitleBar({ header, source, children }: TitleBarProps): VNode {
  const game = header && findGame(header.game);
  return (
    <div class="top-bar">
      <IconButton icon="back" label={t('replay.back')} aria-keyshortcuts="Escape" onClick={goBack} />
      <h1>
        {header && <span class="caption">{t('replay.title')} </span>}
        <bdi translate>{game ? gameText(game, 'title') : (header?.game ?? t('replay.title'))}</bdi>
      </h1>
      {children}
      {header && typeof source === 'string' && <ShareButtons replayId={source} />}
    </div>
  );
}
