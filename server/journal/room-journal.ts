import type { Logger } from 'pino';
import type { Saved } from '../../shared/replay/api.ts';
import type { Archive, LateSaveListener, Recording } from '../../shared/room/services.ts';
import type { Match } from '../../shared/sim/match.ts';
import type { ArchiveRecording, OpenArchive } from '../store/archive.ts';
import type { RoomChange, StoredJournal } from '../store/journal-rows.ts';
import { newReplayId } from '../store/match-row.ts';
import { MatchJournal } from './match-journal.ts';
import { salvage } from './salvage.ts';

/** Timers are all that changes in a room that nobody touches, so its snapshot serves for this many more writes. */
const SNAPSHOT_REUSES = 4;

/** What a journal needs from the room that it describes. */
export interface JournaledRoom {
  /** A short text that changes whenever the snapshot must, to agree with the input log. */
  outline(): string;
  /** JSON, or undefined if the room failed to give it. */
  snapshot(): string | undefined;
  /** Another process runs the room now. */
  abandon(): void;
}

export interface JournalWriter {
  /** Resolves once the room's journal has been written as it is now, or is known to belong to another process. */
  flush(room: RoomJournal): Promise<void>;
  writeSoon(room: RoomJournal): void;
}

/** A change that is being written. */
export interface PendingChange extends RoomChange {
  onWritten(): void;
  onFailed(): void;
}

/**
 * One room's journal. It is the room's archive too, because the two must agree: a match is saved only once the journal
 * says that it is over, and leaves the journal in the transaction that saves it.
 */
export class RoomJournal implements Archive {
  code = '';
  /** Gives the row's `attempts`, while a restored match has not yet shown that it can be played. */
  countAttempts: () => number = () => 0;
  /** Undefined once the room has closed. */
  private room: JournaledRoom | undefined;
  private readonly matches = new Map<string, MatchJournal>();
  private readonly saves = new Map<string, Promise<Saved>>();
  /** The matches that the journal in the database shows as over. */
  private readonly endedMatches = new WeakSet<MatchJournal>();
  private readonly droppedIds = new Set<string>();
  private readonly simulations = new Set<Promise<unknown>>();
  private written: { snapshot: string; attempts: number } | undefined;
  private storedAttempts = 0;
  private latest = { snapshot: '', outline: '', reusesLeft: 0 };

  constructor(
    private readonly archive: OpenArchive,
    private readonly writer: JournalWriter,
    private readonly log: Logger,
  ) {}

  get runningMatch(): MatchJournal | undefined {
    return [...this.matches.values()].find(({ isRunning }) => isRunning);
  }

  get unsavedCount(): number {
    return this.matches.size;
  }

  /** Takes over what an earlier process wrote. */
  load({ code, snapshot, attempts, matches }: StoredJournal): void {
    this.code = code;
    this.written = { snapshot, attempts };
    this.latest.snapshot = snapshot;
    this.storedAttempts = attempts;
    for (const match of matches) this.matches.set(match.id, MatchJournal.of(match));
  }

  attach(code: string, room: JournaledRoom): void {
    this.code = code;
    this.room = room;
  }

  record(match: Match): Recording {
    const journal = new MatchJournal(newReplayId());
    const recording = this.archive.record(match, journal.id);
    journal.follow(recording);
    // One that is still running belongs to a start that threw.
    const stale = this.runningMatch;
    if (stale) this.drop(stale.id);
    this.matches.set(journal.id, journal);
    return this.recordingOf(journal, recording);
  }

  /** What the room holds of a match that is recorded. */
  recordingOf(journal: MatchJournal, recording: ArchiveRecording): Recording {
    return {
      replayId: journal.id,
      setOnBoards: (onBoards: boolean): void => {
        journal.onBoards = onBoards;
      },
      save: ({ onBoards, onLateSave }): Promise<Saved> => {
        journal.onBoards = onBoards;
        journal.isRunning = false;
        const saving = this.save(journal, recording, onLateSave);
        this.saves.set(journal.id, saving);
        return saving;
      },
    };
  }

  recover(replayId: string, onLateSave?: LateSaveListener): Promise<Saved> {
    const journal = this.matches.get(replayId);
    if (!journal) return this.archive.findSaved(replayId);
    const saving = this.saves.get(replayId) ?? this.saveFromLog(journal, onLateSave);
    this.saves.set(replayId, saving);
    return saving;
  }

  /** Saves every match but the one that goes on. Resolves once they have been simulated. */
  async recoverAll(exceptId?: string): Promise<void> {
    for (const id of this.matches.keys()) if (id !== exceptId) this.recover(id).catch(() => {});
    await Promise.allSettled(this.simulations);
  }

  /** The journal goes as soon as its matches are saved. */
  close(): void {
    this.room = undefined;
    this.countAttempts = (): number => 0;
    void this.recoverAll();
    this.writer.writeSoon(this);
  }

  /** Call after a change that players would miss if it were lost. */
  touch(): void {
    this.latest.reusesLeft = 0;
    this.writer.writeSoon(this);
  }

  /** The database has been replaced by one that may lack this room. */
  markUnwritten(): void {
    this.written = undefined;
  }

  abandon(): void {
    this.room?.abandon();
  }

  /** All that has changed since the last write, at one moment between two ticks. */
  capture(): PendingChange {
    const { code, written } = this;
    const snapshot = this.takeSnapshot();
    const attempts = this.simulations.size > 0 ? this.storedAttempts : this.countAttempts();
    const journals = [...this.matches.values()];
    const ended = journals.filter(({ isRunning }) => !isRunning);
    const changes = journals.map((journal) => ({ journal, change: journal.capture() }));
    const droppedMatchIds = [...this.droppedIds];
    return {
      code,
      snapshot,
      attempts,
      droppedMatchIds,
      isNew: !written,
      isRowChanged: snapshot !== written?.snapshot || attempts !== written.attempts,
      isDeleted: !this.room && journals.length === 0,
      matches: changes.flatMap(({ change: { id, details } }) => (details ? [{ id, details }] : [])),
      chunks: changes.flatMap(({ change }) => change.chunks),
      onWritten: (): void => {
        this.written = { snapshot, attempts };
        for (const { journal, change } of changes) journal.markWritten(change);
        for (const journal of ended) this.endedMatches.add(journal);
        for (const id of droppedMatchIds) this.droppedIds.delete(id);
      },
      onFailed: (): void => {
        for (const journal of ended) journal.forgetLog();
      },
    };
  }

  private takeSnapshot(): string {
    const { room, latest } = this;
    if (!room) return '';
    const outline = room.outline();
    if (outline === latest.outline && latest.reusesLeft-- > 0) return latest.snapshot;
    this.latest = { snapshot: room.snapshot() ?? latest.snapshot, outline, reusesLeft: SNAPSHOT_REUSES };
    return this.latest.snapshot;
  }

  private async saveFromLog(journal: MatchJournal, onLateSave: LateSaveListener | undefined): Promise<Saved> {
    const { id, setup } = journal;
    journal.isRunning = false;
    const simulation = journal.openLog().then((openLog) => {
      if (!setup) throw new Error('Its setup cannot be read.');
      if (openLog().next().done) throw new Error('Its input log is empty.');
      return salvage(setup, openLog, (match, hash) => this.archive.record(match, id, hash));
    });
    this.simulations.add(simulation);
    const recording = await simulation.catch((err: unknown) => {
      this.log.error({ err, game: setup?.game }, 'a match could not be recovered from its journal');
    });
    this.simulations.delete(simulation);
    if (recording) return this.save(journal, recording, onLateSave);
    this.drop(id);
    // A stopping process may have saved it while this one was reading its log.
    return this.archive.findSaved(id);
  }

  private async save(
    journal: MatchJournal,
    recording: ArchiveRecording,
    onLateSave: LateSaveListener | undefined,
  ): Promise<Saved> {
    const forget = (saved: Saved): Saved => {
      this.drop(journal.id);
      return saved;
    };
    const maySave = async (): Promise<boolean> => {
      if (!this.endedMatches.has(journal)) await this.writer.flush(this);
      return this.endedMatches.has(journal);
    };
    const confirmLate = (saved: Saved): void => {
      forget(saved);
      onLateSave?.(saved);
    };
    const { onBoards } = journal;
    return forget(await recording.save({ onBoards, maySave, onLateSave: confirmLate }));
  }

  private drop(replayId: string): void {
    this.matches.delete(replayId);
    this.saves.delete(replayId);
    this.droppedIds.add(replayId);
    this.touch();
  }
}
