import type { VNode } from 'preact';
import type { Overview, ProcessStatus } from '../../shared/protocol/admin.ts';
import { Alert } from '../ui/parts/notice.tsx';
import { AdminSection } from './parts.tsx';
import { formatBytes, formatDuration, text } from './text/index.ts';

export function Processes({ overview: { processes, isComplete } }: { overview: Overview }): VNode {
  return (
    <AdminSection title={text('server.title')}>
      {!isComplete && <Alert>{text('server.incomplete')}</Alert>}
      {processes.map((status) => (
        <Process key={status.name} status={status} isNamed={processes.length > 1 || !isComplete} />
      ))}
    </AdminSection>
  );
}

function Process({ status, isNamed }: { status: ProcessStatus; isNamed: boolean }): VNode {
  const { name, version, health, uptimeSeconds, loadPercent, memoryBytes, rooms, maxRooms, saves } = status;
  const figures: [label: string, value: string | number, isBad?: boolean][] = [
    [text('server.load'), `${loadPercent}%`],
    [text('rooms.title'), `${rooms} / ${maxRooms}`, rooms >= maxRooms],
    [text('server.memory'), formatBytes(memoryBytes)],
    [text('server.waiting'), saves.waiting, saves.waiting > 0],
    [text('server.retries'), saves.retries],
    [text('server.lost'), saves.lost, saves.lost > 0],
  ];
  return (
    <>
      <p class="row">
        <span class={health === 'ok' ? 'tag good' : 'tag warn'}>{text(`server.${health}`)}</span>
        {isNamed && <strong>{name}</strong>}
        <span class="muted">{text('server.about', { version, time: formatDuration(uptimeSeconds) })}</span>
      </p>
      <dl class="figures">
        {figures.map(([label, value, isBad]) => (
          <div key={label}>
            <dt class="muted">{label}</dt>
            <dd class={isBad ? 'bad' : undefined}>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
