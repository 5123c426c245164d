import Table from 'cli-table3';
import type { BotSkill } from '../../shared/protocol/bot-skill.ts';
import type { MatchReport, PlayerReport } from './play.ts';

const MATCH_FIELDS = ['seed', 'seconds', 'outcome', 'players'];
const PLAYER_FIELDS = ['place', 'score', 'idleSeconds'];
const COMMONEST_SHOWN = 3;

/** A table with a row for each seat, and then lines about whole matches. A tied win is split between the winners. */
export function summarise(bots: readonly BotSkill[], matches: readonly MatchReport[]): string {
  const playerStats = statNames(
    matches.flatMap(({ players }) => players),
    PLAYER_FIELDS,
  );
  const table = new Table({
    head: ['Seat', 'Bot', 'Wins', 'Mean place', 'Mean score', 'Idle', ...playerStats],
    style: { head: [], border: [], compact: true },
  });
  const lengths = matches.map(({ seconds }) => seconds).sort((a, b) => a - b);
  for (const [seat, skill] of bots.entries()) {
    const results = matches.map(({ players }) => players[seat] as PlayerReport);
    const wins = sum(matches.map((match) => (match.players[seat]?.place === 1 ? 1 / winnerCount(match) : 0)));
    const idleSeconds = sum(results.map((player) => player.idleSeconds));
    const column = (name: string): string => describe(results.map((player) => player[name]));
    const idle = percent(idleSeconds, sum(lengths));
    table.push([
      seat,
      skill,
      percent(wins, matches.length),
      column('place'),
      column('score'),
      idle,
      ...playerStats.map(column),
    ]);
  }

  const middle = (lengths.length - 1) / 2;
  const median = ((lengths[Math.floor(middle)] as number) + (lengths[Math.ceil(middle)] as number)) / 2;
  return [
    table.toString(),
    `Matches: ${matches.length} (${commonest(matches.map(({ outcome }) => outcome))})`,
    `Ties for first place: ${percent(matches.filter((match) => winnerCount(match) > 1).length, matches.length)}`,
    `Length: median ${median.toFixed(1)} s, shortest ${lengths[0]?.toFixed(1)} s, longest ${lengths.at(-1)?.toFixed(1)} s`,
    ...statNames(matches, MATCH_FIELDS).map((name) => `${name}: ${describe(matches.map((match) => match[name]))}`),
  ].join('\n');
}

/** The fields that the game has added. */
function statNames(reports: readonly object[], commonFields: readonly string[]): string[] {
  return [...new Set(reports.flatMap(Object.keys))].filter((name) => !commonFields.includes(name));
}

/** The mean of numbers, or the commonest items of lists. */
function describe(values: readonly unknown[]): string {
  const numbers = values.filter((value) => typeof value === 'number');
  if (numbers.length > 0) return (sum(numbers) / numbers.length).toFixed(2);
  return commonest(values.filter(Array.isArray).flat());
}

function commonest(items: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMONEST_SHOWN)
    .map(([item, count]) => `${item} ${percent(count, items.length)}`)
    .join(', ');
}

function winnerCount({ players }: MatchReport): number {
  return players.filter(({ place }) => place === 1).length;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / (whole || 1)).toFixed(1)}%`;
}
