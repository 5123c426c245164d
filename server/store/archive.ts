import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import type { Router } from 'express';
import type { Logger } from 'pino';
import { encodeReplay } from '../../shared/replay/file.ts';
import { Recorder } from '../../shared/replay/recorder.ts';
import type { Match } from '../../shared/sim/match.ts';
import type { Archive, Recording } from '../room/services.ts';
import { listingOf } from './listing.ts';
import { addMatch, rankOf } from './matches.ts';
import { DEFAULT_RETENTION, prune, type Retention } from './retention.ts';
import { archiveRouter } from './router.ts';
import { Store, type StoreLocation } from './store.ts';

export interface ArchiveOptions extends StoreLocation {
  readonly log: Logger;
  /** This version of Wingmates, which each replay names. */
  readonly release: string;
  readonly retention?: Retention;
}

export interface OpenArchive extends Archive {
  /** Serves `/api/leaderboard/:game` and `/api/replays/:id`. */
  readonly router: Router;
  /** Waits for the saves that have begun. */
  close(): Promise<void>;
}

type Saved = Awaited<ReturnType<Recording['save']>>;

const SWEEP_EVERY_MS = 3_600_000;
const deflate = promisify(deflateRaw);

/** Never throws: a database that cannot be used is logged, and tried again whenever it is needed. */
export function openArchive(options: ArchiveOptions): OpenArchive {
  const { log, release, retention = DEFAULT_RETENTION } = options;
  const store = Store.at(options, (err) => log.warn({ err }, 'The database failed. Opening it afresh.'));
  const pendingSaves = new Set<Promise<unknown>>();
  let isClosing = false;

  async function sweep(): Promise<void> {
    try {
      while (!isClosing && (await store.write((db) => prune(db, retention, Date.now()))));
    } catch (err) {
      log.error({ err }, 'The database cannot be written. Matches go on, and are not saved until that is mended.');
    }
  }

  function record(match: Match): Recording {
    // Each segment is deflated on Node's thread pool as it fills, so a long match is held compressed. The copy lets
    // go of zlib's larger buffer. A failure is left for `save` to report.
    const segments: Promise<Uint8Array>[] = [];
    const recorder = new Recorder(match, (segment) => {
      const deflated = deflate(segment).then((bytes) => new Uint8Array(bytes));
      deflated.catch(() => {});
      segments.push(deflated);
    });

    async function save(onBoards: boolean): Promise<Saved> {
      const header = recorder.finish({ release, playedAt: new Date().toISOString() });
      const file = encodeReplay({ header, segments: await Promise.all(segments.splice(0)) });
      const row = listingOf(header, match.mode, file.length, onBoards);
      return store.write(async (db) => {
        await addMatch(db, { row, file });
        await prune(db, retention, row.played_at);
        return { replayId: row.id, rank: await rankOf(db, row) };
      });
    }

    return {
      save({ onBoards }) {
        const saving = save(onBoards);
        const settled = saving
          .catch((err: unknown) => log.error({ err, game: match.mode.id }, 'A match could not be saved.'))
          .finally(() => pendingSaves.delete(settled));
        pendingSaves.add(settled);
        return saving;
      },
    };
  }

  void sweep();
  const timer = setInterval(sweep, SWEEP_EVERY_MS).unref();
  return {
    record,
    router: archiveRouter(store, log),
    async close() {
      isClosing = true;
      clearInterval(timer);
      await Promise.all(pendingSaves);
      await store.close();
    },
  };
}
