import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../ui/parts/button.tsx';
import { Alert } from '../ui/parts/notice.tsx';
import { text } from './text/index.ts';
import type { Loaded } from './use-answer.ts';

const PAGE_SIZE = 10;

interface SectionProps {
  title: string;
  /** Gives it a button to reload, and shows why that failed. */
  loaded?: Loaded<unknown>;
  children: ComponentChildren;
}

export function AdminSection({ title, loaded, children }: SectionProps): VNode {
  return (
    <section class="panel stack">
      <div class="heading">
        <h2>{title}</h2>
        {loaded && <IconButton icon="retry" label={text('refresh')} onClick={loaded.reload} />}
      </div>
      {loaded?.failure && <Alert>{loaded.failure.explanation}</Alert>}
      {children}
    </section>
  );
}

interface TableProps<Row> {
  label: string;
  /** But for the last, which holds the buttons. */
  columns: readonly string[];
  /** Undefined while they load. */
  rows: readonly Row[] | undefined;
  whenEmpty: string;
  isPaged?: boolean;
  children(row: Row): VNode;
}

export function Table<Row>({ label, columns, rows, whenEmpty, isPaged, children }: TableProps<Row>): VNode | null {
  const [limit, setLimit] = useState(isPaged ? PAGE_SIZE : Number.POSITIVE_INFINITY);
  if (!rows) return null;
  return (
    <>
      <table class="listing" aria-label={label}>
        <thead class={rows.length === 0 ? 'visually-hidden' : undefined}>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
            <th scope="col">
              <span class="visually-hidden">{text('actions')}</span>
            </th>
          </tr>
        </thead>
        <tbody>{rows.slice(0, limit).map(children)}</tbody>
      </table>
      {rows.length === 0 && <p class="muted">{whenEmpty}</p>}
      {rows.length > limit && <Button onClick={() => setLimit(limit * 3)}>{text('showMore')}</Button>}
    </>
  );
}

export function Name({ name }: { name: string }): VNode {
  return <bdi translate={false}>{name}</bdi>;
}
