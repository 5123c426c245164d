import { describe, expect, it } from 'vitest';
import { startTutorial } from '../../shared/games/campaign/tutorial.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';

const NAMES = { player: 'Ada', wingmate: 'Wingmate' };
const still = (_view, _seat, { x, y }) => ({ x, y, buttons: 0 });
const enemyOf = (view, tick) => view.actors.find((actor) => actor.kind.harmful && actor.isLive(tick))?.at(tick);

/** Does what each lesson asks. */
const PUPIL = {
  steer: (view, seat, body, tick) => view.actors.find((actor) => actor.existsFor(seat))?.at(tick) ?? body,
  focus: () => ({ x: 0, y: 600, buttons: InputButton.focus }),
  graze: (view, _seat, body, tick) => ({ x: (enemyOf(view, tick)?.x ?? body.x - 18) + 18, y: 400 }),
  bomb: (_view, _seat, { x, y }, tick) => ({ x, y, buttons: tick % 120 === 0 ? InputButton.secondary : 0 }),
  revive: (view) => view.seats[1],
};

function begin() {
  const player = { controller: still };
  const tutorial = startTutorial((...args) => player.controller(...args), NAMES);
  const lesson = () => tutorial.lessonIds[tutorial.lessonIndex];
  const play = (ticks, controller) => {
    const id = lesson();
    player.controller = controller;
    for (let tick = 0; tick < ticks && lesson() === id; tick++) tutorial.step();
  };
  const obey = () =>
    play(seconds(15), (...args) => {
      const { x, y, buttons = 0 } = PUPIL[lesson()](...args);
      return { x, y, buttons };
    });
  return { tutorial, lesson, play, obey };
}

describe("the Campaign's tutorial", () => {
  it('takes a quick pupil through every lesson in under half a minute', () => {
    const { tutorial, lesson, obey } = begin();
    for (const id of Object.keys(PUPIL)) {
      expect(lesson()).toBe(id);
      obey();
    }
    expect(lesson()).toBeUndefined();
    expect(tutorial.view.state.tick).toBeLessThan(seconds(30));
  });

  it('waits in each lesson for a player who does nothing, and lets them finish afterwards', () => {
    const { tutorial, lesson, play, obey } = begin();
    for (const id of Object.keys(PUPIL)) {
      play(seconds(40), still);
      expect(lesson()).toBe(id);
      obey();
    }
    expect(lesson()).toBeUndefined();
    expect(tutorial.view.state.outcome).toBeFalsy();
  });

  it('cannot be failed by ramming the enemy or wasting bombs', () => {
    const { tutorial, lesson, play, obey } = begin();
    play(seconds(20), (_view, _seat, { x, y }, tick) => ({ x, y, buttons: tick % 2 ? InputButton.secondary : 0 }));
    while (lesson() !== 'bomb') obey();
    play(seconds(60), (view, _seat, body, tick) => ({ ...(enemyOf(view, tick) ?? body), buttons: 0 }));
    expect(tutorial.view.seats[0].status).toBe(SeatStatus.playing);
    obey();
    expect(lesson()).toBe('revive');
  });

  it('can be skipped to its end, and no further', () => {
    const { tutorial, play } = begin();
    for (let skips = 0; skips < 7; skips++) {
      tutorial.skipLesson();
      play(3, still);
    }
    expect(tutorial.lessonIndex).toBe(tutorial.lessonIds.length);
  });
});
