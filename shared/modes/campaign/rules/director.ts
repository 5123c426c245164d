import { SeatStatus } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { isOnField } from '../../../sim/scene.ts';
import { type Script, waitUntil } from '../../../sim/script.ts';
import { byDifficulty } from '../bullets/ammo.ts';
import type { Attack } from '../script/attack.ts';
import { createCue } from '../script/cue.ts';
import type { Boss, Stage } from '../script/stage.ts';
import { CampaignEvent, MAX_POWER, POWER_PER_LEVEL, teamState } from '../state.ts';
import { drill, endDuel } from './boss-fight.ts';
import { DEATH_SAFE_TICKS, type Flyer, START_BOMBS } from './flyer.ts';
import type { Mission } from './mission.ts';
import { numberOf, sortie } from './sortie.ts';
import { offerShips } from './supplies.ts';

const CONTINUES = 3;
const OFFER_TICKS = seconds(10);
/** A bomb pressed in panic just after the last death is no answer to the offer. */
const OFFER_DEAF_TICKS = seconds(1);
const BREAKDOWN_TICKS = seconds(7);

/** Takes the team through its stages, and decides when it has won or lost. */
export class Director {
  private isOfferAccepted = false;

  constructor(
    private readonly mission: Mission,
    private stage: Stage,
  ) {
    teamState.of(mission.world.state).stage = numberOf(stage);
  }

  /** Tops a ship up to a fresh one, with at least the weapon that the present stage expects. */
  equip(flyer: Flyer): void {
    const lives = byDifficulty(this.mission.difficulty)(6, 4, 3);
    flyer.refit(lives, START_BOMBS, Math.min(MAX_POWER, (numberOf(this.stage) - 1) * POWER_PER_LEVEL));
  }

  /** Anyone may accept the offer to continue, but a bot leaves it to the people, if there are any. */
  hearBombButton({ seat }: Flyer, tick: number): void {
    const { world, squadron } = this.mission;
    if (teamState.of(world.state).phase !== 'continue') return;
    const isHeard = tick >= teamState.of(world.state).offerEndTick - OFFER_TICKS + OFFER_DEAF_TICKS;
    if (isHeard && (!seat.bot || squadron.members.every((other) => other.seat.bot))) this.isOfferAccepted = true;
  }

  *playStages(stages: readonly Stage[]): Script {
    const { world, squadron, difficulty } = this.mission;
    teamState.of(world.state).continues = CONTINUES;
    for (const stage of stages) {
      this.stage = stage;
      for (;;) {
        const cue = createCue(world, difficulty);
        const attempt = cue.run(sortie(this.mission, cue, stage));
        yield* waitUntil(() => attempt.done || squadron.isWipedOut);
        const isCleared = attempt.done;
        cue.stop();
        if (isCleared) break;
        if (!(yield* this.offerContinue())) return world.finish('lost');
      }
      yield* this.debrief();
    }
    world.finish('won');
  }

  /** Practice is won by capturing the attack at least once. */
  *playAttack({ kind }: Boss, attack: Attack): Script {
    const { world, squadron, difficulty } = this.mission;
    offerShips(world, world.now);
    yield* drill(this.mission, createCue(world, difficulty), kind, attack);
    world.finish(squadron.flyers.some(({ card }) => card.tally.stageCaptures > 0) ? 'won' : 'lost');
  }

  /** Returns whether the stage is played again. */
  private *offerContinue(): Generator<number, boolean, void> {
    const { world, squadron, version } = this.mission;
    const { state, scene } = world;
    if (teamState.of(state).continues === 0) return false;

    endDuel(this.mission);
    world.ceaseFire();
    for (const figure of scene.figures) world.remove(figure, state.tick);
    teamState.of(state).bossId = 0;
    teamState.of(state).phase = 'continue';
    const startTick = state.tick;
    teamState.of(state).offerEndTick = startTick + OFFER_TICKS;
    this.isOfferAccepted = false;

    // Somebody who joins or returns meanwhile is flying, and can revive the others.
    const fallen = scene.seats.filter((seat) => seat.status === SeatStatus.down);
    const isLapsed = (): boolean => state.tick >= startTick + OFFER_TICKS;
    const hasRecovered = (): boolean =>
      version.canRecover &&
      state.tick > startTick + OFFER_DEAF_TICKS &&
      (isLapsed() ? scene.seats : fallen).some(isOnField);
    yield* waitUntil(() => this.isOfferAccepted || hasRecovered() || isLapsed());
    if (this.isOfferAccepted) this.takeContinue();
    else if (!hasRecovered()) return false;

    teamState.of(state).phase = 'flight';
    for (const { card } of squadron.flyers) card.restartStage();
    // The team must count its ships again before the next try asks whether all are down.
    yield 1;
    return true;
  }

  private takeContinue(): void {
    const { world, squadron } = this.mission;
    const { state } = world;
    teamState.of(state).continues--;
    world.emit(CampaignEvent.continue, state.tick);
    for (const { card } of squadron.flyers) card.payForContinue();
    for (const flyer of squadron.members) {
      this.equip(flyer);
      world.protect(flyer.seat, state.tick + DEATH_SAFE_TICKS);
      flyer.nextBombTick = state.tick + DEATH_SAFE_TICKS;
    }
  }

  private *debrief(): Script {
    const { world, squadron } = this.mission;
    teamState.of(world.state).phase = 'breakdown';
    for (const flyer of squadron.members) {
      flyer.card.closeStage(numberOf(this.stage));
      this.equip(flyer);
    }
    yield BREAKDOWN_TICKS;
  }
}
