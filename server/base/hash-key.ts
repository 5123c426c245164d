import { createHash } from 'node:crypto';

/** What the server keeps in place of a browser's key. A key is random, so the hash needs no salt. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}
