import * as z from 'zod/mini';
import { type RecordedSetup, setupSchema } from '../../shared/replay/header.ts';
import { type InputLog, readChunks, readInputLog } from '../../shared/replay/input-log.ts';
import type { ArchiveRecording } from '../store/archive.ts';
import type { ChunkRow, StoredJournal } from '../store/journal-rows.ts';

const detailsSchema = z.object({ setup: setupSchema, onBoards: z.boolean(), isRunning: z.boolean() });

export interface MatchChange {
  readonly id: string;
  /** Undefined if they have not changed. */
  readonly details: string | undefined;
  readonly chunks: readonly ChunkRow[];
}

/** One match's part of a journal: its setup and its input log, from its start until it is saved. */
export class MatchJournal {
  /** Undefined if the stored details cannot be read. */
  setup: RecordedSetup | undefined;
  onBoards = false;
  isRunning = true;
  private recording: ArchiveRecording | undefined;
  /** The log that an earlier process wrote, until the match has been resumed. */
  private storedChunks: readonly Uint8Array[] | undefined;
  private unwritten: ChunkRow[] = [];
  private chunkCount = 0;
  private writtenDetails = '';

  constructor(readonly id: string) {}

  static of({ id, details, chunks }: StoredJournal['matches'][number]): MatchJournal {
    const match = new MatchJournal(id);
    Object.assign(match, readDetails(details) ?? { isRunning: false });
    match.storedChunks = chunks;
    match.chunkCount = chunks.length;
    return match;
  }

  /** Journals whatever the recording gains from now on. */
  follow(recording: ArchiveRecording): void {
    recording.recorder.takeChunks();
    this.recording = recording;
    this.setup = recording.recorder.setup;
    this.storedChunks = undefined;
  }

  /** Ends the recording, if there is one, and returns a function that reads the log from its start. */
  async openLog(): Promise<() => InputLog> {
    const { storedChunks } = this;
    if (storedChunks) return () => readChunks(storedChunks);
    const segments = (await this.recording?.abandon()) ?? [];
    return () => readInputLog(segments);
  }

  capture(): MatchChange {
    const { id, setup, onBoards, isRunning, unwritten } = this;
    for (const bytes of this.recording?.recorder.takeChunks() ?? []) {
      unwritten.push({ id, position: this.chunkCount++, bytes });
    }
    const details = JSON.stringify({ setup, onBoards, isRunning });
    return { id, details: details === this.writtenDetails ? undefined : details, chunks: [...unwritten] };
  }

  markWritten({ details, chunks }: MatchChange): void {
    this.writtenDetails = details ?? this.writtenDetails;
    this.unwritten.splice(0, chunks.length);
  }

  /** While the database fails, only the queue of saves holds finished matches, since it has a limit. */
  forgetLog(): void {
    this.recording = undefined;
    this.unwritten = [];
  }
}

function readDetails(json: string): z.infer<typeof detailsSchema> | undefined {
  try {
    return detailsSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
