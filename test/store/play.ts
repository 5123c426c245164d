import { classic } from '../../shared/modes/classic/index.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

/** Plays a real match with people's names in it, stops it, and saves it. */
export function playAndSave(archive, choices = {}) {
  const {
    mode = classic,
    names = ['Ada'],
    bot = false,
    ticks = seconds(8),
    onBoards = true,
    onLateSave,
    ...setup
  } = choices;
  const entrants = names.map((name, colour) => ({ name, colour, bot: bot && colour === 0 }));
  const match = new HeadlessMatch(mode, { seed: 1, entrants, ...setup });
  const recording = archive.record(match);
  for (const seat of match.scene.seats) match.crew.add(seat, 'ace');
  match.runTo(ticks).stop();
  match.runTo();
  return recording.save({ onBoards, onLateSave }).then((receipt) => ({ ...receipt, match }));
}
