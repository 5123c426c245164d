import type { ComponentChildren, VNode } from 'preact';
import type { ChosenAward } from '../../../shared/party/awards.ts';
import { t } from '../../i18n/index.ts';
import { AssistTag } from '../parts/assist-tag.tsx';
import { Badge } from '../parts/badge.tsx';
import { emotes } from '../state/emotes.ts';
import type { MemberView } from '../state/room-view.ts';
import { AwardLine } from './award-line.tsx';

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
          {headings.map((heading) => (
            <th key={heading} scope="col" class="number">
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
                <span class="player-label">
                  <Badge colour={colour} />
                  <bdi>{name}</bdi>
                  {hasAssist && <AssistTag />}
                  {emote && <span class="bubble">{t(`emote.${emote}`)}</span>}
                </span>
                {detail}
                {award && <AwardLine award={award} withGame={withAwardGames} />}
              </th>
              {cells.map((cell, column) => (
                <td key={headings[column]} class="number">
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
