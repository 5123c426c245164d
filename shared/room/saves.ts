import type { RoomState } from '../protocol/room-state.ts';
import type { Saved } from '../replay/api.ts';
import type { Archive, LateSaveListener } from './services.ts';
import type { Tally } from './tally.ts';

interface EndedMatch {
  readonly replayId: string;
  readonly resultNumber: number;
  readonly cupRound: number | undefined;
}

type Save = (onLateSave: LateSaveListener) => Promise<Saved>;

/** Tells the players which matches are saved. A save may end during a later match, or after a restart. */
export class Saves {
  static readonly unsaved = ['settled'];
  /** Settles once every match so far has been saved, or has failed to be. */
  settled: Promise<unknown> = Promise.resolve();
  /** By replay id, with the number of each one's result in the tally. */
  private readonly unconfirmed = new Map<string, number>();
  /** The matches that `saveResult` and `interruption` are about. */
  private resultId = '';
  private interruptedId = '';
  /** The round of the present cup that each match was. */
  private readonly cupRounds = new Map<string, number>();

  constructor(
    private readonly state: RoomState,
    private readonly archive: Archive,
    private readonly tally: Tally,
  ) {}

  /** Follows the save of a match that has just ended. */
  follow({ replayId, resultNumber, cupRound }: EndedMatch, save: Save): void {
    this.unconfirmed.set(replayId, resultNumber);
    this.resultId = replayId;
    this.state.saveResult.status = 'saving';
    if (cupRound !== undefined) this.cupRounds.set(replayId, cupRound);
    this.track(replayId, save);
  }

  /** Saves a match that cannot go on, as far as it got. It has a result already if the error came as it ended. */
  salvage(replayId: string, game: string): void {
    this.interruptedId = replayId;
    this.unconfirmed.set(replayId, this.unconfirmed.get(replayId) ?? this.tally.addInterrupted(game));
    this.recover(replayId);
  }

  /** After a restart, completes the saves that were under way. */
  resume(): void {
    for (const replayId of this.unconfirmed.keys()) this.recover(replayId);
  }

  forgetCup(): void {
    this.cupRounds.clear();
  }

  private recover(replayId: string): void {
    this.track(replayId, (onLateSave) => this.archive.recover(replayId, onLateSave));
  }

  /** The archive logs the cause of a failure. */
  private track(replayId: string, save: Save): void {
    const confirm = (saved: Saved): void => this.confirm(replayId, saved);
    const saving = save(confirm).then(confirm, () => {
      if (this.isShown(replayId)) this.state.saveResult.status = 'failed';
    });
    this.settled = Promise.all([this.settled, saving]).then(() => undefined);
  }

  private confirm(replayId: string, saved: Saved): void {
    const { state } = this;
    const cupRound = this.cupRounds.get(replayId);
    const resultNumber = this.unconfirmed.get(replayId);
    this.unconfirmed.delete(replayId);
    if (resultNumber !== undefined) this.tally.noteReplay(resultNumber, saved.replayId);
    if (this.isShown(replayId)) state.saveResult.assign({ status: 'saved', ...saved });
    if (cupRound !== undefined) state.cupReplays[cupRound] = saved.replayId;
    if (replayId === this.interruptedId && state.interruption) state.interruptedReplayId = saved.replayId;
  }

  private isShown(replayId: string): boolean {
    return replayId === this.resultId && this.state.saveResult.status !== 'none';
  }
}
