import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../../shared/net/session.ts';
import { type TextKey, t } from '../../i18n/index.ts';
import { useInterval } from '../parts/hooks.ts';

const SAMPLE_EVERY_MS = 250;
const SAMPLES_KEPT = 80;
/** Rates are taken over this many samples, since a quarter of a second holds too few packets to be steady. */
const RATE_SAMPLES = 4;
const GRAPH_HEIGHT = 20;

export const areGraphsShown = signal(false);

/** The match's frame loop adds to this, and the graphs empty it. */
export const frameMeter = { longestMs: 0 };

interface Sample {
  readonly atMs: number;
  readonly roundTripMs: number;
  readonly inputEarliness: number;
  readonly frameMs: number;
  /** Totals so far. */
  readonly corrections: number;
  readonly down: number;
  readonly up: number;
}

interface Series {
  readonly label: TextKey;
  readonly unit: TextKey;
  readonly digits: number;
  /** The graph's top, until a value goes over it. */
  readonly usualMax: number;
  read(now: Sample, earlier: Sample): number;
}

const perMs = (total: 'corrections' | 'down' | 'up', now: Sample, earlier: Sample): number =>
  (now[total] - earlier[total]) / (now.atMs - earlier.atMs || 1);

const SERIES: readonly Series[] = [
  { label: 'net.roundTrip', unit: 'net.ms', digits: 0, usualMax: 150, read: (now) => now.roundTripMs },
  { label: 'net.slack', unit: 'net.ticks', digits: 0, usualMax: 8, read: (now) => now.inputEarliness },
  {
    label: 'net.corrections',
    unit: 'net.perSecond',
    digits: 0,
    usualMax: 5,
    read: (...pair) => 1000 * perMs('corrections', ...pair),
  },
  { label: 'net.down', unit: 'net.kilobytes', digits: 1, usualMax: 4, read: (...pair) => perMs('down', ...pair) },
  { label: 'net.up', unit: 'net.kilobytes', digits: 1, usualMax: 1, read: (...pair) => perMs('up', ...pair) },
  { label: 'net.frame', unit: 'net.ms', digits: 0, usualMax: 34, read: (now) => now.frameMs },
];

function takeSample(session: Session): Sample {
  const frameMs = frameMeter.longestMs;
  frameMeter.longestMs = 0;
  return {
    atMs: performance.now(),
    roundTripMs: session.roundTripMs(),
    inputEarliness: session.match?.seat?.inputEarliness ?? 0,
    frameMs,
    corrections: session.predictionStats.mispredictedTicks,
    ...session.traffic,
  };
}

export function NetGraphs({ session }: { session: Session }): VNode {
  const [samples, setSamples] = useState<readonly Sample[]>(() => [{ ...takeSample(session), frameMs: 0 }]);
  useInterval(() => setSamples([...samples, takeSample(session)].slice(-SAMPLES_KEPT)), SAMPLE_EVERY_MS);
  const { mispredictedTicks, checkedTicks, unseenHits, hits, shotsDenied, shotsShown } = session.predictionStats;
  return (
    <section class="net-graphs" aria-label={t('net.title')}>
      {SERIES.map(({ label, unit, digits, usualMax, read }) => {
        const values = samples.map((now, index) => read(now, samples[Math.max(0, index - RATE_SAMPLES)] ?? now));
        const [low, high] = [Math.min(0, ...values), Math.max(usualMax, ...values)];
        const yOf = (value: number): number => (GRAPH_HEIGHT * (high - value)) / (high - low);
        const points = values.map((value, index) => `${SAMPLES_KEPT - values.length + index},${yOf(value)}`);
        return (
          <div key={label}>
            <span>{t(label)}</span>
            <b>{t(unit, { value: (values.at(-1) ?? 0).toFixed(digits) })}</b>
            <svg viewBox={`0 0 ${SAMPLES_KEPT - 1} ${GRAPH_HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
              <path d={`M0 ${yOf(0)}H${SAMPLES_KEPT}`} />
              <polyline points={points.join(' ')} />
            </svg>
          </div>
        );
      })}
      <p>{t('net.totals', { mispredicted: mispredictedTicks, checked: checkedTicks, unseen: unseenHits, hits })}</p>
      {shotsShown > 0 && <p>{t('net.shots', { denied: shotsDenied, shown: shotsShown })}</p>}
    </section>
  );
}
