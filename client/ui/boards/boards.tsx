import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { boardOptionSpecs, boardOptionsOf } from '../../../shared/party/board-options.ts';
import { MAX_PLAYERS } from '../../../shared/protocol/room-state.ts';
import { DAY_MS, PERIODS } from '../../../shared/replay/api.ts';
import type { GameOptions } from '../../../shared/sim/game-rules.ts';
import { findGame, games } from '../../games/registry.ts';
import { formatDay, gameText, t } from '../../i18n/index.ts';
import { Button } from '../parts/button.tsx';
import { Segmented, Select } from '../parts/fields.tsx';
import { Alert, Waiting } from '../parts/notice.tsx';
import { BoardTable } from './board-table.tsx';
import { type Filters, useBoard } from './use-board.ts';
import './boards.css';

interface BoardsProps {
  /** The board to open on. */
  gameId?: string;
  /** A match's options, of which the difficulty and the ruleset choose a board. */
  options?: GameOptions;
  players?: number;
  /** A daily match's day, counted from 1970. */
  day?: number;
  /** The match that was just played, to pick out. */
  ownReplayId?: string;
}

const TEAM_SIZES = Array.from({ length: MAX_PLAYERS }, (_, index) => String(index + 1));

export function Boards({ gameId, options = {}, players, day, ownReplayId }: BoardsProps): VNode | null {
  const firstGame = findGame(gameId ?? '') ?? games[0];
  const [filters, setFilters] = useState<Filters>({
    game: firstGame?.rules.id ?? '',
    difficulty: options.difficulty ?? '',
    options: firstGame ? boardOptionsOf(firstGame.rules, options) : {},
    players: players ? String(Math.min(players, MAX_PLAYERS)) : '',
    period: 'all',
    day: day ? new Date(day * DAY_MS).toISOString().slice(0, 10) : '',
    rules: '',
  });
  const answer = useBoard(filters, ownReplayId);
  const game = findGame(filters.game);
  if (!game) return null;

  const change = (changed: Partial<Filters>): void => setFilters({ ...filters, ...changed });
  const any = { value: '', label: t('boards.any') };
  const difficulties = game.rules.options.difficulty?.values ?? [];
  const isAnswered = answer?.filters === filters;
  const versions = (answer?.filters.game === filters.game && answer.board?.rulesVersions) || [];
  const days = answer?.board?.days ?? [];
  return (
    <div class="boards stack">
      <div class="board-filters">
        <Select
          label={t('boards.game')}
          value={filters.game}
          choices={games.map((other) => ({ value: other.rules.id, label: gameText(other, 'title') }))}
          onChange={(id) => change({ game: id, difficulty: '', options: {}, day: '', rules: '' })}
        />
        {difficulties.length > 0 && (
          <Select
            label={t('boards.difficulty')}
            value={filters.difficulty}
            choices={[
              any,
              ...difficulties.map((value) => ({ value, label: gameText(game, `option.difficulty.${value}`) })),
            ]}
            onChange={(value) => change({ difficulty: value })}
          />
        )}
        {boardOptionSpecs(game.rules).map(([key, spec]) => (
          <Select
            key={key}
            // The game calls its ruleset "Rules", which here names the versions.
            label={key === 'ruleset' ? t('boards.ruleset') : gameText(game, `option.${key}`)}
            value={filters.options[key] ?? spec.default}
            choices={spec.values.map((value) => ({ value, label: gameText(game, `option.${key}.${value}`) }))}
            onChange={(value) => change({ options: { ...filters.options, [key]: value }, day: '' })}
          />
        ))}
        <Select
          label={t('boards.teamSize')}
          value={filters.players}
          choices={[any, ...TEAM_SIZES.map((value) => ({ value, label: value === '1' ? t('boards.solo') : value }))]}
          onChange={(value) => change({ players: value })}
        />
        {versions.length > 1 && (
          <Select
            label={t('boards.rules')}
            value={filters.rules}
            choices={versions.map((version) =>
              version === game.rules.boardVersion
                ? { value: '', label: t('boards.presentRules') }
                : { value: String(version), label: t('boards.otherRules', { version }) },
            )}
            onChange={(rules) => change({ rules })}
          />
        )}
        {game.rules.isDaily?.(filters.options) ? (
          <Select
            label={t('boards.day')}
            value={days.slice(1).includes(filters.day) ? filters.day : ''}
            choices={[
              { value: '', label: t('boards.today') },
              ...days.slice(1).map((value) => ({ value, label: formatDay(value) })),
            ]}
            onChange={(value) => change({ day: value })}
          />
        ) : (
          <Segmented
            label={t('boards.period')}
            value={filters.period}
            choices={PERIODS.map((value) => ({ value, label: t(`boards.${value}`) }))}
            onChange={(period) => change({ period })}
          />
        )}
      </div>
      <div class="board" aria-busy={!isAnswered}>
        {!isAnswered ? (
          <Waiting>{t('boards.loading')}</Waiting>
        ) : answer.board ? (
          <BoardTable game={game} entries={answer.board.entries} ownReplayId={ownReplayId} />
        ) : (
          <div class="board-notice">
            <Alert>{t('boards.failed')}</Alert>
            <Button icon="retry" onClick={() => change({})}>
              {t('boards.retry')}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
