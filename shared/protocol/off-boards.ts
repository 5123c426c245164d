/** Why a match stays off the high-score boards. Where several apply, players are told the first. */
const REASONS = [
  'cupRound',
  'practice',
  'option',
  'noDaily',
  'switchedOff',
  'bot',
  'assist',
  'loadTest',
  'noScore',
] as const;

export type OffBoardsFacts = Partial<Record<(typeof REASONS)[number], boolean>>;
/** Empty for a match that counts. */
export type OffBoards = keyof OffBoardsFacts | '';

export function whyOffBoards(facts: OffBoardsFacts): OffBoards {
  return REASONS.find((reason) => facts[reason]) ?? '';
}
