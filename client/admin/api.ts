import { signal } from '@preact/signals';
import { type AdminProblem, TOKEN_HEADER } from '../../shared/protocol/admin.ts';
import { storedText } from '../platform/settings.ts';
import { adminEnglish } from './text/en.ts';
import { formatDuration, text } from './text/index.ts';

/** The game's own address. It leaves out a login, with which `fetch` refuses an address. */
export const gameUrl: string = location.origin + location.pathname.replace(/[^/]*$/, '');

/** Longer than the server waits for its database. */
const ANSWER_MS = 25_000;

/** Empty unless signed in. It lasts through a reload, and goes when the tab closes. */
export const token = storedText('adminToken', 'sessionStorage');
/** Why the last try to sign in failed, or why the server ended the visit. */
export const signInFailure = signal<Failure | undefined>(undefined);

export class Failure extends Error {
  constructor(
    readonly problem: AdminProblem,
    private readonly retryAfterSeconds = 0,
  ) {
    super(problem);
  }

  static of(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure('serverUnavailable');
  }

  get explanation(): string {
    return text(`problem.${this.problem}`, { time: formatDuration(this.retryAfterSeconds) });
  }
}

export async function signIn(typed: string): Promise<void> {
  const tried = typed.trim();
  signInFailure.value = undefined;
  try {
    // No token has other characters, and a header could not carry them.
    if (!/^[!-~]+$/.test(tried)) throw new Failure('tokenWrong');
    await call('GET', 'rooms', undefined, tried);
    token.value = tried;
  } catch (error) {
    signInFailure.value = Failure.of(error);
  }
}

export function signOut(): void {
  token.value = '';
}

export async function call<T>(method: string, path: string, sent?: object, usedToken = token.value): Promise<T> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), ANSWER_MS);
  try {
    const response = await adminRequest(
      path,
      { method, body: JSON.stringify(sent), signal: controller.signal },
      usedToken,
    );
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/** Rejects unless the answer is a success. It waits for as long as that takes. */
export async function adminRequest(path: string, init?: RequestInit, usedToken = token.value): Promise<Response> {
  const headers = { [TOKEN_HEADER]: usedToken, 'Content-Type': 'application/json' };
  const response = await fetch(`${gameUrl}api/admin/${path}`, { ...init, headers, cache: 'no-store' });
  if (response.ok) return response;
  const { error, retryAfterSeconds } = await response.json();
  const failure = new Failure(`problem.${error}` in adminEnglish ? error : 'serverUnavailable', retryAfterSeconds);
  if (failure.problem === 'tokenWrong' || failure.problem === 'adminClosed') {
    signInFailure.value = failure;
    signOut();
  }
  throw failure;
}
