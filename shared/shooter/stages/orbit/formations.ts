import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import { formation } from '../../script/formation.ts';
import { projector } from '../city/troops.ts';
import { golem } from '../glacier/troops.ts';
import { cyclone } from '../thunder/troops.ts';
import { frigate, interceptor, mine, satellite } from './troops.ts';

export const interceptorSwoop = formation('interceptor-swoop', function* ({ send }) {
  send(
    interceptor,
    both(8, (side) => swoop(side, 300, 3)),
    12,
  );
  yield seconds(5);
});

export const minefield = formation('minefield', function* ({ send }) {
  send(
    mine,
    lanes(6, (x) => dive(x, 1.5)),
    15,
  );
  yield seconds(2);
  send(mine, lanes(5, (x) => dive(x, 1.5)).reverse(), 15);
  yield seconds(7);
});

export const satellitePair = formation('satellite-pair', function* ({ send }) {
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
});

export const loneFrigate = formation('lone-frigate', function* ({ send }) {
  send(frigate, hover(MIDDLE_X, 120, 8));
  yield seconds(2);
  send(
    mine,
    both(3, (side) => dive(MIDDLE_X + side * 170, 1.6)),
    40,
  );
  yield seconds(12);
});

export const escortedLasers = formation('escorted-lasers', function* ({ send }) {
  send(
    projector,
    lanes(3, (x) => hover(x, 90, 4.5)),
    45,
  );
  send(interceptor, column(10, cross(-1, 180, 3)), 22);
  yield seconds(7);
});

export const escortedWall = formation('escorted-wall', function* ({ send }) {
  send(golem, hover(MIDDLE_X, 100, 5));
  send(
    mine,
    both(2, (side) => dive(MIDDLE_X + side * 150, 1.6)),
    45,
  );
  yield seconds(8);
});

export const escortedCyclone = formation('escorted-cyclone', function* ({ send }) {
  send(cyclone, hover(MIDDLE_X, 150, 5));
  send(interceptor, column(10, cross(1, 90, 3)), 22);
  yield seconds(10);
});

export const frigatePair = formation('frigate-pair', function* ({ send }) {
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
});
