import { seconds } from '../../protocol/timing.ts';
import type { Script } from '../../sim/script.ts';
import type { HintId } from '../ids.ts';
import type { Route } from '../routes.ts';
import type { Troop } from './stage.ts';

export interface StageContext {
  /** Sends one enemy along each route, `gapTicks` apart, and returns at once. */
  send(troop: Troop, routes: Route | readonly Route[], gapTicks?: number): void;
  hint(hint: HintId): void;
}

/** A few waves of small enemies that belong together. */
export interface Formation {
  readonly id: string;
  /** Until the next formation may begin. Its last enemies may still be leaving then. */
  readonly ticks: number;
  /** The enemies that it sends. A pause has none. */
  readonly troops: readonly Troop[];
  play(context: StageContext): Script;
}

export function formation(id: string, play: Formation['play']): Formation {
  const troops = new Set<Troop>();
  let ticks = 0;
  for (const wait of play({ send: (troop) => troops.add(troop), hint: () => undefined })) ticks += wait;
  return { id, ticks, troops: [...troops], play };
}

export function pause(durationSeconds: number): Formation {
  return formation('pause', function* () {
    yield seconds(durationSeconds);
  });
}
