import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isDoubleRound } from '../../../shared/party/cup.ts';
import { PARTY_CUP } from '../../../shared/protocol/room-state.ts';
import { sound } from '../../audio/sound.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { isolated, t } from '../../i18n/index.ts';
import { SaveNotice } from '../boards/save-notice.tsx';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { type ScoreRow, ScoreTable } from '../scores/score-table.tsx';
import { send } from '../state/connection.ts';
import { askToEndCup } from '../state/questions.ts';
import type { RoomView } from '../state/room-view.ts';
import { isPicking, NextRound, nextGameId } from './next-round.tsx';
import { AgainOrBack, ResultLayout } from './result-layout.tsx';
import { RoundReplays } from './round-replays.tsx';

const PODIUM_PLACES = 3;

function standingsOf(room: RoomView): ScoreRow[] {
  return room.standings.map(({ memberId, place, name, colour, hasAssist, gain, points }) => ({
    place,
    name,
    colour,
    hasAssist,
    award: room.awards.find((award) => award.memberId === memberId),
    member: room.members.find(({ id }) => id === memberId),
    cells: [`+${gain}`, String(points)],
  }));
}

export function roundCaption({ cupRound, cupRounds }: RoomView): string {
  return t('cup.round', { round: cupRound + 1, count: cupRounds.length });
}

function CupTable({ room }: { room: RoomView }): VNode {
  const gain = t(isDoubleRound(room.cupRound, room.cupRounds.length) ? 'cup.gainDoubled' : 'cup.gain');
  return (
    <ScoreTable
      label={t('cup.standings')}
      headings={[gain, t('cup.points')]}
      rows={standingsOf(room)}
      withAwardGames={room.phase === 'podium'}
    />
  );
}

function CupScores({ room }: { room: RoomView }): VNode {
  return (
    <>
      <CupTable room={room} />
      <div class="row result-links of-cup">
        <SaveNotice saveResult={room.saveResult} />
      </div>
      {room.phase === 'podium' && room.you?.role !== 'screen' && <RoundReplays room={room} />}
    </>
  );
}

export function Standings({ room }: { room: RoomView }): VNode {
  return (
    <ResultLayout
      room={room}
      selection={PARTY_CUP}
      nextGameId={nextGameId(room)}
      caption={roundCaption(room)}
      headline={t('cup.standings')}
      isCelebration={false}
      table={<CupScores room={room} />}
      rowCount={room.standings.length}
      actions={
        room.isHost && (
          <>
            <Button icon="flag" onClick={askToEndCup}>
              {t('cup.end')}
            </Button>
            <Button look={isPicking(room) ? 'plain' : 'primary'} icon="play" onClick={() => send({ type: 'start' })}>
              {t('cup.skip')}
            </Button>
          </>
        )
      }
    >
      <NextRound room={room} />
    </ResultLayout>
  );
}

export function Podium({ room, onBack }: { room: RoomView; onBack(): void }): VNode {
  const rows = standingsOf(room);
  const [first, second] = rows;
  // A cup that ended before anyone scored has no champion and no medals.
  const medallists = rows.filter(({ place }, index) => place <= PODIUM_PLACES && room.standings[index]?.points);
  const isWon = medallists.length > 0;
  const verdict = first && second?.place !== 1 ? t('cup.champion', { name: isolated(first.name) }) : t('cup.shared');
  useEffect(() => (isWon ? sound.play(soundEffects.win) : undefined), [isWon]);
  return (
    <ResultLayout
      room={room}
      selection={PARTY_CUP}
      caption={t('cup.title')}
      headline={isWon ? verdict : t('cup.ended')}
      isCelebration={isWon}
      table={<CupScores room={room} />}
      rowCount={room.standings.length}
      actions={
        <>
          {room.you?.role === 'screen' && room.cupReplays.some(Boolean) && (
            <DialogButton look="icon" icon="play" label={t('cup.replays')}>
              {() => <RoundReplays room={room} />}
            </DialogButton>
          )}
          <AgainOrBack room={room} onBack={onBack} />
        </>
      }
    >
      {/* The table says the same to a screen reader. */}
      <div class={medallists.length > PODIUM_PLACES ? 'podium crowded' : 'podium'} aria-hidden="true">
        {medallists.map(({ place, name, colour }, rank) => (
          // Left and right in turn, which keeps the best in the middle.
          <div key={rank} class={`place-${place}`} style={{ order: rank % 2 ? -rank : rank }}>
            {place === 1 && <Icon name="crown" />}
            <Badge colour={colour} />
            <bdi>{name}</bdi>
            <span class="step">{place}</span>
          </div>
        ))}
      </div>
    </ResultLayout>
  );
}
