import { describe, expect, it } from 'vitest';
import { Chooser, NEXT_CARDS_QUIET_MS, QUIET_MS } from '../../client/ui/choice/chooser.ts';

const CARDS = [{ name: 'a' }, { name: 'b' }, { name: 'c' }];

function choice(offer = {}, rest = {}) {
  const offers = [{ seat: { index: 2 }, serial: 1, cards: CARDS, answers: [4, 5, 6], pick: 0, endTick: 600, ...offer }];
  return { id: 'first', isVote: false, isClosed: false, offers, ...rest };
}

/** A chooser whose guard has just run out. */
function ready(open = choice()) {
  const chooser = new Chooser(2);
  chooser.update(open, -QUIET_MS);
  chooser.update(open, 0);
  return chooser;
}

describe('a player’s side of a choice', () => {
  it('takes no pick from someone who keeps pressing, until they pause', () => {
    const chooser = new Chooser(2);
    for (let nowMs = 0; nowMs <= 5000; nowMs += 500) {
      chooser.update(choice(), nowMs);
      expect(chooser.press(nowMs)).toBe(false);
    }
    chooser.update(choice(), 5000 + QUIET_MS);
    expect(chooser.press(5000 + QUIET_MS)).toBe(true);
  });

  it('keeps the cursor on the cards', () => {
    const chooser = ready();
    expect([-1, 1, 1, 1].map((step) => chooser.move(step) && chooser.cursor)).toEqual([false, 2, 3, false]);
  });

  it('shows a pick at once, and sends it until the server has it', () => {
    const chooser = ready();
    chooser.press(0, 2);
    chooser.update(choice(), 400);
    expect([chooser.pick, chooser.answer, chooser.press(400, 3)]).toEqual([2, 5, false]);
    chooser.update(choice({ pick: 2 }), 450);
    expect([chooser.pick, chooser.answer]).toEqual([2, 0]);
  });

  it('shows the server’s pick if its own came too late', () => {
    const chooser = ready();
    chooser.press(0, 2);
    chooser.update(choice({ pick: 3 }, { isClosed: true }), 100);
    expect([chooser.pick, chooser.answer]).toEqual([3, 0]);
  });

  it('does not let a double click pick from the next cards too', () => {
    const chooser = ready();
    chooser.press(0, 2);
    const next = choice({ serial: 2, answers: [1, 2, 3] });
    chooser.update(next, 80);
    expect([chooser.press(150, 2), chooser.answer]).toEqual([false, 0]);
    chooser.update(next, 150 + NEXT_CARDS_QUIET_MS);
    expect([chooser.press(500, 2), chooser.answer]).toEqual([true, 2]);
  });

  it('ends on the last vote when a mind changes and changes back faster than the server answers', () => {
    const vote = (pick) => choice({ pick }, { isVote: true });
    const chooser = ready(vote(1));
    chooser.press(0, 2);
    chooser.press(100, 1);
    for (const pick of [1, 2, 1]) {
      chooser.update(vote(pick), 200);
      expect([chooser.pick, chooser.answer]).toEqual([1, 4]);
    }
  });

  it('takes the card that its player moved to when time runs out, and none if they never moved', () => {
    const [moved, still] = [ready(), ready()];
    moved.move(1);
    moved.pickAtDeadline(500);
    expect(moved.answer).toBe(0);
    for (const chooser of [moved, still]) chooser.pickAtDeadline(595);
    expect([moved.answer, still.answer]).toEqual([5, 0]);
  });

  it('picks nothing for a seat that has no offer', () => {
    const chooser = ready(choice({ seat: { index: 0 } }));
    expect([chooser.hasOffer, chooser.press(0), chooser.move(1)]).toEqual([false, false, false]);
  });
});
