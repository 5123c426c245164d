import './summary.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../shared/protocol/match-state.ts';
import type { Summary } from '../../../presentation/summary.ts';
import { artUrl } from '../../../render/art-url.ts';
import { Badge } from '../../parts/badge.tsx';
import { useInterval } from '../../parts/hooks.ts';
import { Icon } from '../../parts/icon.tsx';

/** A big screen shows each player in turn, until somebody chooses one. */
const TURN_MS = 5000;
const MAX_ITEMS_FROM_AFAR = 5;

export interface OverviewProps {
  summary: Summary;
  seats: readonly Seat[];
  ownSeatIndex: number | undefined;
  isFar: boolean;
}

export function Overview(props: OverviewProps): VNode {
  return (
    <div class="panel overview">
      <Route summary={props.summary} />
      <Items {...props} />
    </div>
  );
}

function Route({ summary: { routeTitle, steps, stepsAhead } }: { summary: Summary }): VNode {
  return (
    <section>
      <h2 class="caption">{routeTitle}</h2>
      <ol class="route">
        {steps.map(({ icon, label, mark }) => (
          <li key={label} class={mark}>
            <img src={artUrl(icon)} alt={label} title={label} />
            {mark && <Icon name={mark === 'earned' ? 'check' : 'close'} />}
          </li>
        ))}
        {Array.from({ length: stepsAhead }, (_, step) => (
          <li key={step} class="ahead" aria-hidden="true" />
        ))}
      </ol>
    </section>
  );
}

function Items({ summary, seats, ownSeatIndex, isFar }: OverviewProps): VNode | null {
  const [chosenIndex, choose] = useState(isFar ? undefined : ownSeatIndex);
  const [turn, setTurn] = useState(0);
  useInterval(() => isFar && setTurn(turn + 1), TURN_MS);
  const holders = seats.filter((seat) => summary.itemsOf(seat).length > 0);
  const shown = holders.find(({ index }) => index === chosenIndex) ?? holders[turn % holders.length];
  if (!shown) return null;
  const items = summary.itemsOf(shown).slice(0, isFar ? MAX_ITEMS_FROM_AFAR : undefined);
  return (
    <section>
      <header>
        <h2 class="caption">
          {summary.itemsTitle} {seats.length > 1 && <bdi>{shown.name}</bdi>}
        </h2>
        {holders.length > 1 && (
          <div class="holders">
            {holders.map(({ index, name, colour }) => (
              <button
                key={index}
                type="button"
                aria-label={name}
                aria-pressed={index === shown.index}
                onClick={() => choose(index)}
              >
                <Badge colour={colour} />
              </button>
            ))}
          </div>
        )}
      </header>
      <ul class="items" aria-label={summary.itemsTitle}>
        {items.map(({ icon, name, line, figure }) => (
          <li key={name} title={line}>
            <img src={artUrl(icon)} alt="" />
            <b>{name}</b>
            <span>{figure}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A player's items as a row of icons, for the table. */
export function ItemIcons({ summary, seat }: { summary: Summary; seat: Seat }): VNode {
  return (
    <span class="item-icons">
      {summary.itemsOf(seat).map(({ icon, name, figure }) => (
        <img key={name} src={artUrl(icon)} alt={name} title={`${name}: ${figure}`} />
      ))}
    </span>
  );
}
