import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { bosses, midBosses } from '../../kinds.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import type { Stage } from '../../script/stage.ts';
import { projector } from '../city/troops.ts';
import { golem } from '../glacier/troops.ts';
import { cyclone } from '../thunder/troops.ts';
import { broadside } from './broadside.ts';
import { eventHorizon } from './event-horizon.ts';
import { lockdown } from './lockdown.ts';
import { orrery } from './orrery.ts';
import { pincer } from './pincer.ts';
import { supernova } from './supernova.ts';
import { frigate, interceptor, mine, satellite } from './troops.ts';

/** The fleet in orbit. It attacks on both flanks at once, with all that the earlier stages taught. */
export const orbit: Stage = {
  id: 'orbit',
  troops: [interceptor, mine, satellite, frigate],
  midBoss: { kind: midBosses.gatekeeper, attacks: [lockdown] },
  boss: { kind: bosses.mothership, attacks: [broadside, orrery, eventHorizon, pincer, supernova] },

  *opening({ send }) {
    yield seconds(4);
    send(
      interceptor,
      both(8, (side) => swoop(side, 300, 3)),
      12,
    );
    yield seconds(5);
    send(
      mine,
      lanes(6, (x) => dive(x, 1.5)),
      15,
    );
    yield seconds(2);
    send(mine, lanes(5, (x) => dive(x, 1.5)).reverse(), 15);
    yield seconds(7);
    send(
      satellite,
      both(1, (side) => hover(MIDDLE_X + side * 180, 110, 7)),
      40,
    );
    yield seconds(2);
    send(
      interceptor,
      both(6, (side) => loop(side, 280, 3)),
      22,
    );
    yield seconds(8);
    send(frigate, hover(MIDDLE_X, 120, 8));
    yield seconds(2);
    send(
      mine,
      both(3, (side) => dive(MIDDLE_X + side * 170, 1.6)),
      40,
    );
    yield seconds(12);
  },

  *approach({ send }) {
    // Three old enemies return, each with an escort.
    send(
      projector,
      lanes(3, (x) => hover(x, 90, 4.5)),
      45,
    );
    send(interceptor, column(10, cross(-1, 180, 3)), 22);
    yield seconds(7);
    send(golem, hover(MIDDLE_X, 100, 5));
    send(
      mine,
      both(2, (side) => dive(MIDDLE_X + side * 150, 1.6)),
      45,
    );
    yield seconds(8);
    send(cyclone, hover(MIDDLE_X, 150, 5));
    send(interceptor, column(10, cross(1, 90, 3)), 22);
    yield seconds(10);

    // The mothership's guard.
    send(
      frigate,
      both(1, (side) => hover(MIDDLE_X + side * 140, 130, 9)),
      25,
    );
    yield seconds(4);
    send(satellite, hover(MIDDLE_X, 70, 4.5));
    send(
      interceptor,
      both(5, (side) => swoop(side, 320, 3)),
      24,
    );
    yield seconds(11);
  },
};
