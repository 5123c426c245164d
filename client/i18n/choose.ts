import { settings } from '../platform/settings.ts';
import { ENGLISH, language, type Translation } from './index.ts';

const files = import.meta.glob<Translation>('./languages/*.json', { import: 'default' });
const loaders = new Map(Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.json$/g, ''), load]));

export const LANGUAGE_TAGS = [ENGLISH.tag, ...loaders.keys()];

/** The first preferred language that is available, by its exact tag or else as another variant of it. */
export function bestLanguage(preferred: readonly string[], tags: readonly string[] = LANGUAGE_TAGS): string {
  const base = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  for (const wanted of preferred) {
    const match = tags.find((tag) => tag === wanted) ?? tags.find((tag) => base(tag) === base(wanted));
    if (match) return match;
  }
  return ENGLISH.tag;
}

/** A language's name in that language. */
export function languageName(tag: string): string {
  return new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag;
}

/** Shows the page in the language that the settings, or else the browser, ask for. Rejects if it cannot be fetched. */
export async function applyLanguage(): Promise<void> {
  const wanted = (): string => bestLanguage([settings.language.value, ...navigator.languages]);
  const tag = wanted();
  const translation = (await loaders.get(tag)?.()) ?? ENGLISH;
  if (tag !== wanted()) return;
  language.value = { ...translation, tag };
  document.documentElement.lang = tag;
}
