import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import { formation } from '../../script/formation.ts';
import { SIDES } from '../../sides.ts';
import { golem, prism, shard } from './troops.ts';

export const prismPair = formation('prism-pair', function* ({ send }) {
  send(
    shard,
    lanes(8, (x) => dive(x, 2.4)),
    16,
  );
  yield seconds(4);
  send(
    prism,
    both(1, (side) => hover(MIDDLE_X + side * 120, 150, 5)),
    45,
  );
  yield seconds(7);
});

export const loneWall = formation('lone-wall', function* ({ send }) {
  send(golem, hover(MIDDLE_X, 110, 6));
  yield seconds(9);
});

export const shardSwoop = formation('shard-swoop', function* ({ send }) {
  send(
    shard,
    both(8, (side) => swoop(side, 300)),
    14,
  );
  yield seconds(5);
});

export const prismDrift = formation('prism-drift', function* ({ send }) {
  send(
    prism,
    lanes(5, (x) => dive(x, 1.4)),
    45,
  );
  yield seconds(6);
});

export const shardLoops = formation('shard-loops', function* ({ send }) {
  send(
    shard,
    both(5, (side) => loop(side, 260)),
    16,
  );
  yield seconds(9);
});

export const wallRelay = formation('wall-relay', function* ({ send }) {
  for (const side of SIDES) {
    send(golem, hover(MIDDLE_X + side * 70, 100, 6));
    send(shard, column(8, cross(side, 170, 4)), 26);
    yield seconds(9);
  }
  yield seconds(2);
});

export const shardRanks = formation('shard-ranks', function* ({ send }) {
  for (const count of [5, 6, 7]) {
    send(
      shard,
      lanes(count, (x) => dive(x, 3)),
    );
    yield seconds(1.5);
  }
  send(
    prism,
    both(2, (side) => cross(side, 120, 7)),
    60,
  );
  yield seconds(3);
  send(golem, hover(MIDDLE_X, 90, 6));
  yield seconds(12);
});
