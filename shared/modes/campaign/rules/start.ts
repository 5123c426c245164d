import { SeatStatus } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { Armoury } from '../../../shooter/shots.ts';
import type { Rules } from '../../../sim/mode.ts';
import type { World } from '../../../sim/world.ts';
import { own } from '../counters.ts';
import { bosses, type Enemy, midBosses } from '../kinds.ts';
import type { Difficulty } from '../outline.ts';
import type { Stage } from '../script/stage.ts';
import { gun, SHIPS } from '../ships.ts';
import { attacksOf } from '../stages/index.ts';
import { Director } from './director.ts';
import { Flyer, isBombPressed, type Strike } from './flyer.ts';
import { Hints } from './hints.ts';
import type { CampaignVersion, Mission } from './mission.ts';
import { Squadron } from './squadron.ts';
import { collect, drop, lootOf, offerShips, PAD_TICKS } from './supplies.ts';

const RETURN_SAFE_TICKS = seconds(2);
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
      flyer.card.tally.kills++;
      flyer.card.award(enemy.points);
      drop(world, lootOf(world, enemy), target.at(tick));
    }
  };

  /** Nothing appears on top of a player: one who drops in or comes back has time to find a gap. */
  const welcome = (flyer: Flyer, tick: number): void => {
    const isNew = flyer.lastJudgedTick === undefined;
    flyer.protect(tick + (isNew ? PAD_TICKS : RETURN_SAFE_TICKS));
    if (isNew) offerShips(world, world.state.tick, flyer.seat);
  };

  return {
    script: drilled ? director.playAttack(drilled.boss, drilled.attack) : director.playStages(stages),

    enter(seat, loadout) {
      const flyer = new Flyer(seat, world, strike, drilled !== undefined);
      squadron.add(flyer);
      const keptShip = SHIPS.findIndex(({ id }) => id === loadout);
      own.ship.set(seat, keptShip < 0 ? seat.index % SHIPS.length : keptShip);
      director.equip(flyer);
    },

    judge(seat, from, to, tick) {
      const flyer = squadron.flyers[seat.index] as Flyer;
      if (tick - 1 !== (flyer.lastJudgedTick ?? 0)) welcome(flyer, tick);
      flyer.lastJudgedTick = tick;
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
