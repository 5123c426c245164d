import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';

/** An iPad's Safari calls itself a Mac. */
const isIos =
  /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** A page cannot detect that the iPhone's silent mode has muted it. */
export function SilentSwitchHint(): VNode | null {
  return isIos ? <p class="muted">{t('match.silentSwitch')}</p> : null;
}
