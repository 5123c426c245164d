import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeptRoomSummary } from '../../shared/protocol/admin.ts';
import { isolated } from '../i18n/index.ts';
import { Button } from '../ui/parts/button.tsx';
import { TextField } from '../ui/parts/fields.tsx';
import { confirmAction } from './actions.tsx';
import { call } from './api.ts';
import { AdminSection, Name, Table } from './parts.tsx';
import { formatBytes, formatDate, text } from './text/index.ts';
import { useAnswer } from './use-answer.ts';

export function KeptRooms(): VNode {
  const [typed, setTyped] = useState('');
  const loaded = useAnswer<{ rooms: KeptRoomSummary[] }>('kept');
  const rows = loaded.answer?.rooms.filter(({ name }) => fold(name).includes(fold(typed)));
  const askToDelete = ({ id, name }: KeptRoomSummary): void =>
    confirmAction({
      title: text('kept.ask', { name: isolated(name) }),
      consequence: text('kept.askNote'),
      action: text('kept.delete'),
      run: () => call('DELETE', `kept/${id}`).finally(loaded.reload),
      done: text('kept.deleted'),
    });
  const columns = [text('kept.name'), text('kept.history'), text('kept.used')];
  return (
    <AdminSection title={text('kept.title')} loaded={loaded}>
      <TextField label={text('kept.search')} value={typed} onChange={setTyped} onEnter={loaded.reload} />
      <Table label={text('kept.listing')} columns={columns} rows={rows} whenEmpty={text('kept.none')} isPaged>
        {(room) => (
          <tr key={room.id}>
            <td>
              <strong>
                <Name name={room.name} />
              </strong>
              <p class="muted">{text('kept.since', { date: formatDate(room.keptAtMs) })}</p>
            </td>
            <td>{text('kept.size', { count: room.resultCount, size: formatBytes(room.bytes) })}</td>
            <td data-label={text('kept.used')}>{formatDate(room.usedAtMs)}</td>
            <td>
              <Button look="danger" onClick={() => askToDelete(room)}>
                {text('kept.delete')}
              </Button>
            </td>
          </tr>
        )}
      </Table>
    </AdminSection>
  );
}

function fold(name: string): string {
  return name.normalize('NFKC').toLowerCase().trim();
}
