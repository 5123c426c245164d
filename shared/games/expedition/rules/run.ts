import type { Random } from '../../../math/random.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { type Fight, whenReached } from '../../../shooter/fight/fight.ts';
import { offerShips } from '../../../shooter/fight/pickups.ts';
import type { Attack } from '../../../shooter/script/attack.ts';
import { TEAM_ATTACKS } from '../../../shooter/team-attacks/index.ts';
import type { Script } from '../../../sim/script.ts';
import { Onward } from '../choices.ts';
import { hasBoss, LAST_SECTOR, SECTORS_PER_BOSS } from '../ids.ts';
import { firstSectorOf, isDaily } from '../options.ts';
import type { Sector } from '../sector.ts';
import { ExpeditionEvent, recordStep, runState } from '../state.ts';
import type { Draft } from './draft.ts';
import { isHere } from './presence.ts';
import { RouteMap } from './route.ts';
import { SectorPlay } from './sector-play.ts';
import { payForSector, resupply } from './supplies.ts';
import { holdVote } from './vote.ts';

const CLEARED_TICKS = seconds(2);
/** The picks stay on screen for this long. So does the vote's result, if the second of announcing is counted. */
const SHOW_PICKS_TICKS = seconds(1.2);
const SHOW_VOTE_TICKS = seconds(0.5);
const TEAM_ATTACKS_PER_BOSS = 2;
const OPENING_HINTS = ['ship', 'focus', 'bomb'] as const;
const FIRST_HINT_TICKS = seconds(2);
const HINT_EVERY_TICKS = seconds(5);

/** Takes the team from sector to sector, with a draft and a vote between each two. */
export class Run {
  /** The sector that the script is in, or has just finished. */
  current: SectorPlay;
  private readonly map: RouteMap;
  private readonly teamAttacks: readonly Attack[];

  constructor(
    private readonly fight: Fight,
    private readonly draft: Draft,
    private readonly streamOf: (name: string) => Random,
  ) {
    const number = firstSectorOf(fight.world.view.options);
    this.map = new RouteMap(streamOf('route'), fight.difficulty);
    this.teamAttacks = streamOf('team attacks').shuffled(TEAM_ATTACKS);
    this.current = new SectorPlay(fight, number, this.forkAt(number)[0], streamOf);
  }

  *play(): Script {
    const { fight } = this;
    const { world, team } = fight;
    const run = runState.of(world.state);
    offerShips(world, world.scriptTick);
    if (this.current.number === 1) world.run(this.showHints());
    for (;;) {
      const { number, sector } = this.current;
      const isRewarded = yield* this.current.play(this.teamAttacksAt(number));
      if (world.state.outcome) return;
      this.finishSector(number, sector, isRewarded);
      yield CLEARED_TICKS;
      // Only now has every late hit been counted.
      for (const player of team.activeShips) resupply(fight, player, number, isRewarded ? sector.reward : undefined);
      if (number >= LAST_SECTOR && hasBoss(number) && !(yield* this.wantsToFlyOn())) return world.finish('won');

      run.runPhase = 'draft';
      yield* this.draft.hold(isRewarded && sector.reward === 'upgrade' ? 2 : 1);
      yield SHOW_PICKS_TICKS;
      this.current = new SectorPlay(fight, number + 1, yield* this.chooseSector(number + 1), this.streamOf);
      run.next = this.current.sector;
      yield SHOW_VOTE_TICKS;
      if (hasBoss(number)) offerShips(world, world.scriptTick);
    }
  }

  private finishSector(number: number, sector: Sector, isRewarded: boolean): void {
    const { world, team } = this.fight;
    const { state } = world;
    runState.of(state).runPhase = 'cleared';
    recordStep(state, { number, sector, result: isRewarded ? 'rewarded' : 'cleared' });
    world.emit(ExpeditionEvent.cleared, state.tick, undefined, undefined, Number(isRewarded));
    for (const { seat } of team.ships)
      if (isHere(seat)) payForSector(seat, number, isRewarded && sector.reward === 'bounty');
    if (number !== LAST_SECTOR) return;
    runState.of(state).wonTick = state.tick;
    world.secureWin();
    world.emit(ExpeditionEvent.won, state.tick);
  }

  private *wantsToFlyOn(): Generator<number, boolean, void> {
    const winner = yield* holdVote(this.fight.world, {
      phase: 'onward',
      voters: this.voters,
      unvoted: Onward.goHome,
      tied: Onward.flyOn,
    });
    yield SHOW_PICKS_TICKS;
    return winner === Onward.flyOn;
  }

  private *chooseSector(number: number): Generator<number, Sector, void> {
    const { world } = this.fight;
    const fork = this.forkAt(number);
    const byLot = this.streamOf(`lot ${number}`).int(0, 1);
    if (isDaily(world.view.options)) return fork[byLot] as Sector;
    Object.assign(runState.of(world.state), { left: fork[0], right: fork[1] });
    return fork[yield* holdVote(world, { phase: 'vote', voters: this.voters, unvoted: 0, tied: byLot })] as Sector;
  }

  /** In practice, every sector has the twist that is practised. */
  private forkAt(number: number): [Sector, Sector] {
    const { practice } = this.fight.world.view.options;
    const withTwist = (sector: Sector): Sector =>
      practice === 'off' ? sector : { ...sector, twist: practice as Sector['twist'] };
    const [safe, risky] = this.map.forkAt(number);
    return [withTwist(safe), withTwist(risky)];
  }

  /** Each boss takes the next of them, so that none comes twice before all have come. */
  private teamAttacksAt(number: number): Attack[] {
    const first = TEAM_ATTACKS_PER_BOSS * Math.floor((number - 1) / SECTORS_PER_BOSS);
    return this.teamAttacks.map((_, index, all) => all[(first + index) % all.length] as Attack);
  }

  private get voters(): Seat[] {
    return this.fight.team.activeShips.map(({ seat }) => seat).filter((seat) => !this.draft.isPicking(seat));
  }

  private *showHints(): Script {
    const { world, hints } = this.fight;
    yield FIRST_HINT_TICKS;
    for (const hint of OPENING_HINTS) {
      whenReached(world, () => hints.show(hint));
      yield HINT_EVERY_TICKS;
    }
  }
}
