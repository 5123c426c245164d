import { SeatStatus } from '../../../protocol/match-state.ts';
import { dealDamage } from '../../../shooter/fight/damage.ts';
import { gun } from '../../../shooter/fight/gun.ts';
import { collect, offerShips } from '../../../shooter/fight/pickups.ts';
import { isBombPressed, PlayerShip } from '../../../shooter/fight/player-ship.ts';
import { shipState } from '../../../shooter/fight/state.ts';
import type { Tuning } from '../../../shooter/fight/tuning.ts';
import type { Stage } from '../../../shooter/script/stage.ts';
import { SHIPS, shipIndexOf } from '../../../shooter/ships.ts';
import { attacksOf } from '../../../shooter/stages/index.ts';
import type { MatchLogic } from '../../../sim/game-rules.ts';
import { ShotSimulator } from '../../../sim/shots.ts';
import type { World } from '../../../sim/world.ts';
import { type CampaignVersion, createContext } from './context.ts';
import { StageSequencer } from './stage-sequencer.ts';

const ATTACK_PRACTICE: Partial<Tuning> = { hasEndlessLives: true, powerKept: 1 };

export function start(world: World, version: CampaignVersion): MatchLogic {
  const { view } = world;
  const { practice, stage } = view.options;
  const practised = [...attacksOf(version.stages), ...version.extraPractice].find(
    ({ attack }) => attack.id === practice,
  );
  const game = createContext(world, version, { ...version.tuning, ...(practised && ATTACK_PRACTICE) });
  const { team } = game;
  const stages = practised
    ? [practised.stage]
    : practice === 'off'
      ? version.stages.slice(version.stages.findIndex(({ id }) => id === stage))
      : version.stages.filter(({ id }) => id === practice);
  const sequencer = new StageSequencer(game, stages[0] as Stage);
  const shotSimulator = new ShotSimulator(view, gun);

  return {
    script: practised ? sequencer.playAttack(practised.boss, practised.attack) : sequencer.playStages(stages),

    spawnPlayer(seat, loadout) {
      const player = new PlayerShip(seat, game, (...hit) => dealDamage(game, ...hit));
      team.add(player);
      shipState.of(seat).ship = shipIndexOf(loadout) ?? seat.index % SHIPS.length;
      sequencer.equip(player);
    },

    onArrival(seat, tick, isFirst) {
      if (isFirst && world.isUnderWay(tick)) offerShips(world, world.state.tick, seat);
    },

    stepPlayer(seat, from, to, tick) {
      const player = team.ships[seat.index] as PlayerShip;
      if (isBombPressed(from, to)) sequencer.onBombButton(player, tick);
      shotSimulator.advance(seat, to, tick, (shot, target) => dealDamage(game, target, shot.type.damage, player, tick));
      player.scorecard.advance(tick);
      if (seat.status !== SeatStatus.playing) return;
      collect(game, player, to, tick);
      player.stepPlayer(from, to, tick);
    },

    update: (tick) => team.update(tick),
  };
}
