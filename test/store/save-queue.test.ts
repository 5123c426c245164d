import { pino } from 'pino';
import { expect, test } from 'vitest';
import { addMatch } from '../../server/store/matches.ts';
import { MAX_WAITING_BYTES, MAX_WAITING_MATCHES, SaveQueue } from '../../server/store/save-queue.ts';
import { newEmbedded, openStore, storedMatch } from './support.ts';

const log = pino({ level: 'silent' });

async function openQueue(afterCommit = () => {}) {
  const store = openStore(await newEmbedded());
  const write = (matches) =>
    store.write(async (db) => {
      for (const match of matches) await addMatch(db, match);
      return matches.map(({ row }) => ({ replayId: row.id }));
    });
  const queue = new SaveQueue((matches) => write(matches).finally(afterCommit), log);
  const usedBytes = async () => (await store.read((db) => db.selectFrom('usage').selectAll().execute()))[0].bytes;
  return { queue, usedBytes };
}

test('a commit whose answer is lost is repeated without storing the match twice', async () => {
  let commits = 0;
  const { queue, usedBytes } = await openQueue(() => {
    if (++commits === 1) throw new Error('The connection was lost.');
  });
  await expect(queue.add(storedMatch({ bytes: 1000 }))).rejects.toThrow('lost');
  await queue.close();
  expect([commits, await usedBytes(), queue.status()]).toEqual([2, 1000, { waiting: 0, retries: 1, lost: 0 }]);
});

test('a match that the database always refuses does not block the others', async () => {
  const { queue, usedBytes } = await openQueue();
  for (const score of [1, null, 2, 3]) queue.add(storedMatch({ score, bytes: 1000 })).catch(() => {});
  await expect.poll(usedBytes, { timeout: 30_000 }).toBe(3000);
  expect(queue.status().waiting).toBe(1);
});

test.each([
  [MAX_WAITING_MATCHES, 1],
  [8, MAX_WAITING_BYTES / 8],
])('the queue holds %i matches of %i bytes, and the next is lost', async (count, bytes) => {
  const queue = new SaveQueue(() => new Promise(() => {}), log);
  const match = { ...storedMatch(), file: new Uint8Array(bytes) };
  for (let index = 0; index < count; index++) void queue.add(match);
  await expect(queue.add(match)).rejects.toThrow('Too many');
  expect(queue.status()).toEqual({ waiting: count, retries: 0, lost: 1 });
});
