import { expect, test } from 'vitest';
import { playSeeds } from '../../bench/balance/play.ts';
import { questionFor } from '../../shared/games/expedition/choices.ts';
import { expedition } from '../../shared/games/expedition/index.ts';
import { UPGRADE_IDS } from '../../shared/games/expedition/upgrades/index.ts';
import { choiceIn } from '../../shared/protocol/input.ts';

const RUNS = 700;

/** A lone average bot's run, and the upgrades that it was offered and did not take. */
function play(seed: number) {
  const passedOver = new Set<string>();
  const bot = (skill, random) => {
    const controller = expedition.bot(skill, random);
    return (view, seat, body, tick) => {
      const intent = controller(view, seat, body, tick);
      const question = questionFor(view.state, seat);
      const choice = choiceIn(intent.buttons);
      for (const [place, offer] of question && choice ? question.offers.entries() : []) {
        if (question.choices[place] !== choice) passedOver.add(UPGRADE_IDS[offer]);
      }
      return intent;
    };
  };
  const [{ outcome }] = playSeeds({ ...expedition, bot }, { bots: ['average'] }, [seed]);
  return { isWon: outcome === 'won', passedOver };
}

// Preferring an upgrade changes only the runs that passed it over, so at best it wins those of them that were lost.
test('no upgrade, taken whenever it is offered, can lift a lone bot’s wins by 20 points', () => {
  const lost = Array.from({ length: RUNS }, (_, index) => play(index + 1)).filter(({ isWon }) => !isWon);
  const limits = UPGRADE_IDS.map((id) => (100 * lost.filter(({ passedOver }) => passedOver.has(id)).length) / RUNS);
  console.log(
    `Won ${RUNS - lost.length} of ${RUNS}. The greatest possible lift is ${Math.max(...limits).toFixed(1)} points.`,
  );
  expect(Math.min(...limits)).toBeGreaterThan(0);
  expect(Math.max(...limits)).toBeLessThanOrEqual(20);
});
