import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type History, isAtLeast } from '../../../../shared/protocol/kept.ts';
import type { KeptRequest } from '../../../../shared/protocol/kept-requests.ts';
import { formatNumber, language, t } from '../../../i18n/index.ts';
import { Segmented } from '../../parts/fields.tsx';
import { Waiting } from '../../parts/notice.tsx';
import { keptAccess } from '../../state/kept.ts';
import type { RoomView } from '../../state/room-view.ts';
import { Manage } from './manage.tsx';
import { PastResults } from './past-results.tsx';
import { People } from './people.tsx';
import { Leaders, Records } from './records.tsx';
import { useKeptRequest } from './use-kept-request.tsx';
import './history.css';

const TABS = ['matches', 'records', 'people', 'room'] as const;

/** The content of a kept room's History dialog. */
export function RoomHistory({ room }: { room: RoomView }): VNode {
  const [history, setHistory] = useState<History>();
  const [tab, setTab] = useState<(typeof TABS)[number]>('matches');
  const reader = useKeptRequest();
  const editor = useKeptRequest();
  const role = keptAccess.value?.role ?? 'guest';
  const load = async (): Promise<void> => {
    const loaded = await reader.send<History>({ type: 'history' });
    if (loaded) setHistory(loaded);
  };
  const edit = async (request: KeptRequest): Promise<boolean> => {
    const isDone = (await editor.send(request)) !== undefined;
    if (request.type !== 'delete') await load();
    return isDone;
  };
  useEffect(() => void load(), [room.keptRevision, room.saveResult.replayId]);

  if (!history) return reader.alert ?? <Waiting>{t('loading')}</Waiting>;
  const date = new Date(history.keptAtMs).toLocaleDateString(language.value.tag, { dateStyle: 'medium' });
  const tabs = TABS.filter((value) => value !== 'room' || isAtLeast(role, 'keeper'));
  return (
    <div class="history stack">
      <div>
        <bdi class="kept-name" translate={false}>
          {room.keptName}
        </bdi>
        <p class="muted">
          {t('history.since', { date })} · {t('history.matchCount', { count: formatNumber(history.matchCount) })}
        </p>
      </div>
      <Segmented
        label={t('history.show')}
        value={tab}
        choices={tabs.map((value) => ({ value, label: t(`history.tab.${value}`) }))}
        onChange={(value) => setTab(value)}
      />
      {editor.alert ?? reader.alert}
      {tab === 'matches' && (
        <>
          <Leaders people={history.people} />
          {history.cups.results.length > 0 && <PastResults list="cups" firstPage={history.cups} />}
          <PastResults list="matches" firstPage={history.matches} />
        </>
      )}
      {tab === 'records' && <Records people={history.people} />}
      {tab === 'people' && <People people={history.people} role={role} isHost={room.isHost} edit={edit} />}
      {tab === 'room' && <Manage room={room} edit={edit} />}
    </div>
  );
}
