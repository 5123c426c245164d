import Table from 'cli-table3';
import { Command, InvalidArgumentError, Option } from 'commander';
import { STAGE_IDS } from '../../shared/games/campaign/ids.ts';
import { SKILLS } from '../../shared/protocol/bot-skill.ts';
import { DIFFICULTIES, type Difficulty } from '../../shared/shooter/difficulty.ts';
import { meanDeaths } from './count-deaths.ts';

function parseRuns(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number from 1 to 999.');
  return Number(text);
}

const { difficulty, runs } = new Command('deaths')
  .description("Prints a lone bot's mean deaths in each stage of the Campaign.")
  .addOption(new Option('--difficulty <name>').choices(DIFFICULTIES).default('normal'))
  .option('--runs <count>', 'runs for each cell', parseRuns, 20)
  .parse()
  .opts<{ difficulty: Difficulty; runs: number }>();

const table = new Table({ head: [difficulty, ...STAGE_IDS], style: { head: [], border: [], compact: true } });
for (const skill of SKILLS) {
  table.push([skill, ...STAGE_IDS.map((stage) => meanDeaths(stage, skill, difficulty, runs).toFixed(1))]);
}
console.log(table.toString());
