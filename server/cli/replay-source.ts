import { createReadStream, existsSync } from 'node:fs';
import { unescape as percentDecode } from 'node:querystring';
import { REPLAY_ID, replayPath } from '../../shared/replay/api.ts';
import { checkReplaySize } from '../../shared/replay/file.ts';
import { reasonOf } from '../base/system-error.ts';
import { readReplay } from '../store/matches.ts';
import type { StoreLocation } from '../store/store.ts';
import { CommandError, withDatabase } from './database.ts';

const DOWNLOAD_LIMIT_MS = 30_000;
const WEB_LINK = /^https?:\/\//i;
/** A link of ours, as an address bar shows it. */
const LINK_WITHOUT_SCHEME = /^[\w[][^?]*(\?(.*&)?replay=|\/api\/replays\/)/i;

/** The replay id in a link, a downloaded file's name or other text. */
export function replayIdIn(text: string): string | undefined {
  return text
    .toLowerCase()
    .split(/\W/)
    .findLast((word) => REPLAY_ID.test(word));
}

/** Reads a file, downloads what a link points to, or looks an id up in the database. */
export async function readReplayFrom(given: string, locate: () => StoreLocation): Promise<Uint8Array> {
  if (existsSync(given)) return readFile(given);
  const text = given.trim().replace(/^["'<]|["'>]$/g, '');
  if (!text) throw new CommandError('Name a replay file, a link or an id.');
  if (WEB_LINK.test(text)) return download(text);
  if (LINK_WITHOUT_SCHEME.test(text)) return download(`http://${text}`);
  const id = text.toLowerCase().replace(/^(\.?\/)?(\?replay=|api\/replays\/)/, '');
  if (!REPLAY_ID.test(id)) return readFile(text);
  const file = await withDatabase(locate(), { access: 'read' }, (store) => store.read((db) => readReplay(db, id)));
  if (!file) throw new CommandError(`That database has no replay ${id}. For another server's, give its link.`);
  return file;
}

function readFile(path: string): Promise<Uint8Array> {
  return readBounded(createReadStream(path)).catch((error: unknown) => {
    throw new CommandError(`${path} cannot be read: ${reasonOf(error)}.`);
  });
}

async function download(link: string): Promise<Uint8Array> {
  if (!URL.canParse(link)) throw new CommandError('That link is malformed.');
  const url = fileUrlOf(new URL(link));
  // `fetch` refuses a login in the address, and messages should not repeat it.
  const login = url.username && Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString('base64');
  url.username = url.password = '';
  console.log(`Source:   ${url}`);
  try {
    const response = await fetch(url, {
      headers: login ? { Authorization: `Basic ${login}` } : {},
      redirect: 'manual',
      signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS),
    });
    if (response.ok && response.body) return await readBounded(response.body);
    await response.body?.cancel();
    throw new Error(refusalOf(response));
  } catch (error) {
    throw new CommandError(`The replay cannot be fetched: ${reasonOf(error)}.`);
  }
}

/** A page link names its replay in the query, and may lack the slash after the page's folder. */
function fileUrlOf(link: URL): URL {
  const asked = link.searchParams.get('replay');
  if (asked === null) return link;
  const id = replayIdIn(asked);
  if (!id) throw new CommandError('That link is cut short or mistyped: a replay id has 32 hexadecimal digits.');
  const page = new URL(link);
  if (!/(\/|\.html)$/.test(page.pathname)) page.pathname += '/';
  return new URL(replayPath(id), page);
}

function refusalOf({ status, headers }: Response): string {
  if (status === 404) return 'the server has no such replay, which may have expired or been removed';
  if (status === 401) return 'the server asks for a login, which goes in the link as https://user:password@host/';
  const location = headers.get('location');
  if (location) return `the server redirects to ${encodeURI(location)}, so give that link if you trust it`;
  return `the server answered with status ${status}`;
}

/** Stops at the size limit, even if the source is endless. */
async function readBounded(source: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of source) {
    byteCount += chunk.length;
    checkReplaySize(byteCount);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
