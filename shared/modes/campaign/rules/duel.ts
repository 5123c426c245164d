import type { Point } from '../../../math/geometry.ts';
import { seconds } from '../../../protocol/timing.ts';
import type { Figure } from '../../../sim/figure.ts';
import { isOnField } from '../../../sim/scene.ts';
import type { Script } from '../../../sim/script.ts';
import type { Attack, Guard } from '../script/attack.ts';
import type { Cue } from '../script/cue.ts';
import { CampaignEvent, teamState } from '../state.ts';
import type { Flyer } from './flyer.ts';
import { type Mission, whenReached } from './mission.ts';
import { CAPTURE_POINTS } from './scorecard.ts';

const BOSS_HP_PER_PLAYER = 0.75;
/** From an attack's naming to its first bullets. */
export const NOTICE_TICKS = seconds(1);
export const ATTACK_TICKS = seconds(40);
/** How long a destroyed twin stays down. Alone, there is time to cross the field and destroy the other. */
const SOLO_REPAIR_TICKS = seconds(10);
const TEAM_REPAIR_TICKS = seconds(3);
const DEPLOY_TICKS = 50;

/** One attack in play: the boss's health, its parts and the clock. */
export class Duel {
  /** Whoever took the last of the boss's health. */
  breaker: Flyer | undefined;
  private parts: Figure[] = [];
  private openTick = 0;
  private teamSize = 1;
  private isPlaying = false;

  /** The attack plays on `cue`, and goes on from round to round until that is stopped. */
  constructor(
    private readonly mission: Mission,
    private readonly cue: Cue,
    readonly boss: Figure,
    private readonly attack: Attack,
  ) {}

  get isShielded(): boolean {
    return this.parts.some((part) => !part.isDestroyed);
  }

  /** The boss outlives its attacks, so its health stops at 1. */
  strike(damage: number, flyer: Flyer, tick: number): void {
    if (tick < this.openTick || this.breaker || this.isShielded) return;
    const { actor } = this.boss;
    if (damage >= actor.hp) this.breaker = flyer;
    this.mission.world.damage(this.boss, Math.min(damage, actor.hp - 1), flyer.seat, tick);
  }

  /** Runs until the boss's health or the time is gone. */
  *round(lastTick = Number.POSITIVE_INFINITY): Script {
    const { world } = this.mission;
    const { guard } = this.attack;
    this.breaker = undefined;
    this.openTick = world.now + NOTICE_TICKS;
    const endTick = Math.min(lastTick, this.openTick + ATTACK_TICKS);
    whenReached(world, () => this.announce(endTick));
    if (guard) this.parts = guard.posts.map((_, post) => this.standing(post) ?? this.deploy(guard, post, 1));
    if (!this.isPlaying) this.cue.after(NOTICE_TICKS, () => this.play());
    this.isPlaying = true;

    while (!this.breaker && world.state.tick < endTick) {
      yield 1;
      if (this.teamSize !== this.mission.squadron.size) this.rescale();
      if (guard?.areTwins) this.repair(guard);
      teamState.of(world.state).isShielded = this.isShielded;
    }
    if (this.breaker) this.payCaptures();
  }

  /** Takes the attack's parts off the field, and its name off the screen. */
  dismiss(): void {
    const { world } = this.mission;
    const { state } = world;
    this.cue.stop();
    for (const part of this.parts) world.remove(part, state.tick);
    Object.assign(teamState.of(state), { attack: undefined, isShielded: false, repairTick: 0 });
  }

  private play(): void {
    this.attack.play({ ...this.cue, boss: this.boss, isShielded: () => this.isShielded });
  }

  private announce(endTick: number): void {
    const { world, squadron, hints } = this.mission;
    const { id, guard } = this.attack;
    this.boss.actor.hp = this.boss.actor.maxHp;
    this.rescale();
    for (const flyer of squadron.flyers) flyer.isFlawless = isOnField(flyer.seat);
    teamState.of(world.state).attack = id;
    teamState.of(world.state).attackEndTick = endTick;
    world.emit(CampaignEvent.attack, world.state.tick, this.boss.at(world.state.tick));
    if (guard) hints.show(guard.areTwins && squadron.size > 1 ? 'split' : 'parts');
  }

  /** Health follows the size of the team, and the share that is left stays the same. */
  private rescale(): void {
    const { squadron } = this.mission;
    this.teamSize = squadron.size;
    for (const figure of [this.boss, ...this.parts]) {
      const { actor } = figure;
      const maxHp = squadron.scale(figure === this.boss ? this.attack.hp : figure.kind.hp, BOSS_HP_PER_PLAYER);
      actor.hp = Math.ceil((actor.hp * maxHp) / actor.maxHp);
      actor.maxHp = maxHp;
    }
  }

  private standing(post: number): Figure | undefined {
    const part = this.parts[post];
    return part?.isDestroyed ? undefined : part;
  }

  /** A part slides out of the hull, so that it never appears on top of a player. */
  private deploy({ kind, posts }: Guard, post: number, healthShare: number): Figure {
    const { world, squadron } = this.mission;
    const at = posts[post] as Point;
    const hp = squadron.scale(kind.hp, BOSS_HP_PER_PLAYER);
    const part = world.spawn(kind, { x: 0, y: 0 }, { parent: this.boss, hp, variant: post });
    part.actor.hp = Math.ceil(hp * healthShare);
    const cue = this.cue.branch(part);
    cue.glide(part, at, DEPLOY_TICKS);
    cue.after(NOTICE_TICKS, () => this.attack.playPart({ ...cue, part, post, side: at.x < 0 ? -1 : 1 }));
    return part;
  }

  private repair(guard: Guard): void {
    const { state, scene } = this.mission.world;
    const post = this.parts.findIndex((part) => part.isDestroyed);
    const dueTick = teamState.of(state).repairTick;
    if (post < 0 || !this.isShielded) teamState.of(state).repairTick = 0;
    else if (dueTick === 0) {
      const canSplitUp = scene.seats.filter(isOnField).length > 1;
      teamState.of(state).repairTick = state.tick + (canSplitUp ? TEAM_REPAIR_TICKS : SOLO_REPAIR_TICKS);
    } else if (state.tick >= dueTick) this.parts[post] = this.deploy(guard, post, 0.5);
  }

  private payCaptures(): void {
    const { world, squadron } = this.mission;
    for (const { seat, card, isFlawless } of squadron.flyers) {
      if (!isFlawless || !isOnField(seat)) continue;
      card.tally.stageCaptures++;
      world.emit(CampaignEvent.capture, world.state.tick, seat, seat, card.award(CAPTURE_POINTS));
    }
  }
}
