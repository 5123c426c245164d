import { effect } from '@preact/signals';
import { render } from 'preact';
import { applyLanguage } from '../i18n/choose.ts';
import { protectTextNodes } from '../ui/parts/text-nodes.ts';
import { AdminApp } from './app.tsx';
import { text } from './text/index.ts';

/** If a translation cannot be fetched, the page stays in English. */
function showLanguage(): Promise<void> {
  return applyLanguage().catch(() => {});
}

protectTextNodes();
effect(() => void showLanguage());
effect(() => {
  document.title = `Wingmates · ${text('title')}`;
});
void showLanguage().then(() => render(<AdminApp />, document.getElementById('app') as HTMLElement));
