import { describe, expect, test } from 'vitest';
import { measureWaves } from '../../bench/wave-figures.ts';
import { campaign } from '../../shared/games/campaign/index.ts';
import { continueState } from '../../shared/games/campaign/state.ts';
import { SKILLS } from '../../shared/protocol/bot-skill.ts';
import { DIFFICULTIES } from '../../shared/shooter/difficulty.ts';
import { ATTACK_IDS, STAGE_IDS, TEAM_ATTACK_IDS } from '../../shared/shooter/ids.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { meanDeaths } from '../support/campaign.ts';
import { endure, endureAsTeam, solver } from '../support/campaign-solver.ts';
import { VirtualNet } from '../support/virtual-net.ts';

describe.each(ATTACK_IDS)('%s', (id) => {
  test.each(DIFFICULTIES)('is solved on %s with no hit and no bomb', (difficulty) => {
    for (const seed of [1, 2]) expect(endure(id, difficulty, solver(), seed)).toEqual({ touches: [], bombs: [] });
  });
});

test.each(SKILLS)('the %s bot dies more in each stage than in the one before', (skill) => {
  const deaths = STAGE_IDS.map((stage) => meanDeaths(stage, skill, 'normal', 20));
  console.log(`| ${skill} | ${deaths.map((mean) => mean.toFixed(1)).join(' | ')} |`);
  for (let stage = 1; stage < deaths.length; stage++) expect(deaths[stage]).toBeGreaterThan(deaths[stage - 1]);
});

describe.each(TEAM_ATTACK_IDS)('%s', (id) => {
  test.each(DIFFICULTIES.flatMap((difficulty) => [1, 2, 4, 8].map((players) => [difficulty, players])))(
    'is solved on %s by %i with no hit and no failed task',
    (difficulty, players) => {
      const { touches, failed, done } = endureAsTeam(id, difficulty, players);
      expect({ touches, failed }).toEqual({ touches: 0, failed: 0 });
      expect(done).toBeGreaterThanOrEqual(3);
    },
  );
});

describe.each(SKILLS)('eight %s bots', (skill) => {
  test.each(STAGE_IDS)('face at least the bullets that one does between the bosses of %s', (stage) => {
    const bullets = (players) =>
      [1, 2, 3].reduce(
        (sum, seed) => sum + measureWaves(campaign, { stage, players, skill, difficulty: 'normal', seed }).bullets,
        0,
      );
    expect(bullets(8)).toBeGreaterThanOrEqual(bullets(1));
  });
});

test('eight novices need a continue on Normal in most runs, and finish Easy', () => {
  const play = (difficulty, seed) =>
    HeadlessMatch.ofBots(campaign, 8, { seed, options: { difficulty } }, 'novice').runTo().state;
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  expect(seeds.filter((seed) => continueState.of(play('normal', seed)).continues < 3).length).toBeGreaterThan(5);
  expect(seeds.slice(0, 3).map((seed) => play('easy', seed).outcome)).toEqual(['won', 'won', 'won']);
});

test.each(STAGE_IDS)('eight players in %s on Hard each receive under 3 kB a second', (stage) => {
  const links = Array.from({ length: 8 }, () => ({ lagMs: 50, skill: 'average' }));
  const net = new VirtualNet(campaign, links, { options: { practice: stage, difficulty: 'hard' } }).run(150);
  const bytesPerSecond = net.players[0].downBytes / (3 + net.match.state.tick / 60);
  console.log(`${stage}: ${bytesPerSecond.toFixed(0)} bytes a second`);
  expect(bytesPerSecond).toBeLessThan(3000);
});
