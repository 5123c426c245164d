import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { Badge } from '../parts/badge.tsx';
import { emotes } from '../state/emotes.ts';
import type { MemberView } from '../state/room-view.ts';

export interface ScoreRow {
  readonly place: number;
  readonly name: string;
  readonly colour: number;
  /** Missing for someone who has left. */
  readonly member: MemberView | undefined;
  /** One for each heading. The last decides the place. */
  readonly cells: readonly string[];
}

interface ScoreTableProps {
  label: string;
  headings: readonly string[];
  rows: readonly ScoreRow[];
}

export function ScoreTable({ label, headings, rows }: ScoreTableProps): VNode {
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
        {rows.map(({ place, name, colour, member, cells }, index) => {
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
                  {emote && <span class="bubble">{t(`emote.${emote}`)}</span>}
                </span>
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
