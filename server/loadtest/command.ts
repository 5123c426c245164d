import { type Command, InvalidArgumentError, Option } from 'commander';
import { allRules, findRules } from '../../shared/games/registry.ts';
import { type BotSkill, SKILLS } from '../../shared/protocol/bot-skill.ts';
import { parseRoomCode } from '../../shared/protocol/room-code.ts';
import { MAX_COUCH_PLAYERS, MAX_PLAYERS, PARTY_CUP } from '../../shared/protocol/room-state.ts';
import type { GameRules } from '../../shared/sim/game-rules.ts';
import { type GameOptions, resolveOptions } from '../../shared/sim/game-rules.ts';
import { wholeNumber } from '../base/whole-number.ts';

export interface LoadTestFlags {
  url?: string;
  rooms: number;
  bots: number;
  couch: number;
  /** A game's id. */
  mode: string;
  option: GameOptions;
  seconds?: number;
  room?: string;
  token?: string;
  password?: string;
  lag: number;
  jitter: number;
  stall: number;
  skill: BotSkill;
  ramp?: boolean;
  maxRooms: number;
  report?: string;
  json?: boolean;
}

const GAME_IDS = [...allRules.map(({ id }) => id), PARTY_CUP];
const MAX_ROOMS = 2000;

export function addLoadTestCommand(program: Command): void {
  const command = program
    .command('loadtest')
    .description('fill rooms with bots that really play, and report what they saw')
    .option('--url <url>', 'the server to test (default: start one in another process)', toUrl)
    .option('--rooms <n>', 'rooms to create, or to add at each step of a ramp', wholeNumberArgument(1, MAX_ROOMS), 10)
    .option('--bots <n>', 'bots in each room', wholeNumberArgument(1, MAX_PLAYERS), 4)
    .option('--couch <n>', 'bots that share each connection', wholeNumberArgument(1, MAX_COUCH_PLAYERS), 1)
    .option('--mode <id>', `the game: ${GAME_IDS.join(', ')}`, oneOf(GAME_IDS), defaultGameId())
    .option('--option <key=value>', 'one of the game’s options; repeat it for more', addGameOption, {})
    .option(
      '--seconds <s>',
      'how long to play (default: 20, or 5 for each step of a ramp)',
      wholeNumberArgument(1, 86_400),
    )
    .addOption(new Option('--room <code>', 'join this room rather than create any').argParser(toCode).conflicts('ramp'))
    .option('--token <token>', 'the server’s ADMIN_TOKEN, which lifts the limits on one address')
    .option('--password <password>', 'the server’s CREATE_PASSWORD')
    .option('--lag <ms>', 'add this much round trip', wholeNumberArgument(0, 2000), 0)
    .option('--jitter <ms>', 'make each packet up to this much early or late', wholeNumberArgument(0, 1000), 0)
    .option('--stall <ms>', 'stall both directions for this long, every 5 s', wholeNumberArgument(0, 4000), 0)
    .option('--skill <level>', `how well the bots play: ${SKILLS.join(', ')}`, oneOf(SKILLS), 'average')
    .option('--ramp', 'add rooms until the tick rate or the patch gaps fail')
    .option('--max-rooms <n>', 'where a ramp stops at the latest', wholeNumberArgument(1, MAX_ROOMS), 500)
    .addOption(new Option('--report <file>', 'ramp, and write an HTML report with plots').implies({ ramp: true }))
    .option('--json', 'print the results as one JSON object');

  command.action(async (flags: LoadTestFlags) => {
    const mistake = findMistake(flags);
    if (mistake) command.error(`error: ${mistake}`);
    const { runLoadTest } = await import('./run.ts');
    const passed = await runLoadTest(withOriginalRules(flags));
    // Sockets that are still closing must not keep the command waiting.
    process.stdout.write('', () => process.exit(passed ? 0 : 1));
  });
}

/** The default: the first game that has no options of its own to change what it costs. */
function defaultGameId(): string {
  const isPlain = ({ options }: GameRules): boolean =>
    Object.keys(options).every((key) => key === 'ruleset' || key === 'twist');
  return (allRules.find(isPlain) ?? allRules[0]).id;
}

/** A group would get party rules, but the published figures are for the original ones. */
function withOriginalRules(flags: LoadTestFlags): LoadTestFlags {
  return findRules(flags.mode)?.options.ruleset
    ? { ...flags, option: { ruleset: 'original', ...flags.option } }
    : flags;
}

function findMistake({ url, room, mode, option, lag, jitter, stall }: LoadTestFlags): string | undefined {
  if (room && !url) return '--room needs --url, the address of the server that has the room.';
  if (lag + jitter + stall > 0 && url?.startsWith('https:')) {
    return '--lag, --jitter and --stall go through a plain TCP proxy, so they need an http:// address.';
  }
  const rules = findRules(mode);
  if (!rules) return Object.keys(option).length > 0 ? 'the party cup takes no --option.' : undefined;
  try {
    resolveOptions(rules, option);
    return undefined;
  } catch (error) {
    return (error as RangeError).message;
  }
}

export function wholeNumberArgument(min: number, max: number): (text: string) => number {
  return (text) => {
    const { success, data } = wholeNumber(min, max).safeParse(text);
    if (success) return data;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function oneOf(choices: readonly string[]): (text: string) => string {
  return (text) => {
    const choice = text.replace(/\s/g, '').toLowerCase();
    if (choices.includes(choice)) return choice;
    throw new InvalidArgumentError(`Choose from: ${choices.join(', ')}.`);
  };
}

function addGameOption(text: string, earlier: GameOptions): GameOptions {
  const [key, value, ...rest] = text.split('=').map((part) => part.trim().toLowerCase());
  if (!key || !value || rest.length > 0) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return { ...earlier, [key]: value };
}

function toCode(text: string): string {
  const code = parseRoomCode(text);
  if (!code) throw new InvalidArgumentError('A room code is five letters, with no vowels.');
  return code;
}

/** Takes a bare host, a socket address or an invite link too, and gives the page's address with its trailing slash. */
function toUrl(text: string): string {
  const typed = text.trim().replace(/^ws(s?):\/\//i, 'http$1://');
  const address = typed.includes('://') ? typed : `http://${typed}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new InvalidArgumentError('Give an http:// or https:// address.');
  return url.origin + url.pathname.replace(/\/?$/, '/');
}
