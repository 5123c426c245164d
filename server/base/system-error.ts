import { getSystemErrorMap } from 'node:util';

const DESCRIPTIONS = new Map<string, string>([
  ...getSystemErrorMap().values(),
  ['EEXIST', 'a file is in the way'],
  ['EISDIR', 'it is a folder'],
  ['ENOTFOUND', 'no such host'],
]);

/** Why something failed, with a system error's code put into words. */
export function reasonOf(error: unknown): string {
  const { code = '', message, cause } = error as NodeJS.ErrnoException;
  return DESCRIPTIONS.get(code) ?? (cause ? reasonOf(cause) : message.replace(/\.$/, ''));
}
