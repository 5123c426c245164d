import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { bosses, midBosses } from '../../kinds.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import type { Stage } from '../../script/stage.ts';
import { SIDES } from '../../sides.ts';
import { barrelRoll } from './barrel-roll.ts';
import { carpetRun } from './carpet-run.ts';
import { crossfire } from './crossfire.ts';
import { lastLight } from './last-light.ts';
import { propellers } from './propellers.ts';
import { sunrise } from './sunrise.ts';
import { balloon, bomber, fighter, scout } from './troops.ts';

/** Planes above the clouds. The first half minute teaches the controls one at a time. */
export const dawn: Stage = {
  id: 'dawn',
  troops: [scout, fighter, balloon, bomber],
  midBoss: { kind: midBosses.crimsonAce, attacks: [barrelRoll] },
  boss: { kind: bosses.albatross, attacks: [sunrise, crossfire, propellers, carpetRun, lastLight] },

  *opening({ send, hint }) {
    hint('move');
    send(
      scout,
      both(4, (side) => loop(side, 240, 5)),
      20,
    );
    yield seconds(3);
    hint('ship');
    send(scout, column(6, swoop(-1, 260)), 18);
    yield seconds(4);
    send(scout, column(6, swoop(1, 260)), 18);
    send(
      fighter,
      lanes(3, (x) => hover(x, 150, 3)),
      20,
    );
    yield seconds(3);
    hint('power');
    yield seconds(3);
    send(
      balloon,
      both(1, (side) => hover(MIDDLE_X + side * 150, 130, 8)),
    );
    yield seconds(2);
    hint('focus');
    yield seconds(5);
    hint('graze');
    send(
      balloon,
      lanes(3, (x) => hover(x, 100, 5)),
      30,
    );
    yield seconds(5);
    send(bomber, hover(MIDDLE_X, 150, 6));
    send(
      scout,
      both(5, (side) => cross(side, 250)),
      20,
    );
    yield seconds(2);
    hint('bomb');
    yield seconds(8);

    send(
      fighter,
      both(3, (side) => swoop(side, 300, 5)),
      40,
    );
    yield seconds(6);
    send(
      scout,
      lanes(7, (x) => dive(x, 3)),
      12,
    );
    yield seconds(2);
    send(scout, lanes(7, (x) => dive(x, 3)).reverse(), 12);
    yield seconds(6);
  },

  *approach({ send }) {
    send(
      scout,
      both(8, (side) => loop(side, 300)),
      12,
    );
    yield seconds(5);
    for (const side of SIDES) {
      send(bomber, hover(MIDDLE_X + side * 110, 140, 5));
      send(fighter, column(3, swoop(side, 280, 5)), 45);
      yield seconds(7);
    }
    send(
      balloon,
      lanes(4, (x) => dive(x, 1.3)),
      50,
    );
    yield seconds(6);
    send(
      scout,
      both(6, (side) => swoop(side, 340)),
      14,
    );
    yield seconds(6);

    // The fortress's escort.
    send(
      bomber,
      both(1, (side) => hover(MIDDLE_X + side * 120, 120, 7)),
    );
    send(
      fighter,
      lanes(5, (x) => hover(x, 220, 3)),
      25,
    );
    yield seconds(11);
  },
};
