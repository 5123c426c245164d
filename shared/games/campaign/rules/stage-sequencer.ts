import { SeatStatus } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { byDifficulty } from '../../../shooter/difficulty.ts';
import { endBossPhase, practiceAttack } from '../../../shooter/fight/boss-fight.ts';
import { offerShips } from '../../../shooter/fight/pickups.ts';
import { ASSIST_LIVES, DEATH_SAFE_TICKS, type PlayerShip, START_BOMBS } from '../../../shooter/fight/player-ship.ts';
import { MAX_POWER, POWER_PER_LEVEL, teamState } from '../../../shooter/fight/state.ts';
import type { Attack } from '../../../shooter/script/attack.ts';
import { createScriptContext } from '../../../shooter/script/context.ts';
import type { Boss, Stage } from '../../../shooter/script/stage.ts';
import { type Script, waitUntil } from '../../../sim/script.ts';
import { isOnField } from '../../../sim/world-view.ts';
import { bossProgressOf, defeatState, NO_BOSS } from '../progress.ts';
import { CampaignEvent, continueState } from '../state.ts';
import type { CampaignContext } from './context.ts';
import { playStage, stageNumberOf } from './play-stage.ts';
import { StageScores } from './stage-scores.ts';

const CONTINUES = 3;
const OFFER_TICKS = seconds(10);
/** The offer ignores the bomb button for this long, since players often press it just after dying. */
const OFFER_IGNORE_TICKS = seconds(1);
const BREAKDOWN_TICKS = seconds(7);

/** Takes the team through its stages, and decides when it has won or lost. */
export class StageSequencer {
  private readonly scores = new StageScores();
  private isOfferAccepted = false;

  constructor(
    private readonly game: CampaignContext,
    private stage: Stage,
  ) {
    teamState.of(game.world.state).stage = stageNumberOf(stage);
  }

  /** Raises a ship's lives, bombs and power to at least the starting values for this stage. */
  equip(player: PlayerShip): void {
    const lives = byDifficulty(this.game.difficulty)(6, 4, 3) + (player.seat.assist ? ASSIST_LIVES : 0);
    player.restore(lives, START_BOMBS, Math.min(MAX_POWER, (stageNumberOf(this.stage) - 1) * POWER_PER_LEVEL));
  }

  /** Anyone may accept the offer to continue, but a bot leaves it to the people, if there are any. */
  onBombButton({ seat }: PlayerShip, tick: number): void {
    const { world, team } = this.game;
    if (teamState.of(world.state).phase !== 'continue') return;
    const isAnswer = tick >= continueState.of(world.state).offerEndTick - OFFER_TICKS + OFFER_IGNORE_TICKS;
    if (isAnswer && (!seat.bot || team.activeShips.every((other) => other.seat.bot))) this.isOfferAccepted = true;
  }

  *playStages(stages: readonly Stage[]): Script {
    const { world, team, difficulty } = this.game;
    continueState.of(world.state).continues = CONTINUES;
    for (const stage of stages) {
      this.stage = stage;
      for (;;) {
        const scriptContext = createScriptContext(world, difficulty);
        const attempt = scriptContext.run(playStage(this.game, scriptContext, stage));
        yield* waitUntil(() => attempt.done || team.isWipedOut);
        const isCleared = attempt.done;
        scriptContext.stop();
        if (isCleared) break;
        if (!(yield* this.offerContinue())) return world.finish('lost');
      }
      yield* this.showBreakdown();
    }
    world.finish('won');
  }

  /** Practice is won by defeating the attack at least once with no death and no bomb. */
  *playAttack({ kind }: Boss, attack: Attack): Script {
    const { world, team, difficulty } = this.game;
    // The pads would lie among a team attack's zones.
    if (!('task' in attack)) offerShips(world, world.scriptTick);
    yield* practiceAttack(this.game, createScriptContext(world, difficulty), kind, attack);
    world.finish(team.ships.some(({ scorecard }) => scorecard.tally.stageCaptures > 0) ? 'won' : 'lost');
  }

  /** Returns whether the stage is played again. */
  private *offerContinue(): Generator<number, boolean, void> {
    const { world, team, version } = this.game;
    const { state, view } = world;
    if (continueState.of(state).continues === 0) return false;

    Object.assign(defeatState.of(state), bossProgressOf(state));
    endBossPhase(this.game);
    world.ceaseFire();
    for (const actor of view.actors) world.remove(actor, state.tick);
    teamState.of(state).bossId = 0;
    teamState.of(state).phase = 'continue';
    const startTick = state.tick;
    continueState.of(state).offerEndTick = startTick + OFFER_TICKS;
    this.isOfferAccepted = false;

    // Somebody who joins or returns meanwhile is flying, and can revive the others.
    const fallen = view.seats.filter((seat) => seat.status === SeatStatus.down);
    const hasExpired = (): boolean => state.tick >= startTick + OFFER_TICKS;
    const hasRecovered = (): boolean =>
      version.canRecover &&
      state.tick > startTick + OFFER_IGNORE_TICKS &&
      (hasExpired() ? view.seats : fallen).some(isOnField);
    yield* waitUntil(() => this.isOfferAccepted || hasRecovered() || hasExpired());
    if (this.isOfferAccepted) this.takeContinue();
    else if (!hasRecovered()) return false;

    teamState.of(state).phase = 'flight';
    Object.assign(defeatState.of(state), NO_BOSS);
    for (const player of team.ships) this.scores.restartStage(player);
    // Wait for `Team.update`, or the next attempt would still find the whole team down.
    yield 1;
    return true;
  }

  private takeContinue(): void {
    const { world, team } = this.game;
    const { state } = world;
    continueState.of(state).continues--;
    world.emit(CampaignEvent.continue, state.tick);
    for (const player of team.ships) this.scores.payForContinue(player);
    for (const player of team.activeShips) {
      this.equip(player);
      world.protect(player.seat, state.tick + DEATH_SAFE_TICKS);
      player.nextBombTick = state.tick + DEATH_SAFE_TICKS;
    }
  }

  private *showBreakdown(): Script {
    const { world, team } = this.game;
    teamState.of(world.state).phase = 'breakdown';
    for (const player of team.activeShips) {
      this.scores.finishStage(player, stageNumberOf(this.stage));
      this.equip(player);
    }
    yield BREAKDOWN_TICKS;
  }
}
