import { campaign } from '../../shared/games/campaign/index.ts';
import { announceUpgrade } from '../../shared/games/expedition/upgrades/build.ts';
import { body, gun, MatchUpgrades, move, tallyOf } from '../../shared/games/expedition/upgrades/index.ts';
import { circle } from '../../shared/math/sweep.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { dealDamage } from '../../shared/shooter/fight/damage.ts';
import { createFight } from '../../shared/shooter/fight/fight.ts';
import { collect } from '../../shared/shooter/fight/pickups.ts';
import { PlayerShip } from '../../shared/shooter/fight/player-ship.ts';
import { shipState } from '../../shared/shooter/fight/state.ts';
import { STORY } from '../../shared/shooter/fight/tuning.ts';
import { SHIPS } from '../../shared/shooter/ships.ts';
import { startMatch } from '../support/match.ts';

export const HOME = { x: 240, y: 560 };
export const AHEAD = { x: 240, y: 200 };
export const SHIP_IDS = SHIPS.map(({ id }) => id);
export const STURDY = 1e6;

const target = { id: 'target', shape: circle(16), hp: 1, harmful: false, points: 0 };
const stillBullet = {
  id: 'still',
  look: 'orb-red',
  count: 1,
  shape: circle(3),
  lifeTicks: 600,
  place(_index, _age, out) {
    out.x = out.y = 0;
    return true;
  },
};

/** An empty sky with the real ships and upgrades, in which a test places targets and bullets. */
export function rangeRules({ ship = 'kestrel', places = [HOME], lives = 3, bombs = 0, power = 0 } = {}) {
  return {
    ...campaign,
    variantFor: undefined,
    kinds: [...campaign.kinds, target],
    patterns: [...campaign.patterns, stillBullet],
    body,
    move,
    gun,
    startPoint: (index) => places[index],
    start(world) {
      const upgrades = new MatchUpgrades(world);
      const fight = createFight(world, { ...STORY, bombsAfterDeath: 0 }, { ...upgrades.hooks, lootOf: () => [] });
      world.upgrades = upgrades;
      return {
        script: (function* () {})(),
        spawnPlayer(seat) {
          const player = new PlayerShip(seat, fight, (...hit) => dealDamage(fight, ...hit));
          fight.team.add(player);
          upgrades.add(player, fight);
          shipState.of(seat).ship = SHIP_IDS.indexOf(ship);
          player.restore(lives, bombs, power);
        },
        stepPlayer(seat, from, to, tick) {
          upgrades.stepPlayer(seat, from, to, tick);
          if (seat.status !== SeatStatus.playing) return;
          collect(fight, fight.team.ships[seat.index], to, tick);
          fight.team.ships[seat.index].stepPlayer(from, to, tick);
        },
        update: (tick) => fight.team.update(tick),
        onEnd: () => upgrades.publishTallies(),
      };
    },
  };
}

/** The first seat has exactly these upgrades, with no evolution added, and they have just taken effect. */
export function range(ids, setup = {}, prepare = undefined) {
  const match = startMatch(rangeRules(setup), { players: setup.places?.length ?? 1 });
  const { world, view, seat } = match;
  for (const id of ids) announceUpgrade(world, 0, id);
  // A page that starts to watch now does not announce the upgrades as new.
  match.run(59);
  prepare?.(match);
  match.run(2);
  return Object.assign(match, {
    upgrades: world.upgrades,
    weapons: world.upgrades.shipOf(seat).weapons,
    target: (at, hp = STURDY) => world.spawn(target, at, { hp, startTick: match.state.tick + 1 }),
    /** It appears a second from now, and stays put. */
    bullet: (at) => world.fire(at, stillBullet),
    isGone: (bullet) => view.isBulletGone(bullet, 0, match.state.tick),
    /** Runs until a bullet has touched a seat, and has gone again. */
    strike(seatIndex = 0) {
      const victim = view.seats[seatIndex];
      match.runTo(victim.safeUntilTick);
      const bullet = match.bullet(victim);
      match.run(75);
      world.endVolley(bullet, match.state.tick);
      return match;
    },
    /** Runs until a seat has grazed this many bullets, once each. */
    graze(count) {
      const bullets = Array.from({ length: count }, () => match.bullet({ x: seat.x + 15, y: seat.y }));
      match.run(62);
      for (const bullet of bullets) world.endVolley(bullet, match.state.tick);
      return match;
    },
    bomb() {
      match.fly({ buttons: InputButton.secondary }).run(1);
      return match.fly({});
    },
    /** The health that each of some new targets loses in this time, once the shots already in the air have passed. */
    damageAt(places, ticks = 420, waitTicks = 24) {
      const targets = places.map((at) => match.target(at));
      match.run(waitTicks);
      const before = targets.map(lossOf);
      match.run(ticks);
      const losses = targets.map((actor, index) => lossOf(actor) - before[index]);
      for (const actor of targets) world.remove(actor, match.state.tick);
      return losses;
    },
    tally(id) {
      world.upgrades.publishTallies();
      return tallyOf(seat, id);
    },
  });
}

export const lossOf = ({ state }) => state.maxHp - state.hp;
export const bombsOf = (seat) => shipState.of(seat).bombs;
