import type { ComponentChildren, VNode } from 'preact';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import type { MatchResult } from '../../../shared/sim/result.ts';
import { formatNumber, formatScore, gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { ScoreTable } from '../scores/score-table.tsx';
import type { RoomView } from '../state/room-view.ts';

interface MatchTableProps {
  room: RoomView;
  game: GamePresentation;
  result: MatchResult;
  withStats?: boolean;
  detailOf?: ((seat: Seat) => ComponentChildren) | undefined;
}

export function MatchTable({ room, game, result, withStats, detailOf }: MatchTableProps): VNode {
  const stats = (withStats && game.stats) || [];
  const isCup = room.cupRounds.length > 0;
  const headings = [...stats.map(({ label }) => label), 'scoreLabel'].map((key) => gameText(game, key));
  return (
    <ScoreTable
      label={t('result.table')}
      headings={isCup ? [t('cup.short'), ...headings] : headings}
      rows={result.placings.map(({ seat, place }) => {
        const member = room.members.find((each) => each.seat === seat.index);
        const counts = [...(isCup ? [member?.cupPoints ?? 0] : []), ...stats.map((stat) => stat.of(seat))];
        const cells = [...counts.map(formatNumber), formatScore(game, seat.score)];
        const award = room.awards.find((each) => each.seat === seat.index);
        const detail = detailOf?.(seat);
        return { place, name: seat.name, colour: seat.colour, hasAssist: seat.assist, award, detail, member, cells };
      })}
    />
  );
}
