import type { PastResult, ResultPlayer } from '../protocol/kept.ts';

/** How many results a room holds on to, in case it is kept. The tally itself counts them all. */
const MAX_HELD_RESULTS = 500;

export type Entrant = ResultPlayer & { readonly memberId: string };

export interface HeldResult extends PastResult<Entrant> {
  /** Counts up from 1 in each room. */
  readonly number: number;
}

type PackedEntrant = [string, string, number, number, number, ...flags: number[]];

/** A room's latest results. Each is packed into one short string, since all of them go into every journal entry. */
export class HeldResults {
  lastNumber = 0;
  private packed: string[] = [];

  /** Oldest first. */
  get all(): HeldResult[] {
    return this.packed.map(unpack);
  }

  add(facts: PastResult<Entrant>): HeldResult {
    const result = { ...facts, number: ++this.lastNumber };
    this.packed = [...this.packed, pack(result)].slice(-MAX_HELD_RESULTS);
    return result;
  }

  /** Undefined if that result is no longer held. */
  setReplay(number: number, replayId: string): HeldResult | undefined {
    const index = this.packed.length - 1 - (this.lastNumber - number);
    const old = this.packed[index];
    if (!old) return undefined;
    const result = { ...unpack(old), replayId };
    this.packed[index] = pack(result);
    return result;
  }
}

function pack({ players, ...facts }: HeldResult): string {
  const packed = players.map(({ memberId, name, colour, score, place, bot, hasWon, hasLeft }): PackedEntrant => {
    return [memberId, name, colour, score, place, ...[bot, hasWon, hasLeft].map(Number)];
  });
  return JSON.stringify([facts, packed]);
}

function unpack(text: string): HeldResult {
  const [facts, packed] = JSON.parse(text) as [Omit<HeldResult, 'players'>, PackedEntrant[]];
  const players = packed.map(([memberId, name, colour, score, place, bot, hasWon, hasLeft]) => {
    return { memberId, name, colour, score, place, bot: bot === 1, hasWon: hasWon === 1, hasLeft: hasLeft === 1 };
  });
  return { ...facts, players };
}
