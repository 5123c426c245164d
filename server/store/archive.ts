import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import type { Logger } from 'pino';
import type { Leaderboard, Saved } from '../../shared/replay/api.ts';
import { encodeReplay } from '../../shared/replay/file.ts';
import { Recorder } from '../../shared/replay/recorder.ts';
import type { Recording } from '../../shared/room/services.ts';
import type { StateHash } from '../../shared/sim/hash.ts';
import type { Match } from '../../shared/sim/match.ts';
import { parseVariant } from './board-variant.ts';
import { type BoardQuery, readLeaderboard } from './boards.ts';
import { deleteJournaledMatch } from './journal-rows.ts';
import { matchRowOf } from './match-row.ts';
import { addMatch, nextSerial, rankOf, readReplay, type StoredMatch } from './matches.ts';
import { DEFAULT_RETENTION, prune, type Retention } from './retention.ts';
import { SaveQueue, type SaveQueueStatus } from './save-queue.ts';
import { Store, type StoreLocation } from './store.ts';
import type { Database, MatchRow } from './tables.ts';

export interface ArchiveOptions extends StoreLocation {
  readonly log: Logger;
  /** This version of Wingmates, which each replay names. */
  readonly release: string;
  readonly retention?: Retention;
}

export interface ArchiveReader {
  /** `presentVersion` is the version of the game's boards today. */
  leaderboard(query: BoardQuery, presentVersion: number): Promise<Leaderboard>;
  replay(id: string): Promise<Buffer | undefined>;
}

export interface ArchiveRecording {
  readonly recorder: Recorder;
  /** Call once the match is over. It is as the room's `Recording.save`. */
  save(options: Parameters<Recording['save']>[0] & Pick<StoredMatch, 'maySave'>): Promise<Saved>;
  /** Stops recording a match that will not be saved from here, and gives its deflated segments. */
  abandon(): Promise<Uint8Array[]>;
}

export interface OpenArchive extends ArchiveReader {
  readonly store: Store;
  /** Call before the match's first step. `hash` is for earlier rules that have their own. */
  record(match: Match, replayId?: string, hash?: StateHash): ArchiveRecording;
  /** Rejects if the database does not have it. */
  findSaved(replayId: string): Promise<Saved>;
  status(): SaveQueueStatus;
  /** Waits for as long as saves make progress. Resolves to the number of matches lost since opening, each logged. */
  close(): Promise<number>;
}

const SWEEP_EVERY_MS = 3_600_000;
/** With nothing left to save, a database that hangs must not hold up the exit. */
const DISCONNECT_MS = 500;
const deflate = promisify(deflateRaw);

/** Never throws: a database that cannot be used is logged, and tried again whenever it is needed. */
export function openArchive(options: ArchiveOptions): OpenArchive {
  const { log, release, retention = DEFAULT_RETENTION } = options;
  const store = Store.at(options, (err) => log.warn({ err }, 'The database failed. Opening it afresh.'));
  const queue = new SaveQueue(writeMatches, log);
  /** Matches on their way to the queue. */
  const encodings = new Set<Promise<unknown>>();
  let isClosing = false;

  async function writeMatches(matches: readonly StoredMatch[], onWritten: (index: number) => void): Promise<Saved[]> {
    const allowed = await Promise.all(matches.map(({ maySave }) => maySave?.() ?? true));
    return store.write(async (db) => {
      const results: Saved[] = [];
      const firstSerial = await nextSerial(db);
      for (const [index, match] of matches.entries()) {
        if (allowed[index]) {
          await addMatch(db, match, firstSerial + index);
          await deleteJournaledMatch(db, match.row.id);
        }
        results.push(await describeSaved(db, match.row));
        onWritten(index);
      }
      await prune(db, retention, Date.now());
      return results;
    });
  }

  async function findSaved(replayId: string): Promise<Saved> {
    const saved = await store.read(async (db) => {
      const row = await db.selectFrom('matches').selectAll().where('id', '=', replayId).executeTakeFirst();
      return row && describeSaved(db, row);
    });
    if (!saved) throw new Error('The match was not saved.');
    return saved;
  }

  async function sweep(): Promise<void> {
    try {
      while (!isClosing && (await store.write((db) => prune(db, retention, Date.now()))));
    } catch (err) {
      log.error({ err }, 'The database cannot be written. Matches go on, and wait to be saved until that is fixed.');
    }
  }

  function record(match: Match, replayId?: string, hash?: StateHash): ArchiveRecording {
    // Each segment is deflated on Node's thread pool as it fills, so a long match is held compressed. The copy lets
    // go of zlib's larger buffer. A failure is left for `save` to report.
    const segments: Promise<Uint8Array>[] = [];
    const recorder = new Recorder(
      match,
      (segment) => {
        const deflated = deflate(segment).then((bytes) => new Uint8Array(bytes));
        deflated.catch(() => {});
        segments.push(deflated);
      },
      hash,
    );

    async function encode(onBoards: boolean): Promise<StoredMatch> {
      const header = recorder.finish({ release, playedAt: new Date().toISOString() });
      const file = encodeReplay({ header, segments: await Promise.all(segments.splice(0)) });
      return { row: matchRowOf(header, match.rules, file.length, onBoards, replayId), file };
    }

    return {
      recorder,
      abandon() {
        recorder.detach();
        return Promise.all(segments.splice(0));
      },
      save({ onBoards, onLateSave, maySave }) {
        const encoding = encode(onBoards);
        const saving = encoding.then((stored) => queue.add({ ...stored, maySave }, onLateSave));
        const queued = encoding
          .catch((err: unknown) => queue.countLost({ game: match.rules.id }, err))
          .finally(() => encodings.delete(queued));
        encodings.add(queued);
        return saving;
      },
    };
  }

  void sweep();
  const timer = setInterval(sweep, SWEEP_EVERY_MS).unref();
  return {
    ...readerOf(store),
    store,
    record,
    findSaved,
    status: () => queue.status(),
    async close() {
      isClosing = true;
      clearInterval(timer);
      await Promise.all(encodings);
      await queue.close();
      await Promise.race([store.close(), sleep(DISCONNECT_MS, undefined, { ref: false })]);
      return queue.status().lost;
    },
  };
}

async function describeSaved(db: Database, row: MatchRow): Promise<Saved> {
  const { difficulty } = parseVariant(row.difficulty);
  return { replayId: row.id, rank: await rankOf(db, row), difficulty, players: row.players };
}

export function readerOf(store: Store): ArchiveReader {
  return {
    leaderboard: (query, presentVersion) => store.read((db) => readLeaderboard(db, query, presentVersion, Date.now())),
    replay: (id) => store.read((db) => readReplay(db, id)),
  };
}
