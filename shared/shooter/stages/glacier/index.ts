import { bosses, midBosses } from '../../kinds.ts';
import { pause } from '../../script/formation.ts';
import type { Stage } from '../../script/stage.ts';
import { avalanche } from './avalanche.ts';
import { crevasse } from './crevasse.ts';
import { deepFreeze } from './deep-freeze.ts';
import * as formations from './formations.ts';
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
  opening: [
    pause(4),
    formations.prismPair,
    formations.loneWall,
    formations.shardSwoop,
    formations.prismDrift,
    formations.shardLoops,
  ],
  approach: [formations.wallRelay, formations.shardRanks],
};
