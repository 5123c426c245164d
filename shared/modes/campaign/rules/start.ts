import { SeatStatus } from '../../../protocol/match-state.ts';
import { Armoury } from '../../../shooter/shots.ts';
import type { Rules } from '../../../sim/mode.ts';
import type { World } from '../../../sim/world.ts';
import { bosses, type Enemy, midBosses } from '../kinds.ts';
import type { Difficulty } from '../outline.ts';
import type { Stage } from '../script/stage.ts';
import { gun, SHIPS } from '../ships.ts';
import { attacksOf } from '../stages/index.ts';
import { shipState } from '../state.ts';
import { Director } from './director.ts';
import { Flyer, isBombPressed, type Strike } from './flyer.ts';
import { Hints } from './hints.ts';
import type { CampaignVersion, Mission } from './mission.ts';
import { Squadron } from './squadron.ts';
import { collect, drop, lootOf, offerShips } from './supplies.ts';

const BOSS_KINDS = new Set([...Object.values(midBosses), ...Object.values(bosses)]);

export function start(world: World, version: CampaignVersion): Rules {
  const { scene } = world;
  const { difficulty, practice } = scene.options;
  const hints = new Hints(world);
  const squadron = new Squadron(world, hints);
  const mission: Mission = { version, world, difficulty: difficulty as Difficulty, hints, squadron, duel: undefined };
  const drilled = attacksOf(version.stages).find(({ attack }) => attack.id === practice);
  const stages = drilled ? [drilled.stage] : version.stages.filter(({ id }) => practice === 'off' || practice === id);
  const director = new Director(mission, stages[0] as Stage);
  const armoury = new Armoury(scene, gun);

  const strike: Strike = (target, damage, flyer, tick) => {
    const enemy = target.kind as Enemy;
    if (BOSS_KINDS.has(enemy)) mission.duel?.strike(damage, flyer, tick);
    else if (world.damage(target, damage, flyer.seat, tick)) {
      flyer.card.tally.stageKills++;
      flyer.card.award(enemy.points);
      drop(world, lootOf(world, enemy), target.at(tick));
    }
  };

  return {
    script: drilled ? director.playAttack(drilled.boss, drilled.attack) : director.playStages(stages),

    enter(seat, loadout) {
      const flyer = new Flyer(seat, world, strike, drilled !== undefined);
      squadron.add(flyer);
      const keptShip = SHIPS.findIndex(({ id }) => id === loadout);
      shipState.of(seat).ship = keptShip < 0 ? seat.index % SHIPS.length : keptShip;
      director.equip(flyer);
    },

    onArrival(seat, tick, isFirst) {
      if (isFirst && world.isUnderWay(tick)) offerShips(world, world.state.tick, seat);
    },

    judge(seat, from, to, tick) {
      const flyer = squadron.flyers[seat.index] as Flyer;
      if (isBombPressed(from, to)) director.hearBombButton(flyer, tick);
      armoury.advance(seat, to, tick, (shot, target) => strike(target, shot.type.damage, flyer, tick));
      flyer.card.advance(tick);
      if (seat.status !== SeatStatus.playing) return;
      collect(world, flyer, to, tick);
      flyer.judge(from, to, tick);
    },

    update: (tick) => squadron.update(tick),
  };
}
