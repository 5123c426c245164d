import { distance, type Point } from '../../math/geometry.ts';
import { InputButton } from '../../protocol/input.ts';
import { type Seat, SeatStatus } from '../../protocol/match-state.ts';
import { NEVER, seconds } from '../../protocol/timing.ts';
import { PatternSet } from '../../shooter/bullets/ammo.ts';
import { bullets, fan, ring } from '../../shooter/bullets/index.ts';
import { FIELD, MIDDLE_X, REVIVE_TICKS } from '../../shooter/field.ts';
import { START_BOMBS } from '../../shooter/fight/player-ship.ts';
import { shipState, teamState } from '../../shooter/fight/state.ts';
import { type EnemyKind, enemies, pickups } from '../../shooter/kinds.ts';
import { createScriptContext, type ScriptContext } from '../../shooter/script/context.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Controller, GameRules } from '../../sim/game-rules.ts';
import { HeadlessMatch } from '../../sim/headless.ts';
import type { Tutorial, TutorialModule } from '../../sim/tutorial.ts';
import { campaign } from './index.ts';

const CHEER_TICKS = seconds(1.3);
const STEERING_GOALS: readonly Point[] = [
  { x: 110, y: 470 },
  { x: 240, y: 340 },
  { x: 370, y: 470 },
];
const FOCUS_PIXELS = 200;
/** Holding focus without moving counts too, but slowly, since two fingers at once are hard at first. */
const STILL_FOCUS_PIXELS = 0.8;
const GRAZES = 12;
/** Nothing is grazed while a ship is protected, so protection after a hit is cut to this. */
const MAX_SAFE_TICKS = seconds(1);
const ENEMY_Y = 120;

const patternSet = new PatternSet('tutorial', () => ({
  stream: bullets('orb-orange', fan(1, 0, 3)),
  wall: bullets('pellet-yellow', ring(56, 2.4)),
}));
const { stream, wall } = patternSet.at('normal');

/** The Campaign with no stage to play, and no ships on offer. */
const rules: GameRules = {
  ...campaign,
  patterns: [...campaign.patterns, stream, wall],
  variantFor: undefined,
  start: (world) => ({ ...campaign.start(world), script: (function* () {})(), onArrival: undefined }),
};

interface LessonContext {
  readonly match: HeadlessMatch;
  readonly seat: Seat;
  /** Stops when the lesson is over. */
  readonly script: ScriptContext;
  readonly wingmateName: string;
}

/** Sets a lesson up, and returns a function that is called after each tick to say how much of it is done. */
type Lesson = (context: LessonContext) => () => number;

const LESSONS: Readonly<Record<string, Lesson>> = {
  steer({ match: { world, state }, seat }) {
    const goals = STEERING_GOALS.map((at) => world.spawn(pickups.power, at, { startTick: state.tick }));
    return () => goals.filter((goal) => goal.isTakenBy(seat)).length / goals.length;
  },

  focus({ match, seat }) {
    let last: Point = { x: seat.x, y: seat.y };
    let pixels = 0;
    return () => {
      const { x, y, buttons } = match.bodyOf(seat);
      if (buttons & InputButton.focus) pixels += Math.max(STILL_FOCUS_PIXELS, distance(last, { x, y }));
      last = { x, y };
      return pixels / FOCUS_PIXELS;
    };
  },

  graze(context) {
    const { match, seat, script } = context;
    const balloon = sendEnemy(context, enemies.balloon, seat.x + (seat.x < MIDDLE_X ? 90 : -90));
    script.every(16, () => script.fire(balloon, stream), 20);
    const before = shipState.of(seat).graze;
    return () => {
      seat.safeUntilTick = Math.min(seat.safeUntilTick, match.state.tick + MAX_SAFE_TICKS);
      return (shipState.of(seat).graze - before) / GRAZES;
    };
  },

  bomb(context) {
    const { seat, script } = context;
    const bomber = sendEnemy(context, enemies.bomber, MIDDLE_X);
    script.every(22, (index) => script.fire(bomber, wall, 3 * index), 20);
    return () => (shipState.of(seat).bombs < START_BOMBS ? 1 : 0);
  },

  revive({ match, seat, wingmateName }) {
    const wingmate = match.join({ name: wingmateName, colour: 1, bot: true });
    const spot = { x: seat.x < MIDDLE_X ? FIELD.width - 110 : 110, y: 360 };
    match.bots.assign(wingmate, () => ({ ...spot, buttons: 0 }));
    let hasFallen = false;
    return () => {
      if (!hasFallen && distance(wingmate, spot) < 1) {
        hasFallen = true;
        match.world.hurt(wingmate, wingmate.hp, match.state.tick, SeatStatus.down);
      }
      const isRevived = hasFallen && wingmate.status === SeatStatus.playing;
      return isRevived ? 1 : shipState.of(wingmate).revive / (REVIVE_TICKS + 1);
    };
  },
};

/** An enemy that flies in and stays for the whole lesson, however much it is shot. */
function sendEnemy({ match: { world }, script }: LessonContext, kind: EnemyKind, x: number): Actor {
  const enemy = world.spawn(kind, { x, y: -30 }, { hp: 30_000 });
  script.glide(enemy, { x, y: ENEMY_Y }, 20);
  script.every(seconds(1), () => {
    world.setHealth(enemy, enemy.state.maxHp);
  });
  return enemy;
}

class CampaignTutorial implements Tutorial {
  readonly lessonIds: readonly string[] = Object.keys(LESSONS);
  readonly view: Tutorial['view'];
  lessonIndex = 0;
  progress = 0;
  private readonly match: HeadlessMatch;
  private readonly seat: Seat;
  private readonly lives: number;
  private script: ScriptContext | undefined;
  private measure: (() => number) | undefined;
  private nextLessonTick = NEVER;

  constructor(
    player: Controller,
    private readonly names: { readonly player: string; readonly wingmate: string },
  ) {
    const seatSetups = [{ name: names.player, colour: 0, bot: false }];
    this.match = new HeadlessMatch(rules, { seed: 1, seatSetups, countdownTicks: 0, limitTicks: NEVER });
    this.view = this.match.view;
    this.seat = this.view.seats[0] as Seat;
    this.lives = this.seat.hp;
    this.match.bots.assign(this.seat, player);
    this.beginLesson(0);
  }

  step(): void {
    const { match, seat } = this;
    // The player never runs out of lives or bombs.
    seat.hp = this.lives;
    shipState.of(seat).bombs = START_BOMBS;
    match.step();
    // The page gives the instructions, so the Campaign's own hint would repeat them.
    teamState.of(match.state).hint = undefined;
    if (match.state.tick >= this.nextLessonTick) this.beginLesson(this.lessonIndex + 1);
    else if (this.measure) {
      this.progress = Math.min(1, this.measure());
      if (this.progress === 1) this.endLesson();
    }
  }

  skipLesson(): void {
    if (this.lessonIndex === this.lessonIds.length) return;
    this.endLesson();
    this.beginLesson(this.lessonIndex + 1);
  }

  private beginLesson(index: number): void {
    const { match, seat } = this;
    this.lessonIndex = index;
    this.progress = 0;
    this.nextLessonTick = NEVER;
    this.script = createScriptContext(match.world, 'normal');
    const lesson = Object.values(LESSONS)[index];
    this.measure = lesson?.({ match, seat, script: this.script, wingmateName: this.names.wingmate });
  }

  /** Clears the field. The enemy is shot down, as a reward. */
  private endLesson(): void {
    const { world, view, state } = this.match;
    this.measure = undefined;
    this.nextLessonTick = state.tick + CHEER_TICKS;
    this.script?.stop();
    for (const actor of view.actors) {
      if (actor.kind.hp > 0 && actor.isLive(state.tick)) world.damage(actor, actor.state.hp, this.seat, state.tick);
      else world.remove(actor, state.tick);
    }
    // Bullets fly on through the cheer, so that a bomb is seen to clear them.
    for (const volley of view.volleys) world.endVolley(volley, this.nextLessonTick);
    world.protect(this.seat, this.nextLessonTick);
  }
}

export const startTutorial: TutorialModule['startTutorial'] = (player, names) => new CampaignTutorial(player, names);
