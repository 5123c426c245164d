import { renderUnicodeCompact } from 'uqr';
import { VERSION } from './package.ts';

/** What the host reads in the terminal: where to play, and a QR code of the address for friends. */
export function banner(url: string, lanUrls: readonly string[]): string {
  const lines = [
    `Wingmates ${VERSION} is running. Ctrl+C stops it.`,
    '',
    `On this machine:  ${url}`,
    ...lanUrls.map((lanUrl) => `For your friends: ${lanUrl}`),
  ];
  if (lanUrls[0]) lines.push('', ...renderUnicodeCompact(lanUrls[0], { border: 2 }).split('\n'));
  return `\n${lines.map((line) => line && `  ${line}`).join('\n')}\n`;
}
