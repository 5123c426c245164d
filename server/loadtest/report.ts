import Table from 'cli-table3';
import type { Fidelity } from '../../client/net/match-client.ts';
import type { RampResult } from './ramp.ts';
import type { Figures } from './swarm.ts';

const PLAIN = { head: [], border: [], compact: true };

export function figuresTable(figures: Figures): string {
  const table = new Table({ style: PLAIN, colAligns: ['left', 'right'] });
  table.push(
    ['Bots joined', figures.joined],
    ['Failed joins', figures.failedJoins],
    ['Bots dropped', figures.disconnects],
    ['Matches finished', figures.matchesFinished],
    ['Slowest room, ticks a second', figures.minTicksPerSecond ?? 'no play seen'],
    ['Patch gap, 99th percentile, ms', figures.patchGapP99Ms ?? 'no play seen'],
    ['Down for each bot, bytes a second', figures.downBytesPerSecond],
    ['Up for each bot, bytes a second', figures.upBytesPerSecond],
    ['Most enemy bullets in a room', figures.peakBullets],
    ...fidelityRows(figures),
    ['Load generator busy', percent(figures.generatorLoad)],
  );
  return table.toString();
}

export function fidelityRows(fidelity: Fidelity): [label: string, count: string][] {
  return [
    ['Mispredicted ticks', `${fidelity.mispredictedTicks} of ${fidelity.checkedTicks}`],
    ['Unseen hits', `${fidelity.unseenHits} of ${fidelity.hits}`],
    ['Denied shots', `${fidelity.shotsDenied} of ${fidelity.shotsShown}`],
    ['Surplus shots', `${fidelity.shotsSurplus} of ${fidelity.shotsShown}`],
  ];
}

/** Counts keep running through a ramp, so its last step has the totals. */
export function rampFidelityRows({ steps }: RampResult): [label: string, count: string][] {
  const last = steps.at(-1);
  return last ? fidelityRows(last.figures) : [];
}

export const RAMP_COLUMNS = [
  'Rooms',
  'Players',
  'Ticks/s',
  'Patch gap p99, ms',
  'Server CPU',
  'Server MB',
  'Bots’ CPU',
];

export function rampRows({ steps }: RampResult): (string | number)[][] {
  return steps.map(({ rooms, figures, serverCpuShare, serverRssMb }) => [
    rooms,
    figures.joined,
    figures.minTicksPerSecond ?? '–',
    figures.patchGapP99Ms ?? '–',
    serverCpuShare === null ? '–' : percent(serverCpuShare),
    serverRssMb?.toFixed(0) ?? '–',
    percent(figures.generatorLoad),
  ]);
}

export function rampTable(result: RampResult): string {
  const table = new Table({ head: RAMP_COLUMNS, style: PLAIN, colAligns: RAMP_COLUMNS.map(() => 'right') });
  table.push(...rampRows(result));
  return [table.toString(), ...rampFidelityRows(result).map((row) => row.join(': '))].join('\n');
}

export function rampConclusion({ playersHeld, limit }: RampResult): string {
  switch (limit) {
    case 'server':
      return `The server holds ${playersHeld} players. With more, it fell behind.`;
    case 'generator':
      return `The server holds at least ${playersHeld} players. The load generator was the limit, not the server: to go further, run the load test on other machines, with --url and --token.`;
    case 'refused':
      return `The server held ${playersHeld} players, and refused more. It does so at MAX_ROOMS, near its capacity, and at the limits on one address, which --token lifts.`;
    case 'ceiling':
      return `The server holds at least ${playersHeld} players. The ramp reached --max-rooms.`;
    case 'noJoin':
      return 'No bot could join, so nothing was measured.';
    case 'interrupted':
      return `The ramp was interrupted. By then the server had held ${playersHeld} players.`;
  }
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
