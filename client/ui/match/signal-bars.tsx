import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../../shared/net/session.ts';
import { t } from '../../i18n/index.ts';
import { useInterval } from '../parts/hooks.ts';

/** A round trip under each of these lights one more bar. Play is fair up to 300 ms. */
const BAR_LIMITS_MS = [Number.POSITIVE_INFINITY, 300, 180, 90];

export function SignalBars({ session, isOnline }: { session: Session; isOnline: boolean }): VNode {
  const read = (): number => Math.round(session.roundTripMs());
  const [ms, setMs] = useState(read);
  useInterval(() => setMs(read()), 1000);
  const bars = isOnline ? BAR_LIMITS_MS.filter((limitMs) => ms < limitMs).length : 0;
  const label = isOnline ? t('net.quality', { ms }) : t('net.offline');
  return (
    <svg class={`signal bars-${bars}`} viewBox="0 0 22 16" role="img" aria-label={label}>
      <title>{label}</title>
      {BAR_LIMITS_MS.map((limitMs, bar) => (
        <rect
          key={limitMs}
          class={bar < bars ? 'lit' : undefined}
          x={bar * 6}
          y={12 - bar * 4}
          width={4}
          height={4 + bar * 4}
          rx={1}
        />
      ))}
    </svg>
  );
}
