import type { VNode } from 'preact';
import { type HistoryPerson, isAtLeast, type KeptRole, mayMergeAway } from '../../../../shared/protocol/kept.ts';
import type { KeptRequest } from '../../../../shared/protocol/kept-requests.ts';
import { formatNumber, isolated, t } from '../../../i18n/index.ts';
import { Badge } from '../../parts/badge.tsx';
import { Button } from '../../parts/button.tsx';
import { DialogButton } from '../../parts/dialog-button.tsx';
import { Select } from '../../parts/fields.tsx';
import { ask } from '../../state/questions.ts';
import { WinsByGame } from './wins.tsx';

interface PeopleProps {
  people: readonly HistoryPerson[];
  /** The viewer's. */
  role: KeptRole;
  isHost: boolean;
  edit(request: KeptRequest): void;
}

/** Everybody whom the room remembers, with those who are here first. */
export function People(props: PeopleProps): VNode {
  const { people, role, isHost, edit } = props;
  const sorted = [...people].sort((a, b) => Number(b.isHere) - Number(a.isHere) || b.matchCount - a.matchCount);
  const mayManage = (person: HistoryPerson): boolean =>
    (isHost || isAtLeast(role, 'keeper')) && people.length > 1 && mayMergeAway(role, person.role);
  return (
    <ul class="history-rows" aria-label={t('history.tab.people')}>
      {sorted.map((person) => (
        <li key={person.id} class={person.isYou ? 'member own' : 'member'}>
          <Badge colour={person.colour} />
          <div class="member-name">
            <p class="result-title">
              <bdi translate={false}>{person.name}</bdi>
              {person.role !== 'regular' && <span class="tag gold">{t(`people.role.${person.role}`)}</span>}
              {person.isHere && <span class="tag good">{t('people.here')}</span>}
              <span class="muted">{t('history.matchCount', { count: formatNumber(person.matchCount) })}</span>
            </p>
            <WinsByGame wins={person.wins} />
          </div>
          {mayManage(person) && (
            <DialogButton look="icon" icon="more" label={t('people.manage', { name: isolated(person.name) })}>
              {(close) => (
                <PersonActions
                  {...props}
                  person={person}
                  edit={(request) => {
                    close();
                    edit(request);
                  }}
                />
              )}
            </DialogButton>
          )}
        </li>
      ))}
    </ul>
  );
}

function PersonActions({ person, people, role, edit }: PeopleProps & { person: HistoryPerson }): VNode {
  const personId = person.id;
  const name = isolated(person.name);
  const others = people.filter((other) => other !== person);
  const askToMerge = (chosenId: string): void => {
    const into = others.find(({ id }) => String(id) === chosenId);
    if (!into) return;
    const other = isolated(into.name);
    ask({
      title: t('people.askMerge', { name, other }),
      consequence: t('people.askMergeNote', { other }),
      action: t('people.merge'),
      onConfirm: () => edit({ type: 'merge', personId, intoId: into.id }),
    });
  };
  const askToForget = (): void =>
    ask({
      title: t('people.askForget', { name }),
      consequence: t('people.askForgetNote'),
      action: t('people.forget'),
      onConfirm: () => edit({ type: 'forget', personId }),
    });
  const isKeeper = person.role === 'keeper';
  return (
    <>
      <Select
        label={t('people.sameAs')}
        value=""
        acts
        choices={[
          { value: '', label: t('people.nobody') },
          ...others.map((other) => ({ value: String(other.id), label: other.name, isName: true })),
        ]}
        onChange={askToMerge}
      />
      {person.role === 'guest' && (
        <Button icon="link" onClick={() => edit({ type: 'setRole', personId, role: 'regular' })}>
          {t('people.giveLink')}
        </Button>
      )}
      {role === 'founder' && person.role !== 'founder' && (
        <>
          <Button
            icon="crown"
            onClick={() => edit({ type: 'setRole', personId, role: isKeeper ? 'regular' : 'keeper' })}
          >
            {t(isKeeper ? 'people.unmakeKeeper' : 'people.makeKeeper')}
          </Button>
          <p class="muted">{t('people.keeperNote')}</p>
        </>
      )}
      {isAtLeast(role, 'keeper') && !isAtLeast(person.role, role) && (
        <Button look="danger" onClick={askToForget}>
          {t('people.forget')}
        </Button>
      )}
    </>
  );
}
