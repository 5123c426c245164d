import { PARTY_CUP } from '../../../shared/protocol/room-state.ts';
import { findGame } from '../../games/registry.ts';
import { fillPlaceholders, gameText, language, t, type Values } from '../../i18n/index.ts';
import { type AdminText, adminEnglish } from './en.ts';
import { TRANSLATIONS } from './translations.ts';

const TIME_UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function text(key: keyof AdminText, values?: Values): string {
  return fillPlaceholders((TRANSLATIONS[language.value.tag] ?? adminEnglish)[key], values);
}

export function gameTitle(id: string): string {
  const game = findGame(id);
  if (game) return gameText(game, 'title');
  return id === PARTY_CUP ? t('cup.title') : id;
}

export function formatDate(time: number | string): string {
  return new Date(time).toLocaleDateString(language.value.tag, { dateStyle: 'medium' });
}

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? withUnit(bytes / 1e3, 'kilobyte', 'short') : withUnit(bytes / 1e6, 'megabyte', 'short');
}

export function formatDuration(seconds: number): string {
  const [unit, size] = TIME_UNITS.find(([, size]) => seconds >= 2 * size) ?? ['second', 1];
  return withUnit(seconds / size, unit, 'long');
}

function withUnit(value: number, unit: string, unitDisplay: 'short' | 'long'): string {
  return Math.round(value).toLocaleString(language.value.tag, { style: 'unit', unit, unitDisplay });
}
