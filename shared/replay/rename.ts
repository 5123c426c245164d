import { hashText, unhashText } from '../math/random.ts';
import type { Replay } from './file.ts';
import type { RecordedPlayer } from './header.ts';
import { InputLogWriter, Op, readInputLog } from './input-log.ts';
import { hashedTextOf } from './summary.ts';

/**
 * The segments of a replay's input log, not yet deflated, as they would be had its players had other names. The old
 * names are taken back out of each hash and the new ones mixed in. Nothing is simulated, so it works for any version of
 * the rules, and a replay that did not verify before does not verify afterwards.
 */
export function* renamedSegments(
  { header, segments }: Replay,
  players: readonly RecordedPlayer[],
): Generator<Uint8Array> {
  const [oldTexts, newTexts] = [header.players.map(hashedTextOf), players.map(hashedTextOf)];
  const full: Uint8Array[] = [];
  const writer = new InputLogWriter((segment) => full.push(segment));
  let seatCount = header.starters;
  for (const entry of readInputLog(segments)) {
    if (entry.op === Op.input) writer.writeInput(entry.lagTicks, entry.slot, { ...entry.intent, tick: 0 });
    else if ('slot' in entry) writer.write(entry.op, entry.slot);
    else if (entry.op === Op.rejoin) writer.writeValue(entry.op, entry.value);
    else {
      const stateHash = oldTexts.slice(0, seatCount).reduceRight(unhashText, entry.value);
      writer.writeValue(Op.check, newTexts.slice(0, seatCount).reduce(hashText, stateHash));
    }
    if (entry.op === Op.join) seatCount++;
    if (full.length > 0) yield* full.splice(0);
  }
  writer.flush();
  yield* full;
}
