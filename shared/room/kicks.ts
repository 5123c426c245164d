import type { Member, RoomState } from '../protocol/room-state.ts';
import { isSamePerson, type Person } from './person.ts';

/** Their names are synced, and must fit in the state's buffer. */
export const MAX_KICKS = 64;

interface Kick {
  readonly person: Person;
  readonly isWholeBrowser: boolean;
}

export interface NamedKick extends Kick {
  readonly name: string;
}

/** Who may not come back, by the id that they had as a member. Past the limit, the oldest kick is forgotten. */
export class Kicks {
  private readonly kicks = new Map<string, Kick>();

  constructor(private readonly names: RoomState['kicked']) {}

  add({ id, name, role }: Member, kick: Kick): void {
    this.kicks.set(id, kick);
    this.names.set(id, role === 'screen' ? '' : name);
    const [oldest] = this.kicks.keys();
    if (oldest && this.kicks.size > MAX_KICKS) this.undo(oldest);
  }

  get entries(): NamedKick[] {
    return [...this.kicks].map(([id, kick]) => ({ ...kick, name: this.names.get(id) ?? '' }));
  }

  /** Adds the kicks of an earlier evening, under ids that no member has. */
  bringBack(entries: readonly NamedKick[]): void {
    for (const [index, { name, ...kick }] of entries.entries()) {
      this.kicks.set(`k${index}`, kick);
      this.names.set(`k${index}`, name);
    }
  }

  undo(memberId: string): void {
    if (this.kicks.delete(memberId)) this.names.delete(memberId);
  }

  /** Whether anybody who used this browser has been kicked. */
  touches(browser: string): boolean {
    return [...this.kicks.values()].some(({ person }) => person.browser === browser);
  }

  covers(person: Person): boolean {
    return [...this.kicks.values()].some((kick) =>
      kick.isWholeBrowser ? kick.person.browser === person.browser : isSamePerson(kick.person, person),
    );
  }
}
