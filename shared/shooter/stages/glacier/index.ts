import { seconds } from '../../../protocol/timing.ts';
import { MIDDLE_X } from '../../field.ts';
import { bosses, midBosses } from '../../kinds.ts';
import { both, column, cross, dive, hover, lanes, loop, swoop } from '../../routes.ts';
import type { Stage } from '../../script/stage.ts';
import { SIDES } from '../../sides.ts';
import { avalanche } from './avalanche.ts';
import { crevasse } from './crevasse.ts';
import { deepFreeze } from './deep-freeze.ts';
import { icefall } from './icefall.ts';
import { refraction } from './refraction.ts';
import { snowflake } from './snowflake.ts';
import { golem, prism, shard } from './troops.ts';

/** A crystal glacier. Shots split and walls close, so it pays to look ahead. */
export const glacier: Stage = {
  id: 'glacier',
  troops: [shard, prism, golem],
  midBoss: { kind: midBosses.warden, attacks: [icefall] },
  boss: { kind: bosses.frostCrown, attacks: [snowflake, crevasse, deepFreeze, refraction, avalanche] },

  *opening({ send }) {
    yield seconds(4);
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
    // The first wall comes alone.
    send(golem, hover(MIDDLE_X, 110, 6));
    yield seconds(9);
    send(
      shard,
      both(8, (side) => swoop(side, 300)),
      14,
    );
    yield seconds(5);
    send(
      prism,
      lanes(5, (x) => dive(x, 1.4)),
      45,
    );
    yield seconds(6);
    send(
      shard,
      both(5, (side) => loop(side, 260)),
      16,
    );
    yield seconds(9);
  },

  *approach({ send }) {
    for (const side of SIDES) {
      send(golem, hover(MIDDLE_X + side * 70, 100, 6));
      send(shard, column(8, cross(side, 170, 4)), 26);
      yield seconds(9);
    }
    yield seconds(2);

    // The last wave before the boss.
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
  },
};
