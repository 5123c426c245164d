import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { bosses, midBosses } from '../../kinds.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import type { Stage } from '../../script/stage.ts';
import { SIDES } from '../../sides.ts';
import { forkedLightning } from './forked-lightning.ts';
import { squall } from './squall.ts';
import { storm } from './storm.ts';
import { cyclone, kite, wisp } from './troops.ts';
import { twinCoils } from './twin-coils.ts';
import { whirlwind } from './whirlwind.ts';
import { wingbeat } from './wingbeat.ts';

/** Inside a thunderstorm. Bullets curve, and enemies come in bursts with a pause after each. */
export const thunder: Stage = {
  id: 'thunder',
  troops: [wisp, kite, cyclone],
  midBoss: { kind: midBosses.thunderbird, attacks: [wingbeat] },
  boss: { kind: bosses.tempest, attacks: [whirlwind, squall, forkedLightning, twinCoils, storm] },

  *opening({ send }) {
    yield seconds(4);
    send(
      wisp,
      both(6, (side) => dive(MIDDLE_X + side * 100, 3, side * 200)),
      14,
    );
    yield seconds(5);
    send(
      kite,
      both(2, (side) => cross(side, 110, 5, 70)),
      50,
    );
    yield seconds(7);
    send(cyclone, hover(MIDDLE_X, 170, 6));
    yield seconds(2);
    send(
      wisp,
      both(6, (side) => loop(side, 300, 3.5)),
      20,
    );
    yield seconds(9);
    for (const side of SIDES) {
      send(kite, column(3, swoop(side, 240, 5)), 40);
      send(wisp, column(8, cross(side, 70, 3.5)), 16);
      yield seconds(5);
    }
    yield seconds(5);
  },

  *approach({ send }) {
    send(
      cyclone,
      both(1, (side) => hover(MIDDLE_X + side * 140, 140, 7)),
      15,
    );
    yield seconds(4);
    send(
      wisp,
      lanes(9, (x) => dive(x, 3.2, 90)),
      18,
    );
    yield seconds(8);

    // The eye of the storm.
    yield seconds(3);
    send(
      kite,
      lanes(5, (x) => hover(x, 100, 4)),
      22,
    );
    yield seconds(6);
    send(
      wisp,
      both(10, (side) => swoop(side, 330, 3.5)),
      12,
    );
    send(cyclone, dive(MIDDLE_X, 1.1));
    yield seconds(4);
    send(
      kite,
      both(2, (side) => cross(side, 130)),
      40,
    );
    yield seconds(10);
  },
};
