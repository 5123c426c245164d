import { clamp } from '../../math/geometry.ts';
import { seconds } from '../../protocol/timing.ts';
import { PLAIN_BODY } from '../../sim/body.ts';
import type { GameRules, MatchLogic } from '../../sim/game-rules.ts';
import { RULESET_OPTION, twistOption } from '../../sim/party-options.ts';
import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import { bot } from './bot.ts';
import { BLOCKS, CENTRE, FIELD, hitBoxOf, hundredthsAt, PLAYER_BOUNDS } from './entities.ts';
import { chooseOpening } from './opening.ts';
import { partyRules } from './party.ts';

/** One red block among four blue ones: how many seconds can you last? */
export const holdon: GameRules = {
  id: 'holdon',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  scoring: 'individual',
  allowsLateJoin: false,
  awayIsOut: true,
  limitTicks: seconds(600),
  partyRound: { limitTicks: seconds(60) },
  options: { ruleset: RULESET_OPTION, twist: twistOption('swarm', 'rewind') },
  variantFor: (options) => (options.ruleset === 'party' ? partyRules(options) : undefined),
  kinds: BLOCKS,
  patterns: [],
  body: PLAIN_BODY,

  startPoint: () => CENTRE,
  // A drag has no speed limit. It needs none, because the whole way from tick to tick is tested.
  move(body, input) {
    body.x = clamp(input.x, PLAYER_BOUNDS.left, PLAYER_BOUNDS.right);
    body.y = clamp(input.y, PLAYER_BOUNDS.top, PLAYER_BOUNDS.bottom);
  },
  isTouched: (view, seat, from, to, tick) => view.actorsHitting(seat, hitBoxOf(seat), from, to, tick),
  start,
  bot,
};

function start(world: World): MatchLogic {
  return {
    script: launchBlocks(world),

    spawnPlayer(seat) {
      seat.hp = 1;
    },

    stepPlayer(seat, from, to, tick) {
      if (holdon.isTouched(world.view, seat, from, to, tick)) world.hurt(seat, 1, tick);
      else seat.score = hundredthsAt(tick);
    },
  };
}

function* launchBlocks(world: World): Script {
  for (const { kind, origin, heading } of chooseOpening(world.random)) world.spawn(kind, origin, { variant: heading });
  yield world.state.limitTick;
}
