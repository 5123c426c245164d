import type { JoinOptions } from '../protocol/messages.ts';

/** Who somebody is, whichever tab or socket they use. It is secret: never synced, and never logged. */
export interface Person {
  /** The hash of its key. */
  readonly browser: string;
  /** One browser can be a big screen and several players. */
  readonly slot: number | 'screen';
}

export function personOf({ key, screen, player = 0 }: JoinOptions): Person {
  return { browser: key, slot: screen ? 'screen' : player };
}

export function isSamePerson(a: Person | undefined, b: Person): boolean {
  return a?.browser === b.browser && a.slot === b.slot;
}

/** How a kept room names a person from one evening to the next. */
export function deviceOf({ browser, slot }: Person): string {
  return `${browser}/${slot}`;
}
