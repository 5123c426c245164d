import { t } from '../../i18n/index.ts';

export function friendlyName(): string {
  return t('names.pattern', { first: pick(t('names.first')), second: pick(t('names.second')) });
}

function pick(list: string): string {
  const words = list.split(',');
  return words[Math.floor(Math.random() * words.length)] ?? '';
}
