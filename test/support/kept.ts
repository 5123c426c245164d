import { compatibility } from '../../shared/games/compatibility.ts';
import { BY_LINK } from '../../shared/protocol/kept.ts';
import type { KeptRequest } from '../../shared/protocol/kept-requests.ts';
import { enter, type Headers } from '../hosting/support.ts';

export async function post(url: string, body: object, headers: Headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return response.json();
}

/** Asks as the member whose key this is. */
export function askKept(url: string, code: string, key: string, request: KeptRequest, extra = {}, headers?: Headers) {
  return post(`${url}api/kept/rooms/${code}`, { compatibility, name: '', key, request, ...extra }, headers);
}

/** The name is also the key. */
export function enterByLink(url: string, link: string, name: string, headers: Headers = {}) {
  return enter(url, BY_LINK, headers, { name, key: name, link });
}
