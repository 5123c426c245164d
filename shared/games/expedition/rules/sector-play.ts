import type { Random } from '../../../math/random.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { BOSS_HOME } from '../../../shooter/field.ts';
import { endBossPhase, fightBoss } from '../../../shooter/fight/boss-fight.ts';
import { type Fight, whenReached } from '../../../shooter/fight/fight.ts';
import { teamState } from '../../../shooter/fight/state.ts';
import { createStageContext } from '../../../shooter/fight/waves.ts';
import { isPickup, KINDS, pickups } from '../../../shooter/kinds.ts';
import type { Attack } from '../../../shooter/script/attack.ts';
import { createScriptContext, type ScriptContext } from '../../../shooter/script/context.ts';
import type { StageContext } from '../../../shooter/script/formation.ts';
import type { Stage } from '../../../shooter/script/stage.ts';
import { STAGES } from '../../../shooter/stages/index.ts';
import { EventType } from '../../../sim/events.ts';
import { type Script, waitUntil } from '../../../sim/script.ts';
import { SETTINGS } from '../ids.ts';
import type { Sector } from '../sector.ts';
import { ExpeditionEvent, recordState, recordStep, runState } from '../state.ts';
import { twists } from '../twists/index.ts';
import { LEAD_IN_TICKS, type Twist, type TwistPlay } from '../twists/twist.ts';
import { drawBoss } from './bosses.ts';
import { extraStreamsOf, patternDifficultyOf } from './challenge.ts';
import { playFormations } from './formations.ts';

export const FLIGHT_TICKS = seconds(55);
const ESCORT_TICKS = seconds(10);
const WARNING_TICKS = seconds(3);
const VICTORY_TICKS = seconds(3);
const EXTRA_STREAM_REST_TICKS = seconds(5);

/** One sector, from its title until the field is empty again. */
export class SectorPlay {
  /** Set while the players are in the sector's flight. */
  twist: TwistPlay | undefined;
  revivals = 0;
  private readonly stage: Stage;
  private readonly scripts: ScriptContext;
  private readonly stageContext: StageContext;
  private progress = 0;
  private readonly credits = new Map<Seat, number>();

  constructor(
    private readonly fight: Fight,
    readonly number: number,
    readonly sector: Sector,
    private readonly streamOf: (name: string) => Random,
  ) {
    this.stage = STAGES[SETTINGS.indexOf(sector.setting)] as Stage;
    this.scripts = createScriptContext(fight.world, patternDifficultyOf(fight, number, sector));
    // The formations' hints belong to the Campaign's first stage.
    this.stageContext = { ...createStageContext(fight, this.scripts), hint: () => undefined };
  }

  /** Returns when the players, and not only the script, have reached its end. Says whether they met its goal. */
  *play(teamAttacks: readonly Attack[]): Generator<number, boolean, void> {
    const { world } = this.fight;
    const { twist } = this.sector;
    yield* twist === 'boss' ? this.playBoss(teamAttacks) : this.playFlight(twists[twist]);
    this.scripts.stop();
    const endTick = world.scriptTick;
    yield* waitUntil(() => world.state.tick >= endTick);
    this.clearField();
    const { progress, goal } = runState.of(world.state);
    return progress >= goal;
  }

  /** Adds what each seat did for the goal to its record. */
  publishCredits(): void {
    const { goal } = runState.of(this.fight.world.state);
    for (const [seat, credit] of this.credits) recordState.of(seat).goalShare += Math.round((100 * credit) / goal);
    this.credits.clear();
  }

  private *playFlight(twist: Twist): Script {
    const { fight, scripts, stage } = this;
    const endTick = fight.world.scriptTick + FLIGHT_TICKS;
    const addProgress = (amount: number, seat?: Seat): void => this.addProgress(amount, seat);
    const play = twist.start({ fight, scripts, random: this.stream('twist'), stage, endTick, addProgress });
    this.begin(play, endTick);
    if (twist.restTicks !== undefined) this.sendFormations('formations', twist.restTicks, endTick);
    for (let index = 1; index <= extraStreamsOf(this.number, this.sector); index++) {
      const send = (): void => this.sendFormations(`extra ${index}`, EXTRA_STREAM_REST_TICKS, endTick);
      scripts.after(index * seconds(3), send);
    }
    yield FLIGHT_TICKS;
  }

  private *playBoss(teamAttacks: readonly Attack[]): Script {
    const { fight, scripts } = this;
    const { world } = fight;
    const { state } = world;
    const boss = drawBoss(this.stage, this.number, this.stream('boss'), teamAttacks);
    const enter = (phase: 'warning' | 'boss'): void =>
      whenReached(world, () => {
        runState.of(state).runPhase = phase;
        teamState.of(state).phase = phase;
      });
    this.begin({ goal: 1 }, 0);
    this.sendFormations('formations', 0, world.scriptTick + ESCORT_TICKS);
    yield ESCORT_TICKS;
    enter('warning');
    whenReached(world, () => world.emit(EventType.boss, state.tick, BOSS_HOME, undefined, KINDS.indexOf(boss.kind)));
    yield WARNING_TICKS;
    enter('boss');
    if (yield* fightBoss(fight, scripts, boss, pickups.bomb)) this.addProgress(1);
    yield VICTORY_TICKS;
  }

  private sendFormations(name: string, restTicks: number, endTick: number): void {
    const { fight, scripts, stage, stageContext } = this;
    const stream = { stage, random: this.stream(name), restTicks, endTick };
    scripts.after(LEAD_IN_TICKS, () => scripts.run(playFormations(fight.world, stageContext, stream)));
  }

  private begin(play: TwistPlay, phaseEndTick: number): void {
    const { number, sector } = this;
    const { world } = this.fight;
    const { state } = world;
    const { goal, progress = 0, focus } = play;
    const show = (): void => {
      Object.assign(teamState.of(state), { stage: SETTINGS.indexOf(sector.setting) + 1, phase: 'flight' });
      Object.assign(runState.of(state), {
        runPhase: 'flight',
        phaseEndTick,
        sectorNumber: number,
        sector,
        next: undefined,
      });
      Object.assign(runState.of(state), {
        sectorStartTick: Math.max(0, state.tick),
        goal,
        progress,
        focusId: focus?.id ?? 0,
      });
      recordStep(state, { number, sector, result: 'open' });
    };
    // The countdown already shows the first sector.
    if (state.tick < 0) show();
    whenReached(world, () => {
      show();
      this.twist = play;
      this.progress = progress;
      world.emit(ExpeditionEvent.sector, state.tick, undefined, undefined, number);
    });
  }

  private addProgress(amount: number, seat?: Seat): void {
    const { world } = this.fight;
    const run = runState.of(world.state);
    const wasMet = run.progress >= run.goal;
    // Past its goal a sector counts no further, which also saves bytes.
    if (wasMet && amount > 0) return;
    if (seat) this.credits.set(seat, (this.credits.get(seat) ?? 0) + amount);
    this.progress = Math.max(0, this.progress + amount);
    run.progress = Math.floor(this.progress);
    if (!wasMet && run.progress >= run.goal) world.emit(ExpeditionEvent.goal, world.state.tick);
  }

  private clearField(): void {
    const { fight } = this;
    const { world } = fight;
    this.twist = undefined;
    endBossPhase(fight);
    world.ceaseFire();
    for (const actor of world.view.actors) if (!isPickup(actor.kind)) world.remove(actor, world.state.tick);
    Object.assign(teamState.of(world.state), { bossId: 0, phase: 'breakdown' });
    this.publishCredits();
  }

  private stream(name: string): Random {
    return this.streamOf(`sector ${this.number} ${this.sector.twist} ${name}`);
  }
}
