import { signal } from '@preact/signals';
import { english, type TextKey } from './en/index.ts';

export type { TextKey };
export type Values = Readonly<Record<string, string | number>>;

/** A game's text, in English. The files in `languages/` translate the same keys. */
export interface GameText {
  readonly title: string;
  /** One line, for the lobby's card. */
  readonly tagline: string;
  /** Two or three short sentences, for the "how to play" card. The controls are listed by themselves. */
  readonly howToPlay: string;
  /** What the score counts, as a column heading. */
  readonly scoreLabel: string;
  /**
   * Also `action.<id>`, `option.<key>`, `option.<key>.<value>`, and whatever the renderer writes. `{name}` is a placeholder.
   * `out` and `down` tell a player in that state why, and what they can do. `practice` says how a practice is won.
   */
  readonly [key: string]: string;
}

/** English text that several games include in their own. It is translated once, under its `id` among the games. */
export interface SharedText {
  readonly id: string;
  readonly text: Readonly<Record<string, string>>;
}

/** The part of a game's presentation that is needed to show its text and scores. */
export interface GameWithText {
  readonly rules: { readonly id: string };
  readonly text: GameText;
  readonly sharedText?: SharedText;
  /** For a score that is not a plain count. */
  formatScore?(score: number): string;
}

/** The shape of a file in `languages/`. */
export interface Translation {
  readonly page: Readonly<Record<string, string>>;
  readonly games: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export const ENGLISH = { tag: 'en', page: english, games: {} };

/** The current language. Components and effects that read a text update when it changes. */
export const language = signal<Translation & { readonly tag: string }>(ENGLISH);

export function t(key: TextKey, values?: Values): string {
  return fillPlaceholders(language.value.page[key] ?? english[key], values);
}

export function gameText(game: GameWithText, key: string, values?: Values): string {
  const { games } = language.value;
  const translated = games[game.rules.id]?.[key] ?? (game.sharedText && games[game.sharedText.id]?.[key]);
  return fillPlaceholders(translated ?? game.text[key] ?? key, values);
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value.tag);
}

/** A day in UTC, from any time in it. */
export function formatDay(time: number | string): string {
  return new Date(time).toLocaleDateString(language.value.tag, { dateStyle: 'medium', timeZone: 'UTC' });
}

export function formatScore(game: GameWithText, score: number): string {
  return game.formatScore?.(score) ?? formatNumber(score);
}

export function fillPlaceholders(text: string, values?: Values): string {
  return values ? text.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot)) : text;
}

/** Wraps a name in Unicode isolates, so that a right-to-left name cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
