import type { GameRules } from '../sim/game-rules.ts';
import type { WorldView } from '../sim/world-view.ts';

// A room lists what it has unlocked as plain strings: `<game>/<option>/<value>`.

function entryOf({ id }: GameRules, key: string, value: string): string {
  return `${id}/${key}/${value}`;
}

export function isLocked(unlocked: readonly string[], rules: GameRules, key: string, value: string): boolean {
  const spec = rules.options[key];
  return Boolean(spec?.isLocked) && value !== spec?.default && !unlocked.includes(entryOf(rules, key, value));
}

/** The entries that a match has earned so far, and that the room does not have yet. */
export function newlyUnlocked(unlocked: readonly string[], view: WorldView): string[] {
  const { rules } = view;
  return Object.entries(rules.unlocks?.(view) ?? {})
    .filter(([key, value]) => isLocked(unlocked, rules, key, value))
    .map(([key, value]) => entryOf(rules, key, value));
}
