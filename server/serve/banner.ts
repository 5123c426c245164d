import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { VERSION } from '../base/package.ts';
import type { Config } from '../settings/config.ts';
import { isLocalOnly } from './lan.ts';

/** The start-up message: the addresses, whether a password is set, and a QR code of the address for friends. */
export function banner(
  url: string,
  lanUrls: readonly string[],
  { createPassword, settingsFiles }: Pick<Config, 'createPassword' | 'settingsFiles'>,
): string {
  const friendUrls = lanUrls.filter((lanUrl) => !isLocalOnly(lanUrl));
  const lines = [
    `Wingmates ${VERSION} is running. Ctrl+C stops it.`,
    '',
    `On this machine:  ${url}`,
    ...friendUrls.map((friendUrl) => `For your friends: ${friendUrl}`),
    ...(friendUrls[0] ? [] : ['For your friends: no address is known. Set PUBLIC_URL to one that they can reach.']),
    `Creating a room:  ${createPassword ? 'needs the password' : 'open to all, since CREATE_PASSWORD is not set'}`,
    ...settingsFiles.map((file) => `Settings from:    ${file}`),
  ];
  if (friendUrls[0]) lines.push('', ...qrRows(friendUrls[0]));
  return `\n${lines.map((line) => line && `  ${line}`).join('\n')}\n`;
}

/** The colours are set because the QR code would come out inverted in a terminal with a light background. */
function qrRows(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return process.stderr.isTTY ? rows.map((row) => styleText(['whiteBright', 'bgBlack'], row)) : rows;
}
