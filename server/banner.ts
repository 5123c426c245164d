import { styleText } from 'node:util';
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
  if (lanUrls[0]) lines.push('', ...qrRows(lanUrls[0]));
  return `\n${lines.map((line) => line && `  ${line}`).join('\n')}\n`;
}

/** The blocks are the code's light squares, so the colours are set: in a light terminal it would be a negative. */
function qrRows(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return process.stderr.isTTY ? rows.map((row) => styleText(['whiteBright', 'bgBlack'], row)) : rows;
}
