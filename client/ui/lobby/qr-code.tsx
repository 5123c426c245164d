import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../../i18n/index.ts';

// A dark-mode extension recolours the page with style sheets, which cannot override these. Scanners need dark on light.
const LIGHT = 'fill: #fff !important';
const DARK = 'fill: #060918 !important';

export function QrCode({ text }: { text: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))) };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('invite.qr')}>
      <rect width={size} height={size} style={LIGHT} />
      <path d={path.join('')} style={DARK} />
    </svg>
  );
}
