import type { OptionSpec } from './game-rules.ts';

// Options that mean the same in every game that has them.

/** The option `ruleset`. Party rules are fair to every seat and leave nobody watching. Each ruleset has its own boards. */
export const RULESET_OPTION: OptionSpec = {
  values: ['party', 'original'],
  default: 'original',
  groupDefault: 'party',
  board: 'separate',
};

/** The option `twist`: a small change that the cup can draw for a round. */
export function twistOption(...twists: string[]): OptionSpec {
  return { values: ['none', ...twists], default: 'none', isCupOnly: true };
}
