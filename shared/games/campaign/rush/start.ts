import { SeatStatus } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { BOSS_HOME } from '../../../shooter/field.ts';
import { fightBoss } from '../../../shooter/fight/boss-fight.ts';
import { whenReached } from '../../../shooter/fight/fight.ts';
import { gun } from '../../../shooter/fight/gun.ts';
import { collect } from '../../../shooter/fight/pickups.ts';
import { DEATH_SAFE_TICKS, type DealDamage, PlayerShip } from '../../../shooter/fight/player-ship.ts';
import { FightEvent, MAX_POWER, shipState, teamState } from '../../../shooter/fight/state.ts';
import { STORY, type Tuning } from '../../../shooter/fight/tuning.ts';
import { KINDS, pickups } from '../../../shooter/kinds.ts';
import { createScriptContext } from '../../../shooter/script/context.ts';
import type { Stage } from '../../../shooter/script/stage.ts';
import { SHIPS } from '../../../shooter/ships.ts';
import { EventType } from '../../../sim/events.ts';
import type { MatchLogic } from '../../../sim/game-rules.ts';
import type { Script } from '../../../sim/script.ts';
import { ShotSimulator } from '../../../sim/shots.ts';
import type { World } from '../../../sim/world.ts';
import { type CampaignContext, type CampaignVersion, createContext } from '../rules/context.ts';
import { stageNumberOf } from '../rules/play-stage.ts';
import { comebackState, RUSH_BOSSES, RushEvent, rushState } from './state.ts';
import { TWISTS } from './twists.ts';

const LIVES = 2;
const BOMBS = 1;
const ASSIST_LIVES = 1;
const START_SAFE_TICKS = seconds(5);
const COMEBACK_TICKS = seconds(3);
const PENALTY_SHARE = 0.15;
const BOSS_HP = 3600;
const LAST_BOSS_TICKS = seconds(1.5);

const RUSH: Tuning = {
  ...STORY,
  attackTicks: seconds(20),
  bossHpPerPlayer: 1,
  bossPointsShare: 0.1,
  hasEndlessLives: false,
  powerKept: 1,
  bombsAfterDeath: 0,
  livesAfterRevival: LIVES,
  reviveTimePerFallen: 0,
  creditsNearestRescuer: true,
};

export function startRush(world: World, version: CampaignVersion): MatchLogic {
  const { view, random } = world;
  const game = createContext(world, version, RUSH);
  const { team } = game;
  const shotSimulator = new ShotSimulator(view, gun);
  // The ships differ in damage, so everyone flies the same one.
  const ship = random.int(0, SHIPS.length - 1);
  const stages = [...version.stages];
  while (stages.length > RUSH_BOSSES) stages.splice(random.int(0, stages.length - 1), 1);
  Object.assign(teamState.of(world.state), { stage: stageNumberOf(stages[0] as Stage), phase: 'boss' });

  const dealDamage: DealDamage = (_boss, damage, player, tick) =>
    player.scorecard.recordDamage(game.bossPhase?.dealDamage(damage, player, tick) ?? 0);

  return {
    script: playBosses(game, stages),

    spawnPlayer(seat) {
      const player = new PlayerShip(seat, game, dealDamage);
      team.add(player);
      shipState.of(seat).ship = ship;
      player.restore(LIVES + (seat.assist ? ASSIST_LIVES : 0), BOMBS, MAX_POWER);
      world.protect(seat, START_SAFE_TICKS + 1);
    },

    stepPlayer(seat, from, to, tick) {
      const player = team.ships[seat.index] as PlayerShip;
      shotSimulator.advance(seat, to, tick, (shot, target) => dealDamage(target, shot.type.damage, player, tick));
      player.scorecard.advance(tick);
      if (seat.status !== SeatStatus.playing) return;
      collect(game, player, to, tick);
      const lives = seat.hp;
      player.stepPlayer(from, to, tick);
      if (seat.hp < lives) payForHit(world, player, tick);
    },

    update(tick) {
      team.update(tick);
      for (const player of team.ships) advanceComeback(world, player, tick);
    },
  };
}

/** One attack of each boss. Attacks with parts are left out, since those need a team. */
function* playBosses(game: CampaignContext, stages: readonly Stage[]): Script {
  const { world, difficulty } = game;
  const { state, random } = world;
  const twist = TWISTS[world.view.options.twist ?? ''];
  const fights = stages.map((stage) => ({
    stage,
    attack: random.pick(stage.boss.attacks.filter(({ guard }) => !guard)),
  }));
  if (twist) world.run(twist(world));
  // Aimed fire takes the seats in turn, so the seed decides who is first.
  for (let turns = random.int(1, world.playerCount); turns > 0; turns--) world.nextTarget();

  for (const [index, { stage, attack }] of fights.entries()) {
    const { kind } = stage.boss;
    whenReached(world, () => {
      teamState.of(state).stage = stageNumberOf(stage);
      rushState.of(state).bossNumber = index + 1;
      world.emit(EventType.boss, state.tick, BOSS_HOME, undefined, KINDS.indexOf(kind));
    });
    const boss = { kind, attacks: [{ ...attack, hp: BOSS_HP }] };
    yield* fightBoss(game, createScriptContext(world, difficulty), boss, pickups.bomb);
  }
  yield LAST_BOSS_TICKS;
  world.finish('won');
}

function payForHit(world: World, { seat }: PlayerShip, tick: number): void {
  const penalty = Math.round(seat.score * PENALTY_SHARE);
  seat.score -= penalty;
  if (seat.hp === 0) comebackState.of(seat).backTick = tick + COMEBACK_TICKS;
  world.emit(RushEvent.penalty, tick, seat, seat, penalty);
}

function advanceComeback(world: World, player: PlayerShip, tick: number): void {
  const { seat } = player;
  if (seat.status === SeatStatus.down && tick >= comebackState.of(seat).backTick) {
    player.restore(LIVES, RUSH.bombsAfterDeath);
    world.protect(seat, tick + DEATH_SAFE_TICKS);
    world.emit(FightEvent.revive, tick, seat, seat, seat.index);
  }
  if (seat.status === SeatStatus.playing) comebackState.of(seat).backTick = 0;
}
