import { signal } from '@preact/signals';
import type { GamePresentation } from '../games/presentation.ts';
import { english, type TextKey } from './en/index.ts';

export type { TextKey };
export type Values = Readonly<Record<string, string | number>>;

/** The shape of a file in `languages/`. */
export interface Translation {
  readonly page: Readonly<Record<string, string>>;
  readonly games: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export const ENGLISH = { tag: 'en', page: english, games: {} };

/** The language on show. Whatever reads a text inside a component or an effect follows it. */
export const language = signal<Translation & { readonly tag: string }>(ENGLISH);

export function t(key: TextKey, values?: Values): string {
  return fill(language.value.page[key] ?? english[key], values);
}

export function gameText(game: GamePresentation, key: string, values?: Values): string {
  return fill(language.value.games[game.rules.id]?.[key] ?? game.text[key] ?? key, values);
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value.tag);
}

export function formatScore(game: GamePresentation, score: number): string {
  return game.formatScore?.(score) ?? formatNumber(score);
}

function fill(text: string, values?: Values): string {
  return values ? text.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot)) : text;
}
