import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import { formation } from '../../script/formation.ts';
import { SIDES } from '../../sides.ts';
import { balloon, bomber, fighter, scout } from './troops.ts';

export const scoutLoops = formation('scout-loops', function* ({ send, hint }) {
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
});

export const fighterLine = formation('fighter-line', function* ({ send, hint }) {
  send(scout, column(6, swoop(1, 260)), 18);
  send(
    fighter,
    lanes(3, (x) => hover(x, 150, 3)),
    20,
  );
  yield seconds(3);
  hint('power');
  yield seconds(3);
});

export const balloonPair = formation('balloon-pair', function* ({ send, hint }) {
  send(
    balloon,
    both(1, (side) => hover(MIDDLE_X + side * 150, 130, 8)),
  );
  yield seconds(2);
  hint('focus');
  yield seconds(5);
});

export const balloonLine = formation('balloon-line', function* ({ send, hint }) {
  hint('graze');
  send(
    balloon,
    lanes(3, (x) => hover(x, 100, 5)),
    30,
  );
  yield seconds(5);
});

export const loneBomber = formation('lone-bomber', function* ({ send, hint }) {
  send(bomber, hover(MIDDLE_X, 150, 6));
  send(
    scout,
    both(5, (side) => cross(side, 250)),
    20,
  );
  yield seconds(2);
  hint('bomb');
  yield seconds(8);
});

export const fighterSwoop = formation('fighter-swoop', function* ({ send }) {
  send(
    fighter,
    both(3, (side) => swoop(side, 300, 5)),
    40,
  );
  yield seconds(6);
});

export const scoutRain = formation('scout-rain', function* ({ send }) {
  send(
    scout,
    lanes(7, (x) => dive(x, 3)),
    12,
  );
  yield seconds(2);
  send(scout, lanes(7, (x) => dive(x, 3)).reverse(), 12);
  yield seconds(6);
});

export const scoutRing = formation('scout-ring', function* ({ send }) {
  send(
    scout,
    both(8, (side) => loop(side, 300)),
    12,
  );
  yield seconds(5);
});

export const bomberRelay = formation('bomber-relay', function* ({ send }) {
  for (const side of SIDES) {
    send(bomber, hover(MIDDLE_X + side * 110, 140, 5));
    send(fighter, column(3, swoop(side, 280, 5)), 45);
    yield seconds(7);
  }
});

export const balloonDrift = formation('balloon-drift', function* ({ send }) {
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
});

export const fortressEscort = formation('fortress-escort', function* ({ send }) {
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
});
