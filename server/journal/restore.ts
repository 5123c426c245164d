import type { Logger } from 'pino';
import { findRules } from '../../shared/games/registry.ts';
import type { Interruption } from '../../shared/protocol/room-state.ts';
import { LogPlayer, matchSetupOf } from '../../shared/replay/log-player.ts';
import type { RoomLogic } from '../../shared/room/room-logic.ts';
import type { RoomSnapshot } from '../../shared/room/snapshot/room.ts';
import { Match } from '../../shared/sim/match.ts';
import type { OpenArchive } from '../store/archive.ts';
import type { StoredJournal } from '../store/journal-rows.ts';
import type { RoomJournal } from './room-journal.ts';
import { runInSlices } from './slices.ts';

/** Each time that bringing a room back kills the process, the next one does less. This is the last attempt at each. */
export const LAST_ATTEMPT = { resume: 4, salvage: 5, reopen: 6 } as const;

export interface RoomToRestore extends StoredJournal {
  /** By the clock, its pages have stopped trying to return. */
  readonly isLate: boolean;
}

export interface RestoreParts {
  readonly logic: RoomLogic;
  readonly journal: RoomJournal;
  readonly archive: OpenArchive;
  readonly log: Logger;
}

/** Makes a new room what its journal describes. Throws if the snapshot cannot be used. */
export async function restoreRoom(stored: RoomToRestore, parts: RestoreParts): Promise<void> {
  const { logic, journal } = parts;
  journal.load(stored);
  const interruption = await rebuild(stored, parts);
  logic.awaitReturn({ interruption, isLate: stored.isLate });
  const { live, replayId } = logic.sequencer;
  if (live && !interruption) countAttemptsUntilPlayed(stored.attempts, parts);
  await journal.recoverAll(live && replayId);
}

/** Says why the running match cannot go on, if there was one and it cannot. */
async function rebuild(stored: StoredJournal, parts: RestoreParts): Promise<Interruption> {
  const { logic, journal, archive, log } = parts;
  const snapshot = JSON.parse(stored.snapshot) as RoomSnapshot;
  const restoreWithout = (interruption: Interruption): Interruption => {
    logic.restore(snapshot);
    return logic.state.phase === 'match' ? interruption : '';
  };
  const running = journal.runningMatch;
  if (!running?.setup || snapshot.state.phase !== 'match') return restoreWithout('damaged');
  if (stored.attempts > LAST_ATTEMPT.resume) return restoreWithout('error');
  const { setup } = running;
  const rules = findRules(setup.game);
  // The page predicts and draws by today's rules alone.
  if (rules?.rulesVersion !== setup.rulesVersion) return restoreWithout('upgrade');

  let isRestored = false;
  try {
    const match = new Match(rules, matchSetupOf(setup));
    const recording = archive.record(match, running.id);
    logic.restore(snapshot, { match, recording: journal.recordingOf(running, recording) });
    isRestored = true;
    const player = new LogPlayer(match, setup.players, (await running.openLog())());
    await runInSlices(() => {
      const hasStepped = player.step();
      if (hasStepped) logic.sequencer.live?.noteStep();
      return hasStepped;
    });
    if (match.view.seats.length !== setup.players.length) throw new Error('The input log is cut short.');
    running.follow(recording);
    return '';
  } catch (err) {
    log.error({ err, game: setup.game }, 'the journal of a match is damaged, so the match cannot go on');
    return isRestored ? 'damaged' : restoreWithout('damaged');
  }
}

/** A match may also kill the process as it goes on, so the attempt counts again from the countdown's last second. */
function countAttemptsUntilPlayed(attempts: number, { logic, journal }: RestoreParts): void {
  const { state, sequencer } = logic;
  const { serial, tick } = sequencer.live?.match.state ?? { serial: 0, tick: 0 };
  journal.countAttempts = (): number => {
    const match = sequencer.live?.match.state;
    if (match?.serial !== serial || match.tick > tick) return 0;
    const isAboutToPlay = !match.paused || state.resumeSeconds === 1;
    return isAboutToPlay ? attempts : attempts - 1;
  };
}
