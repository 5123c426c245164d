import { SeatStatus } from '../../../protocol/match-state.ts';
import { SHIPS } from '../../../shooter/ships.ts';
import type { MatchLogic } from '../../../sim/game-rules.ts';
import { ShotSimulator } from '../../../sim/shots.ts';
import type { World } from '../../../sim/world.ts';
import { gun } from '../gun.ts';
import { bosses, type EnemyKind, midBosses } from '../kinds.ts';
import type { Stage } from '../script/stage.ts';
import { attacksOf } from '../stages/index.ts';
import { shipState } from '../state.ts';
import { type CampaignVersion, createContext } from './context.ts';
import { collect, drop, lootOf, offerShips } from './pickups.ts';
import { type DealDamage, isBombPressed, PlayerShip } from './player-ship.ts';
import { StageSequencer } from './stage-sequencer.ts';
import { ATTACK_PRACTICE, STORY } from './tuning.ts';

const BOSS_KINDS = new Set([...Object.values(midBosses), ...Object.values(bosses)]);

export function start(world: World, version: CampaignVersion): MatchLogic {
  const { view } = world;
  const { practice, stage } = view.options;
  const practised = attacksOf(version.stages).find(({ attack }) => attack.id === practice);
  const game = createContext(world, version, practised ? ATTACK_PRACTICE : STORY);
  const { team } = game;
  const stages = practised
    ? [practised.stage]
    : practice === 'off'
      ? version.stages.slice(version.stages.findIndex(({ id }) => id === stage))
      : version.stages.filter(({ id }) => id === practice);
  const sequencer = new StageSequencer(game, stages[0] as Stage);
  const shotSimulator = new ShotSimulator(view, gun);

  const dealDamage: DealDamage = (target, damage, player, tick) => {
    const enemy = target.kind as EnemyKind;
    if (BOSS_KINDS.has(enemy)) game.bossPhase?.dealDamage(damage, player, tick);
    else if (world.damage(target, damage, player.seat, tick)) {
      player.scorecard.tally.stageKills++;
      player.scorecard.award(enemy.points);
      drop(world, lootOf(world, enemy), target.at(tick));
    }
  };

  return {
    script: practised ? sequencer.playAttack(practised.boss, practised.attack) : sequencer.playStages(stages),

    spawnPlayer(seat, loadout) {
      const player = new PlayerShip(seat, world, dealDamage, game.tuning);
      team.add(player);
      const keptShip = SHIPS.findIndex(({ id }) => id === loadout);
      shipState.of(seat).ship = keptShip < 0 ? seat.index % SHIPS.length : keptShip;
      sequencer.equip(player);
    },

    onArrival(seat, tick, isFirst) {
      if (isFirst && world.isUnderWay(tick)) offerShips(world, world.state.tick, seat);
    },

    stepPlayer(seat, from, to, tick) {
      const player = team.ships[seat.index] as PlayerShip;
      if (isBombPressed(from, to)) sequencer.onBombButton(player, tick);
      shotSimulator.advance(seat, to, tick, (shot, target) => dealDamage(target, shot.type.damage, player, tick));
      player.scorecard.advance(tick);
      if (seat.status !== SeatStatus.playing) return;
      collect(world, player, to, tick);
      player.stepPlayer(from, to, tick);
    },

    update: (tick) => team.update(tick),
  };
}
