import type { Mode } from '../../sim/mode.ts';
import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import { campaign } from './index.ts';
import type { CampaignVersion } from './rules/mission.ts';
import { start } from './rules/start.ts';
import type { Boss, Stage } from './script/stage.ts';
import { patternsOf, STAGES } from './stages/index.ts';

// Frozen: only replays use these.

/** In the order of play. */
export const VERSION_1_ATTACKS: readonly string[] = [
  'barrel-roll sunrise crossfire propellers carpet-run last-light',
  'chaser-lights searchlights neon-signs gridlock duet mirror-ball',
  'icefall snowflake crevasse deep-freeze refraction avalanche',
  'wingbeat whirlwind squall forked-lightning twin-coils storm',
  'lockdown broadside orrery event-horizon pincer supernova',
].flatMap((stage) => stage.split(' '));

export const campaignVersion1: Mode = frozen(1, {
  stages: stagesWith(VERSION_1_ATTACKS),
  ceaseFire: ceaseFireOnEveryTick,
  canRecover: false,
});

function frozen(rulesVersion: number, version: CampaignVersion): Mode {
  return { ...campaign, rulesVersion, patterns: patternsOf(version.stages), start: (world) => start(world, version) };
}

/** The stages without the attacks that were added later. */
function stagesWith(attackIds: readonly string[]): Stage[] {
  const trim = ({ kind, attacks }: Boss): Boss => ({
    kind,
    attacks: attacks.filter(({ id }) => attackIds.includes(id)),
  });
  return STAGES.map((stage) => ({ ...stage, midBoss: trim(stage.midBoss), boss: trim(stage.boss) }));
}

function* ceaseFireOnEveryTick(world: World, untilTick: number): Script {
  for (;;) {
    for (const barrage of world.scene.barrages) world.endVolley(barrage, world.state.tick);
    if (world.now >= untilTick) return;
    yield 1;
  }
}
