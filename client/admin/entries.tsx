import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BLANK_NAME } from '../../shared/protocol/names.ts';
import type { ListedEntry } from '../../shared/replay/api.ts';
import { findGame, games } from '../games/registry.ts';
import { formatScore, gameText, isolated } from '../i18n/index.ts';
import { Button } from '../ui/parts/button.tsx';
import { Select, TextField } from '../ui/parts/fields.tsx';
import { confirmAction } from './actions.tsx';
import { call, gameUrl } from './api.ts';
import { AdminSection, Name, Table } from './parts.tsx';
import { formatDate, gameTitle, text } from './text/index.ts';
import { useAnswer } from './use-answer.ts';

export function Entries(): VNode {
  const [typed, setTyped] = useState('');
  const [name, setName] = useState('');
  const [gameId, setGameId] = useState('');
  const loaded = useAnswer<{ entries: ListedEntry[] }>(`scores?${new URLSearchParams({ name })}`);
  const rows = loaded.answer?.entries.filter(({ game }) => !gameId || game === gameId);
  const search = (): void => {
    setName(typed);
    loaded.reload();
  };
  const choices = games.map(({ rules: { id } }) => ({ value: id, label: gameTitle(id) }));
  const columns = [text('rooms.game'), text('scores.names'), text('scores.score')];
  return (
    <AdminSection title={text('scores.title')} loaded={loaded}>
      <div class="pair">
        <Select
          label={text('rooms.game')}
          value={gameId}
          choices={[{ value: '', label: text('scores.allGames') }, ...choices]}
          onChange={setGameId}
        />
        <div class="with-button">
          <TextField label={text('scores.search')} value={typed} onChange={setTyped} onEnter={search} />
          <Button onClick={search}>{text('scores.find')}</Button>
        </div>
      </div>
      <p class="muted">{text('scores.hint')}</p>
      <Table label={text('scores.title')} columns={columns} rows={rows} whenEmpty={text('scores.none')} isPaged>
        {(entry) => <Entry key={entry.replayId} entry={entry} reload={loaded.reload} />}
      </Table>
    </AdminSection>
  );
}

function Entry({ entry, reload }: { entry: ListedEntry; reload(): void }): VNode {
  const { replayId, names, score, difficulty, playedAt } = entry;
  const game = findGame(entry.game);
  const askToRemove = (): void =>
    confirmAction({
      title: text('scores.askRemove'),
      consequence: text('scores.removeNote', { names: names.map(isolated).join(', ') }),
      action: text('scores.remove'),
      run: () => call('DELETE', `scores/${replayId}`).finally(reload),
      done: text('scores.removed'),
    });
  const askToBlank = (name: string): void =>
    confirmAction({
      title: text('scores.askBlank', { name: isolated(name) }),
      consequence: text('scores.blankNote'),
      action: text('scores.confirmBlank'),
      run: () => call('POST', `scores/${replayId}/blank`, { name }).finally(reload),
      done: text('scores.blanked'),
    });
  return (
    <tr>
      <td>
        <strong>{gameTitle(entry.game)}</strong>
        <p class="muted">
          {game && difficulty && `${gameText(game, `option.difficulty.${difficulty}`)} · `}
          {formatDate(playedAt)}
        </p>
      </td>
      <td>
        <ul class="people">
          {names.map((name, seat) => (
            <li key={seat}>
              <Name name={name} />
              {name !== BLANK_NAME && (
                <Button look="quiet" aria-label={text('scores.blankName', { name })} onClick={() => askToBlank(name)}>
                  {text('scores.blank')}
                </Button>
              )}
            </li>
          ))}
        </ul>
      </td>
      <td>
        {game ? formatScore(game, score) : score} ·{' '}
        <a href={`${gameUrl}?replay=${replayId}`} target="_blank" rel="noopener">
          {text('scores.watch')}
        </a>
      </td>
      <td>
        <Button look="danger" onClick={askToRemove}>
          {text('scores.remove')}
        </Button>
      </td>
    </tr>
  );
}
