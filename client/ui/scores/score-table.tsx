import type { ComponentChildren, VNode } from 'preact';
import type { ChosenAward } from '../../../shared/party/awards.ts';
import { t } from '../../i18n/index.ts';
import { AssistTag } from '../parts/assist-tag.tsx';
import { Badge } from '../parts/badge.tsx';
import { emotes } from '../state/emotes.ts';
import type { MemberView } from '../state/room-view.ts';
import { AwardLine } from './award-line.tsx';

/** With more columns of numbers, a phone shows all but the last as a line under the name. */
const MAX_NARROW_COLUMNS = 2;

export interface ScoreRow {
  readonly place: number;
  readonly name: string;
  readonly colour: number;
  readonly hasAssist?: boolean | undefined;
  readonly award?: ChosenAward | undefined;
  /** Shown under the name. */
  readonly detail?: ComponentChildren;
  /** Missing for someone who has left. */
  readonly member: MemberView | undefined;
  /** One for each heading. The last decides the place. */
  readonly cells: readonly string[];
}

interface ScoreTableProps {
  label: string;
  headings: readonly string[];
  rows: readonly ScoreRow[];
  /** Whether each award says in which game it was earned. */
  withAwardGames?: boolean;
}

export function ScoreTable({ label, headings, rows, withAwardGames = false }: ScoreTableProps): VNode {
  const stats = headings.length > MAX_NARROW_COLUMNS ? headings.slice(0, -1) : [];
  const classOf = (column: number): string => (column < stats.length ? 'number stat' : 'number');
  return (
    <table class="scores ranking" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t('result.place')}</span>
          </th>
          <th scope="col" class="who">
            {t('result.pilot')}
          </th>
          {headings.map((heading, column) => (
            <th key={heading} scope="col" class={classOf(column)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, colour, hasAssist, award, detail, member, cells }, index) => {
          const emote = emotes.value.find(({ memberId }) => memberId === member?.id)?.emote;
          return (
            <tr key={index} class={member?.isYou ? 'own' : undefined}>
              <td>
                <span class={`medal place-${place}`}>{place}</span>
              </td>
              <th scope="row" class="who">
                <div class="name-line">
                  <span class="player-label">
                    <Badge colour={colour} />
                    <bdi>{name}</bdi>
                    {hasAssist && <AssistTag />}
                    {emote && <span class="bubble">{t(`emote.${emote}`)}</span>}
                  </span>
                  {detail}
                </div>
                {award && <AwardLine award={award} withGame={withAwardGames} />}
                {stats.length > 0 && (
                  <span class="stat-line">{stats.map((stat, column) => `${stat} ${cells[column]}`).join(' · ')}</span>
                )}
              </th>
              {cells.map((cell, column) => (
                <td key={headings[column]} class={classOf(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
