import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import { formation } from '../../script/formation.ts';
import { SIDES } from '../../sides.ts';
import { blinker, carrier, projector, saucer } from './troops.ts';

export const blinkerCrossing = formation('blinker-crossing', function* ({ send }) {
  for (const side of SIDES) {
    send(blinker, column(7, cross(side, 120, 4, 90)), 14);
    yield seconds(3);
  }
});

export const loneLaser = formation('lone-laser', function* ({ send }) {
  send(projector, hover(MIDDLE_X, 110, 4.5));
  yield seconds(5);
});

export const saucerSwoop = formation('saucer-swoop', function* ({ send }) {
  send(
    saucer,
    both(3, (side) => swoop(side, 260, 5)),
    35,
  );
  yield seconds(6);
});

export const laserPair = formation('laser-pair', function* ({ send }) {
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
});

export const loneCarrier = formation('lone-carrier', function* ({ send }) {
  send(carrier, hover(MIDDLE_X, 140, 7));
  yield seconds(2);
  send(
    saucer,
    both(2, (side) => cross(side, 220)),
    50,
  );
  yield seconds(11);
});

export const laserLine = formation('laser-line', function* ({ send }) {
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
});

export const blinkerLoop = formation('blinker-loop', function* ({ send }) {
  send(blinker, column(8, loop(-1, 220, 3)), 10);
  yield seconds(6);
});

export const carrierPair = formation('carrier-pair', function* ({ send }) {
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
});
