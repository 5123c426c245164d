import type { RampResult, RampStep } from './ramp.ts';
import { RAMP_COLUMNS, rampConclusion, rampFairnessRows, rampRows } from './report.ts';

const WIDTH = 460;
const HEIGHT = 240;
const LEFT = 48;
const TOP = 36;
const PLOT_WIDTH = WIDTH - LEFT - 20;
const PLOT_HEIGHT = HEIGHT - TOP - 44;
const GRID_SHARES = [0, 0.25, 0.5, 0.75, 1];

/** One page that needs no network. It holds only numbers and our own words, so nothing in it needs escaping. */
export function htmlReport(result: RampResult): string {
  const plots = [
    plot('Slowest room, ticks a second', result, (step) => step.figures.minTicksPerSecond),
    plot('Patch gap, 99th percentile, ms', result, (step) => step.figures.patchGapP99Ms),
    plot('Server CPU, % of a core', result, (step) => step.serverCpuShare && step.serverCpuShare * 100),
    plot('Server memory, MB', result, (step) => step.serverRssMb),
    plot('Load generator busy, %', result, (step) => step.figures.generatorLoad * 100),
  ];
  const row = (cells: readonly (string | number)[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Wingmates capacity</title>
<style>body{font:16px system-ui;max-width:60em;margin:2em auto;padding:0 1em}svg{max-width:100%}th,td{padding:.2em .8em;text-align:right}</style>
<h1>Wingmates capacity</h1>
<p>${rampConclusion(result)}</p>
${plots.join('\n')}
<table>${row(RAMP_COLUMNS, 'th')}${rampRows(result)
    .map((cells) => row(cells, 'td'))
    .join('')}</table>
<h2>What the bots saw, over the whole ramp</h2>
<table>${rampFairnessRows(result)
    .map((cells) => row(cells, 'td'))
    .join('')}</table>
</html>
`;
}

function plot(title: string, { steps }: RampResult, read: (step: RampStep) => number | null): string {
  const points = steps.flatMap((step) => {
    const y = read(step);
    return y === null ? [] : [{ x: step.figures.joined, y }];
  });
  return points.length > 0 ? linePlot(title, 'players', points) : '';
}

function linePlot(title: string, xLabel: string, points: readonly { x: number; y: number }[]): string {
  const maxX = roundUp(Math.max(...points.map(({ x }) => x)));
  const maxY = roundUp(Math.max(...points.map(({ y }) => y)));
  const toX = (share: number): string => (LEFT + share * PLOT_WIDTH).toFixed(1);
  const toY = (share: number): string => (TOP + (1 - share) * PLOT_HEIGHT).toFixed(1);
  const grid = GRID_SHARES.map(
    (share) => `<path d="M${toX(0)} ${toY(share)}h${PLOT_WIDTH}" stroke="#ddd"/>
<text x="${LEFT - 6}" y="${toY(share)}" dy="4" text-anchor="end">${maxY * share}</text>
<text x="${toX(share)}" y="${toY(0)}" dy="18" text-anchor="middle">${maxX * share}</text>`,
  );
  const marks = points.map(({ x, y }) => [toX(x / maxX), toY(y / maxY)]);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}" font-family="sans-serif" font-size="12" fill="#333">
<rect width="100%" height="100%" fill="#fff"/>
<text x="${LEFT}" y="20" font-size="14" font-weight="bold">${title}</text>
<text x="${toX(0.5)}" y="${HEIGHT - 8}" text-anchor="middle">${xLabel}</text>
${grid.join('\n')}
<polyline points="${marks.join(' ')}" fill="none" stroke="#1769aa" stroke-width="2"/>
${marks.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3" fill="#1769aa"/>`).join('')}
</svg>`;
}

/** To a number whose quarters are round too. */
function roundUp(value: number): number {
  const unit = 4 * 10 ** Math.max(0, Math.floor(Math.log10(value / 4)));
  return Math.max(1, Math.ceil(value / unit)) * unit;
}
