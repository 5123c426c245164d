import { Random } from '../../../math/random.ts';
import { type Seat, SeatStatus } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { dealDamage } from '../../../shooter/fight/damage.ts';
import { createFight, type Fight } from '../../../shooter/fight/fight.ts';
import { collect, offerShips } from '../../../shooter/fight/pickups.ts';
import { PlayerShip } from '../../../shooter/fight/player-ship.ts';
import { shipState } from '../../../shooter/fight/state.ts';
import { SHIPS, shipIndexOf } from '../../../shooter/ships.ts';
import type { MatchLogic } from '../../../sim/game-rules.ts';
import type { World } from '../../../sim/world.ts';
import { firstSectorOf, isDaily } from '../options.ts';
import { isBetweenSectors, recordState } from '../state.ts';
import { MatchUpgrades } from '../upgrades/index.ts';
import { hpScaleOf, reviveSpeedOf, TUNING } from './challenge.ts';
import { Draft } from './draft.ts';
import { Loot } from './loot.ts';
import { isHere } from './presence.ts';
import { Run } from './run.ts';
import { equip } from './supplies.ts';
import { castVote } from './vote.ts';

/** One who drafts while the others fly is safe until at least this long after their last pick. */
const DRAFTING_SAFE_TICKS = seconds(2);
/** The button that confirms a choice may be the bomb's. */
const NO_BOMB_TICKS = seconds(0.5);

export function start(world: World): MatchLogic {
  const { state, view } = world;
  // Each part of the run has a stream of its own, so that nothing the team does can change what is drawn later.
  const seed = world.random.int(0, 0xffffffff);
  const streamOf = (name: string): Random => new Random(seed, name);
  const upgrades = new MatchUpgrades(world);
  const tuning = { ...TUNING, enemyHpScale: (): number => hpScaleOf(fight, run.current.number, run.current.sector) };
  const loot = new Loot();
  const fight: Fight = createFight(world, tuning, {
    ...upgrades.hooks,
    damageOf: (target, damage, ...hit) => run.current.twist?.damageOf?.(target, damage, ...hit) ?? damage,
    reviveSpeed: (...ships) =>
      upgrades.hooks.reviveSpeed(...ships) * reviveSpeedOf(fight, run.current.number, run.current.revivals),
    onRevive(rescuer, fallen) {
      upgrades.hooks.onRevive(rescuer, fallen);
      run.current.revivals++;
    },
    lootOf: (target) => loot.dropsOf(fight, target),
    onDamage: (...hit) => run.current.twist?.onDamage?.(...hit),
    onKill(...kill) {
      upgrades.hooks.onKill(...kill);
      run.current.twist?.onKill?.(...kill);
    },
  });
  const { team } = fight;
  const draft = new Draft(world, upgrades, streamOf, isDaily(view.options), firstSectorOf(view.options) - 1);
  const run: Run = new Run(fight, draft, streamOf);
  /** Newcomers get the ships' pads once they have caught up. */
  const newcomers = new Set<Seat>();

  return {
    script: run.play(),

    spawnPlayer(seat, loadout) {
      const player = new PlayerShip(seat, fight, (...hit) => dealDamage(fight, ...hit));
      team.add(player);
      upgrades.add(player, fight);
      draft.add(seat);
      shipState.of(seat).ship = shipIndexOf(loadout) ?? seat.index % SHIPS.length;
      equip(fight, player, run.current.number);
      if (state.tick < 0) draft.pickTheRest(seat);
    },

    onArrival(seat, tick, isFirst) {
      draft.onArrival(seat, tick);
      if (isFirst && world.isUnderWay(tick)) newcomers.add(seat);
    },

    stepPlayer(seat, from, to, tick) {
      const player = team.ships[seat.index] as PlayerShip;
      const isDrafting = draft.isPicking(seat);
      const isPause = isBetweenSectors(state);
      if (isDrafting) draft.answer(seat, to.buttons);
      else if (isPause) castVote(world, seat, to.buttons);
      if (isDrafting || isPause) player.nextBombTick = tick + NO_BOMB_TICKS;
      // In steps of a second, so that it does not change in every patch.
      if (isDrafting && !isPause && seat.safeUntilTick < tick + DRAFTING_SAFE_TICKS) {
        world.protect(seat, tick + DRAFTING_SAFE_TICKS + seconds(1));
      }

      upgrades.stepPlayer(seat, from, to, tick);
      player.scorecard.advance(tick);
      if (seat.status !== SeatStatus.playing) return;
      collect(fight, player, to, tick);
      run.current.twist?.stepPlayer?.(player, to, tick);
      player.stepPlayer(from, to, tick);
    },

    update(tick) {
      team.update(tick);
      draft.update(tick);
      if (isBetweenSectors(state)) return;
      if (team.isWipedOut) world.finish('lost');
      for (const seat of newcomers) {
        if (!isHere(seat) || draft.isPicking(seat)) continue;
        newcomers.delete(seat);
        offerShips(world, tick, seat);
      }
    },

    onEnd() {
      upgrades.publishTallies();
      run.current.publishCredits();
      for (const { seat, scorecard } of team.ships) recordState.of(seat).kills = scorecard.tally.stageKills;
    },
  };
}
