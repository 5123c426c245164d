import { expedition } from '../../shared/games/expedition/index.ts';
import { announceUpgrade } from '../../shared/games/expedition/upgrades/build.ts';
import { buildOf } from '../../shared/games/expedition/upgrades/index.ts';

/** Expedition, in which each seat is also given its list of upgrades, one every `gapTicks`, in the middle of play. */
export function withBuilds(builds, gapTicks = 0, announce = announceUpgrade) {
  function* give(world, ids, index) {
    for (const id of ids) {
      if (gapTicks > 0) yield gapTicks;
      if (!buildOf(world.state, { index }).has(id)) announce(world, index, id);
    }
  }
  return {
    ...expedition,
    start(world) {
      for (const [index, ids] of builds.entries()) world.run(give(world, ids, index));
      return expedition.start(world);
    },
  };
}

/** The upgrades that put the most shots, blasts and events into a match. */
export const BUSIEST = [
  ...['pierce', 'splinter', 'ricochet', 'pinball', 'seeker', 'arc', 'warhead', 'ignite', 'rapid', 'formation'],
  ...['echo', 'turret', 'missiles', 'swarm', 'hive', 'chain-reaction', 'wildfire', 'tether', 'magnet', 'riposte'],
];
