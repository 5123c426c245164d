import { Command, InvalidArgumentError } from 'commander';
import { wholeNumber } from '../../server/base/whole-number.ts';
import { allRules } from '../../shared/games/registry.ts';
import { cupGames } from '../../shared/party/cup.ts';
import { type BotSkill, SKILLS } from '../../shared/protocol/bot-skill.ts';
import { MAX_PLAYERS } from '../../shared/protocol/room-state.ts';
import { type GameRules, resolveOptions } from '../../shared/sim/game-rules.ts';
import type { BalanceJob } from './parallel.ts';

const MAX_SEEDS = 100_000;
const MAX_SEED = 2 ** 32 - 1;

interface Flags {
  readonly mode: GameRules;
  readonly bots: BotSkill[];
  readonly seeds: number;
  readonly firstSeed: number;
  readonly round?: boolean;
  readonly assisted?: number[];
  readonly option?: [string, string][];
  readonly prefer?: string;
  readonly json?: boolean;
}

/** Throws a `CommanderError` for bad arguments and for `--help`, after printing the message. */
export function parseArguments(args: readonly string[]): { job: BalanceJob; isJson: boolean } {
  const command: Command = new Command('balance')
    .description('Plays matches of bots by the rules that a room uses, and reports wins, ties, lengths and idle time.')
    .requiredOption('--mode <id>', `the game: ${idsOf(allRules)}`, parseGame)
    .requiredOption('--bots <skills>', `a skill for each seat, with commas between: ${SKILLS.join(', ')}`, parseBots)
    .requiredOption('--seeds <count>', 'how many matches to play', numberFrom(1, MAX_SEEDS))
    .option('--first-seed <seed>', 'the seed of the first match', numberFrom(0, MAX_SEED), 1)
    .option('--round', 'play them as rounds of the party cup')
    .option('--assisted <seats>', 'the seats that have the assist, counted from 0, with commas between', parseSeats)
    .option('--option <key=value>', 'an option of the game; may be repeated', addOption)
    .option('--prefer <id>', 'an upgrade that the bots take whenever it is offered')
    .option('--json', 'print every match as JSON')
    .exitOverride();
  const flags = command.parse(args, { from: 'user' }).opts<Flags>();
  try {
    return { job: toJob(flags), isJson: flags.json ?? false };
  } catch (error) {
    if (error instanceof RangeError) command.error(`error: ${error.message}`);
    throw error;
  }
}

function toJob(flags: Flags): BalanceJob {
  const { mode: rules, bots, seeds, firstSeed, round = false, assisted = [], option = [], prefer } = flags;
  const { id, minPlayers = 1 } = rules;
  const upgrades = rules.favourites?.ids ?? [];
  if (bots.length < minPlayers) throw new RangeError(`${id} needs at least ${minPlayers} bots.`);
  if (firstSeed + seeds - 1 > MAX_SEED) throw new RangeError(`The last seed must be at most ${MAX_SEED}.`);
  if (round && !rules.partyRound) {
    throw new RangeError(`${id} is not in the party cup. --round works with: ${idsOf(cupGames(allRules))}.`);
  }
  if (assisted.some((seat) => seat >= bots.length))
    throw new RangeError(`--assisted takes seats from 0 to ${bots.length - 1}.`);
  const favourite = prefer === undefined ? undefined : findName(upgrades, prefer);
  if (prefer !== undefined && !favourite) {
    throw new RangeError(`${id} has no upgrade "${prefer}" to prefer. It has: ${upgrades.join(', ') || 'none'}.`);
  }
  const chosen = option.map(([typedKey, typedValue]) => {
    const key = findName(Object.keys(rules.options), typedKey);
    const value = key === undefined ? undefined : findName(rules.options[key]?.values ?? [], typedValue);
    return [key ?? typedKey, value ?? typedValue];
  });
  const options = Object.fromEntries(chosen);
  // This throws for an unknown option or value.
  resolveOptions(rules, options);
  return { gameId: id, bots, isRound: round, assisted, options, favourite, firstSeed, seedCount: seeds };
}

/** Ignores case, and spaces around what was typed. */
function findName<Name extends string>(names: readonly Name[], typed: string): Name | undefined {
  return names.find((name) => name.toLowerCase() === typed.trim().toLowerCase());
}

function idsOf(games: readonly GameRules[]): string {
  return games.map(({ id }) => id).join(', ');
}

function parseGame(text: string): GameRules {
  const rules = allRules.find(({ id }) => findName([id], text));
  if (!rules) throw new InvalidArgumentError(`Choose from: ${idsOf(allRules)}.`);
  return rules;
}

function parseBots(text: string): BotSkill[] {
  const names = text.split(/[\s,]+/).filter(Boolean);
  if (names.length < 1 || names.length > MAX_PLAYERS) throw new InvalidArgumentError(`Name 1 to ${MAX_PLAYERS} bots.`);
  return names.map((name) => {
    const skill = findName(SKILLS, name);
    if (!skill) throw new InvalidArgumentError(`"${name}" is not a skill. Choose from: ${SKILLS.join(', ')}.`);
    return skill;
  });
}

function parseSeats(text: string): number[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(numberFrom(0, MAX_PLAYERS - 1));
}

function numberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const { success, data } = wholeNumber(min, max).safeParse(text);
    if (success) return data;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function addOption(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, key, value] = /^([^=]+)=(.+)$/s.exec(text.trim()) ?? [];
  if (!key || !value) throw new InvalidArgumentError('Write it as KEY=VALUE, such as difficulty=hard.');
  return [...earlier, [key.trim(), value.trim()]];
}
