import type { VNode } from 'preact';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import { dailyState } from '../../../shared/sim/daily.ts';
import { resultOf } from '../../../shared/sim/result.ts';
import { formatScore, gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Boards } from '../boards/boards.tsx';
import { SaveNotice } from '../boards/save-notice.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { phraseText } from '../scores/phrase.ts';
import { verdictOf } from '../scores/verdict.ts';
import type { RoomView } from '../state/room-view.ts';
import { MatchTable } from './match-table.tsx';
import { AgainOrBack, ResultLayout } from './result-layout.tsx';
import { useSummary } from './summary/use-summary.ts';

interface ResultProps {
  room: RoomView;
  game: GamePresentation;
  state: MatchState;
  onBack(): void;
}

export function Result({ room, game, state, onBack }: ResultProps): VNode {
  const { scoring, id } = game.rules;
  const isCooperative = scoring === 'team';
  const result = resultOf(state, scoring);
  const { headline, note, isCelebration } = verdictOf(result, isCooperative);
  const scores = Array.from(state.seats, ({ score }) => score);
  const victory =
    result.outcome !== 'stopped' && game.teamVictory?.(Object.fromEntries(state.options.entries()), scores);
  const highlights = game.highlights?.(state) ?? [];
  const isTeam = isCooperative && result.placings.length > 1;
  const ownSeats = room.locals.flatMap(({ seat }) => state.seats[seat] ?? []);
  const loaded = useSummary(game, state);
  const table = (
    <>
      <MatchTable
        room={room}
        game={game}
        result={result}
        withStats
        detailOf={loaded && ((seat) => <loaded.ItemIcons summary={loaded.summary} seat={seat} />)}
      />
      <div class="row result-links">
        <SaveNotice saveResult={room.saveResult} game={game} options={room.match?.options} />
        <DialogButton look="icon" icon="trophy" label={t('home.scores')} wide>
          {() => (
            <Boards
              gameId={id}
              options={room.match?.options}
              day={dailyState.of(state).day}
              players={room.saveResult.players || result.placings.length}
              ownReplayId={room.saveResult.replayId}
            />
          )}
        </DialogButton>
      </div>
    </>
  );
  return (
    <ResultLayout
      room={room}
      selection={id}
      suggestsAssist={ownSeats.some((seat) => !seat.assist && game.keepsFalling?.(state, seat))}
      caption={gameText(game, 'title')}
      headline={victory ? phraseText(game, victory) : headline}
      isCelebration={isCelebration || room.saveResult.rank === 1}
      table={table}
      rowCount={result.placings.length}
      actions={<AgainOrBack room={room} onBack={onBack} />}
    >
      {note && <p class="muted total">{note}</p>}
      {!game.rules.scoresArePlaces && (
        <p class="total">
          <span class="caption">{isTeam ? t('result.team') : gameText(game, 'scoreLabel')}</span>
          <strong>{formatScore(game, result.score)}</strong>
        </p>
      )}
      {highlights.length > 0 && (
        <ul class="highlights">
          {highlights
            .map((phrase) => phraseText(game, phrase))
            .map((line) => (
              <li key={line}>{line}</li>
            ))}
        </ul>
      )}
      {loaded && (
        <loaded.Overview
          summary={loaded.summary}
          seats={Array.from(state.seats)}
          ownSeatIndex={room.locals[0]?.seat}
          isFar={room.you?.role === 'screen'}
        />
      )}
    </ResultLayout>
  );
}
