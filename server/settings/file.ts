import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { StartError } from '../base/start-error.ts';

/** A name and its value, as the host wrote them. */
export interface Assignment {
  readonly name: string;
  readonly value: string;
  /** For messages, such as `/srv/game/.env, line 3`. */
  readonly place: string;
}

/**
 * dotenv cuts `pass#word` at the `#`, and turns the `\n` of `"C:\new"` into a line break. Both are hidden from it behind
 * noncharacters, which no text holds.
 */
const [HASH, BACKSLASH] = ['\uFDD0', '\uFDD1'];

/** The assignments of a `.env` file, in order. Throws a `StartError` for a line that it cannot read for certain. */
export function readSettingsFile(file: string): Assignment[] {
  return readText(file)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => readLine(line.trim(), `${file}, line ${index + 1}`) ?? []);
}

function readText(file: string): string {
  try {
    return legacyHookDecode(readFileSync(file));
  } catch (error) {
    throw new StartError(`The settings in ${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** One line at a time, since dotenv skips in silence what it does not understand. */
function readLine(line: string, place: string): Assignment | undefined {
  const refuse = (advice: string): never => {
    throw new StartError(`${place} cannot be read. ${advice}`);
  };
  const isComment = line === '' || line.startsWith('#');
  if (line.includes('\0') || (!isComment && line.includes('\uFFFD'))) refuse('Save the file as UTF-8.');
  if (isComment) return undefined;

  const masked = line.replace(/(?<=\S)#/g, HASH).replaceAll('\\', BACKSLASH);
  const [name, value] = Object.entries(parse(masked))[0] ?? refuse('Write it as NAME=value, or start it with #.');
  const written = /[=:]\s*(.*)/.exec(masked)?.[1] ?? '';
  if (/^['"]/.test(written)) {
    if (!written.startsWith(written.charAt(0) + value + written.charAt(0))) {
      refuse(`The value of ${name} must end in the quote that it starts with.`);
    }
  } else if (/PASSWORD|TOKEN/i.test(name) && /^[^#]*#\S/.test(written)) {
    refuse(`The # may be part of ${name} or start a comment. Put the value in single quotes.`);
  } else if (/\s[A-Z][A-Z_]{3,}=/.test(value)) {
    refuse('Give each setting a line of its own.');
  }
  return { name, value: value.replaceAll(HASH, '#').replaceAll(BACKSLASH, '\\'), place };
}
