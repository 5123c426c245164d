import { LAST_SECTOR } from '../../../shared/games/expedition/ids.ts';
import { routeOf } from '../../../shared/games/expedition/state.ts';
import { buildOf, tallyOf, upgradeOf } from '../../../shared/games/expedition/upgrades/index.ts';
import type { MatchState, Seat } from '../../../shared/protocol/match-state.ts';
import { DAY_MS } from '../../../shared/replay/api.ts';
import { dailyState } from '../../../shared/sim/daily.ts';
import { formatDay, formatNumber } from '../../i18n/index.ts';
import type { TextOf } from '../../presentation/choice.ts';
import type { Summary, SummaryItem } from '../../presentation/summary.ts';
import { emblemOf } from './emblems.ts';
import { sectorNameKey } from './sector-words.ts';
import { iconOf } from './upgrades/icons.ts';

const MARKS = { rewarded: 'earned', cleared: undefined, open: 'ended' } as const;

/** The route, and each seat's upgrades with what they did. */
export function summaryOf(state: MatchState, text: TextOf): Summary {
  const { day } = dailyState.of(state);
  const route = routeOf(state);
  return {
    routeTitle: day ? text('summary.daily', { date: formatDay(day * DAY_MS) }) : text('summary.route'),
    steps: route.map(({ number, sector, result }) => ({
      icon: emblemOf(sector.twist),
      label: text('summary.step', {
        number,
        sector: text(sectorNameKey(sector)),
        setting: text(`stage.${sector.setting}`),
        result: text(`summary.${result}`),
      }),
      mark: MARKS[result],
    })),
    stepsAhead: Math.max(0, LAST_SECTOR - (route.at(-1)?.number ?? 0)),
    itemsTitle: text('summary.upgrades'),
    itemsOf: (seat) => itemsOf(state, seat, text),
  };
}

/** The most damaging comes first. A life or a revive counts for as much as the average of them. */
function itemsOf(state: MatchState, seat: Seat, text: TextOf): SummaryItem[] {
  const taken = buildOf(state, seat).ids.map((id) => ({ id, unit: upgradeOf(id).tally, count: tallyOf(seat, id) }));
  const damages = taken.filter(({ unit }) => unit === 'damage').map(({ count }) => count);
  const usualDamage = Math.max(1, damages.reduce((sum, count) => sum + count, 0) / Math.max(1, damages.length));
  const weightOf = ({ unit, count }: (typeof taken)[number]): number =>
    unit === 'damage' ? count : Math.sign(count) * usualDamage;
  return taken
    .sort((one, other) => weightOf(other) - weightOf(one))
    .map(({ id, unit, count }) => ({
      icon: iconOf(id),
      name: text(`upgrade.${id}`),
      line: text(`upgrade.${id}.line`),
      figure: text(`upgrade.tally.${unit}`, { count: formatNumber(count) }),
    }));
}
