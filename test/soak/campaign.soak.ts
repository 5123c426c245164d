import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../shared/protocol/bot-skill.ts';
import { DIFFICULTIES } from '../../shared/shooter/difficulty.ts';
import { ATTACK_IDS, STAGE_IDS } from '../../shared/shooter/ids.ts';
import { meanDeaths } from '../support/campaign.ts';
import { endure, solver } from '../support/campaign-solver.ts';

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
