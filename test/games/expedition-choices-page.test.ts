import { describe, expect, it } from 'vitest';
import { sectorCard } from '../../client/games/expedition/choice-cards.ts';
import { choiceOf } from '../../client/games/expedition/choices.ts';
import { text } from '../../client/games/expedition/text.ts';
import { fillPlaceholders } from '../../client/i18n/index.ts';
import { REWARDS, RISKS, SETTINGS, TWISTS } from '../../shared/games/expedition/ids.ts';
import { answering, startRun } from '../support/expedition.ts';

/** Unlike the page's own, it fails on a key that has no text. */
function textOf(key: string, values?) {
  expect(text, key).toHaveProperty([key]);
  return fillPlaceholders(text[key], values);
}

function shownTo(run, ...ownSeatIndexes: number[]) {
  const ownShips = ownSeatIndexes.map((index) => ({ seat: run.view.seats[index] }));
  return choiceOf({ view: run.view, ownShips }, textOf);
}

describe('Expedition’s choices as the page shows them', () => {
  it('has words for every kind of sector', () => {
    const sectors = [...TWISTS, ...SETTINGS.map(() => 'boss')].map((twist, index) => ({
      twist,
      setting: SETTINGS[index % SETTINGS.length],
      risk: RISKS[index % RISKS.length],
      reward: REWARDS[index % REWARDS.length],
    }));
    expect(new Set(sectors.map((sector) => sectorCard(sector, textOf).name)).size).toBe(sectors.length);
    for (const twist of TWISTS) expect(textOf(`twist.${twist}.progress`, { progress: 7, goal: 9 })).toContain('7');
  });

  it('shows a watcher every offer and pick, and then the vote and its winner', () => {
    const run = startRun({ players: 2 });
    expect(shownTo(run)).toBeUndefined();
    run.bots.assign(
      run.view.seats[0],
      answering(() => 1),
    );
    run.toPhase('draft');
    run.runUntil(() => run.picksOf(0).length > 0 && !run.questionOf(0));
    const draft = shownTo(run);
    expect([draft.isClosed, ...draft.offers.map(({ pick }) => pick)]).toEqual([false, 2, 0]);
    expect(draft.offers[1].cards.map(({ name }) => name)).toEqual(run.offersOf(1).map((id) => text[`upgrade.${id}`]));

    run.toPhase('vote');
    run.runUntil(() => run.team.winner > 0);
    const vote = shownTo(run);
    expect([vote.isClosed, vote.winner, ...vote.offers.map(({ pick }) => pick)]).toEqual([true, 2, 2, 0]);
  });
});
