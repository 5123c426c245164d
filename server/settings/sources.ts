import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { PACKAGE_ROOT } from '../base/package.ts';
import { StartError } from '../base/start-error.ts';
import { type Assignment, readSettingsFile } from './file.ts';

export type Environment = Record<string, string | undefined>;

/** A setting's text, and the folder from which a relative path in it starts. */
export interface SettingValue {
  readonly text: string;
  readonly folder: string;
}

export interface GatheredSettings {
  readonly given: ReadonlyMap<string, SettingValue>;
  /** One for each name that was ignored. */
  readonly warnings: readonly string[];
}

/** Notepad adds the `.txt`, and Explorer hides it. */
const FILE_NAMES = ['.env', '.env.txt'];
/** Scripts use these in lower case for their own ends. */
const GENERIC = ['HOST', 'PORT'];
/** In the environment, a name that resembles one of these is another program's, as `CLIENT_ID` is. */
const COMMON = /^(HOST|PORT|LOG_LEVEL|PUBLIC_.*|.*_(DIR|URL))$/;
/** Docker Compose reads the same file. */
const FOR_COMPOSE = /^(COMPOSE|DOCKER)_/;
/** Likely wrong names for CREATE_PASSWORD. Ignoring one would leave the server open to all. */
const PASSWORD_GUESS = /^(CREATE|CREATION|CREATEROOM|ROOM|WINGMATES)(PASS(WORD|WD|PHRASE)?|PWD?)$/;

/**
 * Finds each setting in the environment, or else in a `.env` file. Case does not matter, and an empty value is none.
 * Throws a `StartError` for a name that looks like a mistyped setting.
 */
export function gatherSettings(names: readonly string[], env: Environment, files: readonly string[]): GatheredSettings {
  const given = new Map<string, SettingValue>();
  const unknowns: { assignment: Assignment; meant: string | undefined }[] = [];
  const warnings: string[] = [];
  const take = ({ name, value }: Assignment, folder: string): void => {
    const text = unquote(value);
    if (text && !given.has(name.toUpperCase())) given.set(name.toUpperCase(), { text, folder });
  };

  const ownNames = names.filter((name) => !COMMON.test(name));
  for (const assignment of assignmentsOf(env)) {
    const { name } = assignment;
    const upper = name.toUpperCase();
    if (!names.includes(upper)) {
      const meant = resembled(name, ownNames);
      if (meant) unknowns.push({ assignment, meant });
    } else if (name !== upper && GENERIC.includes(upper)) {
      if (!given.has(upper)) warnings.push(`${name} in the environment is ignored. The setting is ${upper}.`);
    } else take(assignment, process.cwd());
  }
  for (const file of files) {
    // The last line wins, so that a setting can be changed by adding one.
    for (const assignment of readSettingsFile(file).reverse()) {
      const { name } = assignment;
      if (names.includes(name.toUpperCase())) take(assignment, dirname(file));
      else if (!FOR_COMPOSE.test(name)) {
        // Here a bare PASSWORD can only mean this program's.
        unknowns.push({ assignment, meant: resembled(name, names) ?? resembled(`WINGMATES${name}`, ownNames) });
      }
    }
  }

  const errors: string[] = [];
  for (const { assignment, meant } of unknowns) {
    const fact = `${assignment.name} (${assignment.place}) is not a setting`;
    if (meant && !given.has(meant) && assignment.value) errors.push(`${fact}. Did you mean ${meant}?`);
    else warnings.push(`${fact}, and is ignored.`);
  }
  if (errors.length > 0) throw new StartError(errors.join('\n'));
  return { given, warnings };
}

/** The working folder's files, and then a clone's own, for a service that starts in another folder. */
export function settingsFiles({ SETTINGS_FILE }: Environment, folders = [process.cwd(), PACKAGE_ROOT]): string[] {
  const chosen = unquote(SETTINGS_FILE ?? '');
  if (chosen) return chosen.toLowerCase() === 'none' ? [] : [resolve(chosen)];
  const candidates = [...new Set(folders)].flatMap((folder) => FILE_NAMES.map((name) => join(folder, name)));
  // A folder named .env is Python's.
  return candidates.filter((file) => statSync(file, { throwIfNoEntry: false })?.isDirectory() === false);
}

/** The environment for a server that must not take these settings from the host, nor any from a file. */
export function withSettings(env: Environment, settings: Record<string, string>): Environment {
  const others = Object.entries(env).filter(([name]) => !resembled(name, Object.keys(settings)));
  return { ...Object.fromEntries(others), ...settings, SETTINGS_FILE: 'none' };
}

/** Names in upper case come first, so that they win. */
function assignmentsOf(env: Environment): Assignment[] {
  const isUpper = ({ name }: Assignment): number => Number(name === name.toUpperCase());
  return Object.entries(env)
    .flatMap(([name, value]) => (value?.trim() ? { name: name.trim(), value, place: 'in the environment' } : []))
    .sort((a, b) => isUpper(b) - isUpper(a));
}

/** `docker run --env-file` and Windows' `set` leave quotes on a value, and some editors curl them. */
function unquote(value: string): string {
  return value
    .trim()
    .replace(/^(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’)$/s, '$1$2$3$4')
    .trim();
}

/** The setting that `name` is probably a typo of. */
function resembled(name: string, names: readonly string[]): string | undefined {
  // npm passes on a flag that it does not know, as in `npm start --create-password=x`, under this prefix.
  const letters = name.toUpperCase().replace(/^NPM_CONFIG_|[^A-Z\d]/g, '');
  if (PASSWORD_GUESS.test(letters)) return names.find((setting) => setting === 'CREATE_PASSWORD');
  return names.find((setting) => {
    const wanted = setting.replaceAll('_', '');
    const typos = Math.min(2, Math.floor(wanted.length / 5));
    return distance(letters.replace(/^WINGMATES/, ''), wanted) <= typos;
  });
}
