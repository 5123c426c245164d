import { classic } from '../../shared/games/classic/index.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

/** Plays a real match with people's names in it, stops it, and saves it. */
export function playAndSave(archive, choices = {}) {
  const {
    rules = classic,
    names = ['Ada'],
    bot = false,
    assist = false,
    ticks = seconds(8),
    onBoards = true,
    onLateSave,
    ...setup
  } = choices;
  const seatSetups = names.map((name, colour) => ({ name, colour, assist, bot: bot && colour === 0 }));
  const match = new HeadlessMatch(rules, { seed: 1, seatSetups, ...setup });
  const recording = archive.record(match);
  for (const seat of match.view.seats) match.bots.add(seat, 'ace');
  match.runTo(ticks).stop();
  match.runTo();
  return recording.save({ onBoards, onLateSave }).then((saveResult) => ({ ...saveResult, match }));
}
