import Table from 'cli-table3';
import type { PredictionStats } from '../../shared/net/match-client.ts';
import type { LoadTestStats } from './load-generator.ts';
import type { RampResult } from './ramp.ts';

const PLAIN = { head: [], border: [], compact: true };

export function statsTable(stats: LoadTestStats): string {
  const table = new Table({ style: PLAIN, colAligns: ['left', 'right'] });
  table.push(
    ['Bots joined', stats.joined],
    ['Failed joins', stats.failedJoins],
    ['Bots dropped', stats.disconnects],
    ['Matches finished', stats.matchesFinished],
    ['Slowest room, ticks a second', stats.minTicksPerSecond ?? 'no play seen'],
    ['Patch gap, 99th percentile, ms', stats.patchGapP99Ms ?? 'no play seen'],
    ['Down for each connection, bytes a second', stats.downBytesPerSecond],
    ['Up for each connection, bytes a second', stats.upBytesPerSecond],
    ['Most enemy bullets in a room', stats.peakBullets],
    ...fairnessRows(stats),
    ['Load generator busy', percent(stats.generatorLoad)],
  );
  return table.toString();
}

function fairnessRows(predictionStats: PredictionStats): [label: string, count: string][] {
  return [
    ['Mispredicted ticks', `${predictionStats.mispredictedTicks} of ${predictionStats.checkedTicks}`],
    ['Unseen hits', `${predictionStats.unseenHits} of ${predictionStats.hits}`],
    ['Denied shots', `${predictionStats.shotsDenied} of ${predictionStats.shotsShown}`],
    ['Surplus shots', `${predictionStats.shotsSurplus} of ${predictionStats.shotsShown}`],
  ];
}

/** Counts keep running through a ramp, so its last step has the totals. */
export function rampFairnessRows({ steps }: RampResult): [label: string, count: string][] {
  const last = steps.at(-1);
  return last ? fairnessRows(last.figures) : [];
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
  return steps.map(({ rooms, figures: stats, serverCpuShare, serverRssMb }) => [
    rooms,
    stats.joined,
    stats.minTicksPerSecond ?? '–',
    stats.patchGapP99Ms ?? '–',
    serverCpuShare === null ? '–' : percent(serverCpuShare),
    serverRssMb?.toFixed(0) ?? '–',
    percent(stats.generatorLoad),
  ]);
}

export function rampTable(result: RampResult): string {
  const table = new Table({ head: RAMP_COLUMNS, style: PLAIN, colAligns: RAMP_COLUMNS.map(() => 'right') });
  table.push(...rampRows(result));
  return [table.toString(), ...rampFairnessRows(result).map((row) => row.join(': '))].join('\n');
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
