import { pageUrl } from './address.ts';

const SILENCE_MS = 6000;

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
