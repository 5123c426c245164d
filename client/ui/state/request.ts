import { pageUrl } from './address.ts';

const SILENCE_MS = 6000;
/** Longer than the server waits for its database, so that a change is not reported as failed and then made. */
const POST_SILENCE_MS = 25_000;

export interface Answer {
  readonly ok: boolean;
  readonly status: number;
  readonly body: Blob;
}

/** Fetches a path on this server. Rejects once nothing has come for `silenceMs`, so a slow download still finishes. */
export async function request(path: string, silenceMs = SILENCE_MS, init?: RequestInit): Promise<Answer> {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitFor = <T>(step: Promise<T>): Promise<T> => {
    timer = setTimeout(() => controller.abort(), silenceMs);
    return step.finally(() => clearTimeout(timer));
  };
  const { ok, status, body } = await waitFor(fetch(pageUrl + path, { ...init, signal: controller.signal }));
  const reader = body?.getReader();
  const chunks: BlobPart[] = [];
  while (reader) {
    const { value } = await waitFor(reader.read());
    if (!value) break;
    chunks.push(value);
  }
  return { ok, status, body: new Blob(chunks) };
}

/** Resolves to nothing if the request fails in any way. */
export async function requestJson<T>(path: string, silenceMs?: number): Promise<T | undefined> {
  try {
    const { ok, body } = await request(path, silenceMs, { cache: 'no-store' });
    return ok ? JSON.parse(await body.text()) : undefined;
  } catch {
    return undefined;
  }
}

/** Resolves to the answer, or to the name of the problem. */
export async function postJson<T extends object>(path: string, sent: object): Promise<T | string> {
  try {
    const { ok, body } = await request(path, POST_SILENCE_MS, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'X-Requested-With': 'wingmates' },
      body: JSON.stringify(sent),
    });
    const answer = JSON.parse(await body.text());
    return ok ? answer : String(answer.error);
  } catch {
    return 'unreachable';
  }
}
