import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { bosses, midBosses } from '../../kinds.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import type { Stage } from '../../script/stage.ts';
import { SIDES } from '../../sides.ts';
import { chaserLights } from './chaser-lights.ts';
import { duet } from './duet.ts';
import { gridlock } from './gridlock.ts';
import { mirrorBall } from './mirror-ball.ts';
import { neonSigns } from './neon-signs.ts';
import { searchlights } from './searchlights.ts';
import { blinker, carrier, projector, saucer } from './troops.ts';

/** UFOs over a city at night. Lasers divide the field, and players must choose the right part of it. */
export const city: Stage = {
  id: 'city',
  troops: [blinker, saucer, projector, carrier],
  midBoss: { kind: midBosses.marquee, attacks: [chaserLights] },
  boss: { kind: bosses.neonQueen, attacks: [searchlights, neonSigns, gridlock, duet, mirrorBall] },

  *opening({ send }) {
    yield seconds(4);
    for (const side of SIDES) {
      send(blinker, column(7, cross(side, 120, 4, 90)), 14);
      yield seconds(3);
    }
    // The first laser comes alone.
    send(projector, hover(MIDDLE_X, 110, 4.5));
    yield seconds(5);
    send(
      saucer,
      both(3, (side) => swoop(side, 260, 5)),
      35,
    );
    yield seconds(6);
    send(
      projector,
      both(1, (side) => hover(MIDDLE_X + side * 170, 100, 6.5)),
      70,
    );
    send(
      blinker,
      both(6, (side) => loop(side, 280)),
      24,
    );
    yield seconds(10);
    send(carrier, hover(MIDDLE_X, 140, 7));
    yield seconds(2);
    send(
      saucer,
      both(2, (side) => cross(side, 220)),
      50,
    );
    yield seconds(11);
  },

  *approach({ send }) {
    send(
      blinker,
      lanes(9, (x) => dive(x, 2.6, MIDDLE_X - x)),
      10,
    );
    yield seconds(4);
    send(
      projector,
      lanes(4, (x) => hover(x, 90, 4.5)),
      35,
    );
    yield seconds(4);
    send(saucer, column(5, cross(1, 190)), 40);
    yield seconds(8);

    // A pause, and then the densest wave.
    send(blinker, column(8, loop(-1, 220, 3)), 10);
    yield seconds(6);
    send(
      carrier,
      both(1, (side) => hover(MIDDLE_X + side * 130, 130, 9)),
      30,
    );
    yield seconds(4);
    send(projector, hover(MIDDLE_X, 70, 6.5));
    send(
      blinker,
      both(7, (side) => cross(side, 240, 4)),
      22,
    );
    yield seconds(12);
  },
};
