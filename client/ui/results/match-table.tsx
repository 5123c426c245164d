import type { VNode } from 'preact';
import type { MatchResult } from '../../../shared/sim/result.ts';
import { formatNumber, formatScore, gameText, t } from '../../i18n/index.ts';
import type { Game } from '../../modes/game.ts';
import type { RoomView } from '../state/room-view.ts';
import { ScoreTable } from './score-table.tsx';

interface MatchTableProps {
  room: RoomView;
  game: Game;
  result: MatchResult;
  withStats?: boolean;
}

export function MatchTable({ room, game, result, withStats }: MatchTableProps): VNode {
  const stats = (withStats && game.stats) || [];
  return (
    <ScoreTable
      label={t('result.table')}
      headings={[...stats.map(({ label }) => label), 'scoreLabel'].map((key) => gameText(game, key))}
      rows={result.placings.map(({ seat, place }) => ({
        place,
        name: seat.name,
        colour: seat.colour,
        member: room.members.find((member) => member.seat === seat.index),
        cells: [...stats.map((stat) => formatNumber(stat.of(seat))), formatScore(game, seat.score)],
      }))}
    />
  );
}
