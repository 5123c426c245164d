import type { VNode } from 'preact';
import type { AdminRoom, Overview } from '../../shared/protocol/admin.ts';
import { Button } from '../ui/parts/button.tsx';
import { confirmAction } from './actions.tsx';
import { call } from './api.ts';
import { AdminSection, Name, Table } from './parts.tsx';
import { gameTitle, text } from './text/index.ts';

export function Rooms({ overview, reload }: { overview: Overview; reload(): void }): VNode {
  const askToClose = (code: string): void =>
    confirmAction({
      title: text('rooms.ask', { code }),
      consequence: text('rooms.askNote'),
      action: text('rooms.confirm'),
      run: () => call('DELETE', `rooms/${code}`).finally(reload),
      done: text('rooms.closed', { code }),
    });
  const columns = [text('rooms.code'), text('rooms.people'), text('rooms.game')];
  return (
    <AdminSection title={text('rooms.title')}>
      <Table label={text('rooms.title')} columns={columns} rows={overview.rooms} whenEmpty={text('rooms.none')}>
        {(room) => (
          <tr key={room.id}>
            <td>
              <strong translate={false}>{room.code}</strong> {room.keptName && <Name name={room.keptName} />}
              <p class="muted">{text('rooms.logId', { id: room.id })}</p>
              {overview.processes.length > 1 && <p class="muted">{room.process}</p>}
            </td>
            <td>
              <People room={room} />
            </td>
            <td>
              {gameTitle(room.game)}{' '}
              <span class={room.phase === 'match' ? 'tag good' : 'tag'}>{text(`phase.${room.phase}`)}</span>
            </td>
            <td>
              <Button look="danger" onClick={() => askToClose(room.code)}>
                {text('rooms.close')}
              </Button>
            </td>
          </tr>
        )}
      </Table>
    </AdminSection>
  );
}

function People({ room: { players, watchers, disconnected, bots, screens } }: { room: AdminRoom }): VNode {
  return (
    <ul class="people">
      {[...players, ...watchers].map((name) => (
        <li key={name}>
          <Name name={name} />
          {watchers.includes(name) && <span class="muted"> {text('rooms.watching')}</span>}
          {disconnected.includes(name) && <span class="muted"> {text('rooms.disconnected')}</span>}
        </li>
      ))}
      {bots > 0 && <li class="muted">{text('rooms.bots', { count: bots })}</li>}
      {screens > 0 && <li class="muted">{text('rooms.screens', { count: screens })}</li>}
    </ul>
  );
}
