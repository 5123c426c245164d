import type { GameOptions, GameRules, OptionSpec } from '../sim/game-rules.ts';

/** The options that choose among a game's boards, besides its difficulty. */
export function boardOptionSpecs(rules: GameRules): [key: string, spec: OptionSpec][] {
  return Object.entries(rules.options).filter(([, spec]) => spec.board === 'separate');
}

/** Those of a match's options that put it on a board of their own. Empty for the game's ordinary boards. */
export function boardOptionsOf(rules: GameRules, options: Partial<GameOptions>): GameOptions {
  return Object.fromEntries(
    boardOptionSpecs(rules).flatMap(([key, spec]) => {
      const value = options[key] ?? spec.default;
      return value === spec.default ? [] : [[key, value]];
    }),
  );
}

/** Whether an option, such as a later first stage, leaves a match with no board. */
export function hasUnrankedOption(rules: GameRules, options: GameOptions): boolean {
  return Object.entries(rules.options).some(
    ([key, spec]) => (spec.board === 'off' || spec.isCupOnly) && (options[key] ?? spec.default) !== spec.default,
  );
}
