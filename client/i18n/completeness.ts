import { english as page } from './en/index.ts';
import type { GameWithText, Translation } from './index.ts';

/** Every string that a language must have, in English. */
export function templateOf(games: readonly GameWithText[]): Translation {
  const sections: Record<string, Readonly<Record<string, string>>> = {};
  for (const { rules, text, sharedText } of games) {
    if (sharedText) sections[sharedText.id] = sharedText.text;
    const own = Object.entries(text).filter(([key, value]) => value !== sharedText?.text[key]);
    sections[rules.id] = Object.fromEntries(own);
  }
  return { page, games: sections };
}

function flatten({ page, games }: Translation): Map<string, unknown> {
  const sections = [['page', page], ...Object.entries(games ?? {}).map(([id, text]) => [`games.${id}`, text])] as const;
  return new Map(
    sections.flatMap(([section, text]) =>
      Object.entries(text ?? {}).map(([key, value]) => [`${section}: ${key}`, value]),
    ),
  );
}

function placeholdersOf(text: string): string {
  return [...new Set(text.match(/\{\w+\}/g))].sort().join(' ') || 'none';
}

/** One line for each missing or unused string, and each wrong placeholder. */
export function faultsOf(translation: Translation, english: Translation): string[] {
  const [given, wanted] = [flatten(translation), flatten(english)];
  const faults = [...given.keys()].filter((key) => !wanted.has(key)).map((key) => `${key} is not used`);
  for (const [key, original] of wanted as Map<string, string>) {
    const text = given.get(key);
    if (typeof text !== 'string' || !text.trim()) faults.push(`${key} is missing (${JSON.stringify(original)})`);
    else if (placeholdersOf(text) !== placeholdersOf(original))
      faults.push(`${key} must have the placeholders ${placeholdersOf(original)}`);
  }
  return faults;
}

export function allFaults(games: readonly GameWithText[]): string[] {
  const files = import.meta.glob<Translation>('./languages/*.json', { import: 'default', eager: true });
  return Object.entries(files).flatMap(([path, file]) =>
    faultsOf(file, templateOf(games)).map((fault) => `${path}: ${fault}`),
  );
}
