import { version1 } from '../../frozen/version-1.ts';
import { ceaseFire } from '../../shooter/fight/fight.ts';
import { shipState, teamState } from '../../shooter/fight/state.ts';
import { STORY } from '../../shooter/fight/tuning.ts';
import type { Boss, Stage } from '../../shooter/script/stage.ts';
import { attacksOf, patternsOf, STAGES } from '../../shooter/stages/index.ts';
import type { GameRules } from '../../sim/game-rules.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import { campaign } from './index.ts';
import type { CampaignVersion } from './rules/context.ts';
import { start } from './rules/start.ts';
import { bossRush } from './rush/index.ts';
import { isRush } from './rush/state.ts';
import { breakdownState, continueState } from './state.ts';

// Only replays use these versions, so they must never change.

/** In the order of play. */
export const VERSION_1_ATTACKS: readonly string[] = [
  'barrel-roll sunrise crossfire propellers carpet-run last-light',
  'chaser-lights searchlights neon-signs gridlock duet mirror-ball',
  'icefall snowflake crevasse deep-freeze refraction avalanche',
  'wingbeat whirlwind squall forked-lightning twin-coils storm',
  'lockdown broadside orrery event-horizon pincer supernova',
].flatMap((stage) => stage.split(' '));

const VERSION_1_PHASES = 'flight warning boss breakdown continue'.split(' ');
const VERSION_1_HINTS = 'move ship power focus graze bomb revive parts split'.split(' ');

const VERSION_2: CampaignVersion = {
  stages: stagesWith(VERSION_1_ATTACKS),
  tuning: { ...STORY, troopHpPerPlayer: 0.35, hasRaiders: false, reviveTimePerFallen: 0 },
  extraPractice: [],
  ceaseFire,
  canRecover: true,
};

export const campaignVersion2: RecordedRules = frozen(2, VERSION_2);

export const campaignVersion1: RecordedRules = version1(
  {
    ...frozen(1, { ...VERSION_2, ceaseFire: ceaseFireOnEveryTick, canRecover: false }),
    // Its hashes name a pattern by its place in this table.
    patterns: patternsOf(VERSION_2.stages),
  },
  {
    match(state) {
      const team = teamState.of(state);
      const { offerEndTick, continues } = continueState.of(state);
      const { stage, bossId, attackEndTick, attacksLeft, isShielded, repairTick } = team;
      const phase = VERSION_1_PHASES.indexOf(team.phase);
      const attack = VERSION_1_ATTACKS.indexOf(team.attack ?? '') + 1;
      const hint = VERSION_1_HINTS.indexOf(team.hint ?? '') + 1;
      return [
        stage,
        phase,
        offerEndTick,
        continues,
        bossId,
        attack,
        attackEndTick,
        attacksLeft,
        +isShielded,
        repairTick,
        hint,
      ];
    },
    seat(seat) {
      const { ship, power, bombs, graze, heat, revive, deaths, rescues } = shipState.of(seat);
      const { stageKills, stageGraze, stageCaptures, stageRescues, stageDeaths, stageBonus, stageScore } =
        breakdownState.of(seat);
      const lastStage = stageKills + stageGraze + stageCaptures + stageRescues + stageDeaths + stageBonus + stageScore;
      return [ship, power, bombs, graze, heat, revive, deaths, rescues, lastStage];
    },
  },
);

function frozen(rulesVersion: number, version: CampaignVersion): GameRules {
  const rush = bossRush(version);
  const practices = version.stages.flatMap((stage) => [stage.id, ...attacksOf([stage]).map(({ attack }) => attack.id)]);
  practices.push(...version.extraPractice.map(({ attack }) => attack.id));
  return {
    ...campaign,
    rulesVersion,
    boardVersion: 1,
    options: { ...campaign.options, practice: { values: ['off', ...practices], default: 'off' } },
    variantFor: (options) => (isRush(options) ? rush : undefined),
    start: (world) => start(world, version),
  };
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
    for (const volley of world.view.volleys) world.endVolley(volley, world.state.tick);
    if (world.scriptTick >= untilTick) return;
    yield 1;
  }
}
