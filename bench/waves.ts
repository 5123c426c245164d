// Measures what the Campaign's waves put on screen between bosses, and what a team of bots makes of a whole match.
//   npx tsx bench/waves.ts stages --players 1,4,8 --seeds 3 [--rules-version 2]
//   npx tsx bench/waves.ts matches --players 8 --skill novice --difficulty normal --seeds 10
import { parseArgs } from 'node:util';
import { campaign } from '../shared/games/campaign/index.ts';
import { continueState } from '../shared/games/campaign/state.ts';
import { findRulesVersion } from '../shared/games/earlier-rules.ts';
import type { BotSkill } from '../shared/protocol/bot-skill.ts';
import { TICKS_PER_SECOND } from '../shared/protocol/timing.ts';
import { shipState, teamState } from '../shared/shooter/fight/state.ts';
import { STAGE_IDS } from '../shared/shooter/ids.ts';
import { HeadlessMatch } from '../shared/sim/headless.ts';
import { isOnField } from '../shared/sim/world-view.ts';
import { measureWaves } from './wave-figures.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: 'string', default: '1,4,8' },
    skill: { type: 'string', default: 'average' },
    difficulty: { type: 'string', default: 'normal' },
    seeds: { type: 'string', default: '3' },
    'rules-version': { type: 'string', default: String(campaign.rulesVersion) },
  },
});
const rules = findRulesVersion('campaign', Number(values['rules-version']));
if (!rules) throw new Error(`The Campaign has no rules version ${values['rules-version']}`);
const { difficulty } = values;
const skill = values.skill as BotSkill;
const teamSizes = values.players.split(',').map(Number);
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => index + 1);

if (positionals[0] === 'stages') {
  console.log('Stage, players: mean bullets, time with none, spread of the ships, lives lost each');
  for (const stage of STAGE_IDS) {
    for (const players of teamSizes) {
      const runs = seeds.map((seed) => measureWaves(rules, { stage, players, skill, difficulty, seed }));
      const mean = (name: keyof (typeof runs)[number]): number =>
        runs.reduce((sum, run) => sum + run[name], 0) / runs.length;
      const figures = [
        mean('bullets').toFixed(0),
        `${(100 * mean('emptyShare')).toFixed(0)}%`,
        `${mean('spreadPixels').toFixed(0)} px`,
        mean('deaths').toFixed(1),
      ];
      console.log(`${stage}, ${players}: ${figures.join(', ')}`);
    }
  }
} else if (positionals[0] === 'matches') {
  for (const players of teamSizes) {
    for (const seed of seeds) {
      const match = HeadlessMatch.ofBots(rules, players, { seed, options: { difficulty } }, skill);
      const { state, view } = match;
      let fewest = players;
      let flyingTicks = 0;
      let firstWipeStage = 0;
      while (!match.isOver) {
        match.step();
        const flying = view.seats.filter(isOnField).length;
        fewest = Math.min(fewest, flying);
        flyingTicks += flying;
        if (flying === 0) firstWipeStage ||= teamState.of(state).stage;
      }
      const deaths = view.seats.reduce((sum, seat) => sum + shipState.of(seat).deaths, 0) / players;
      console.log(
        `${players} players, seed ${seed}: ${state.outcome} in stage ${teamState.of(state).stage} after ${(state.tick / TICKS_PER_SECOND / 60).toFixed(1)} min, ` +
          `${continueState.of(state).continues} continues left, first all down in stage ${firstWipeStage || '-'}, fewest flying ${fewest}, ` +
          `${deaths.toFixed(0)} lives lost each, flying ${((100 * flyingTicks) / players / state.tick).toFixed(0)}% of the time`,
      );
    }
  }
} else throw new Error('Say what to measure: stages or matches');
