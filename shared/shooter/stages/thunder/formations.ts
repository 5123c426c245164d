import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import { formation } from '../../script/formation.ts';
import { SIDES } from '../../sides.ts';
import { cyclone, kite, wisp } from './troops.ts';

export const wispDive = formation('wisp-dive', function* ({ send }) {
  send(
    wisp,
    both(6, (side) => dive(MIDDLE_X + side * 100, 3, side * 200)),
    14,
  );
  yield seconds(5);
});

export const kiteCrossing = formation('kite-crossing', function* ({ send }) {
  send(
    kite,
    both(2, (side) => cross(side, 110, 5, 70)),
    50,
  );
  yield seconds(7);
});

export const loneCyclone = formation('lone-cyclone', function* ({ send }) {
  send(cyclone, hover(MIDDLE_X, 170, 6));
  yield seconds(2);
  send(
    wisp,
    both(6, (side) => loop(side, 300, 3.5)),
    20,
  );
  yield seconds(9);
});

export const kiteRelay = formation('kite-relay', function* ({ send }) {
  for (const side of SIDES) {
    send(kite, column(3, swoop(side, 240, 5)), 40);
    send(wisp, column(8, cross(side, 70, 3.5)), 16);
    yield seconds(5);
  }
  yield seconds(5);
});

export const cyclonePair = formation('cyclone-pair', function* ({ send }) {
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
});

export const kiteLine = formation('kite-line', function* ({ send }) {
  send(
    kite,
    lanes(5, (x) => hover(x, 100, 4)),
    22,
  );
  yield seconds(6);
});

export const stormFront = formation('storm-front', function* ({ send }) {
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
});
