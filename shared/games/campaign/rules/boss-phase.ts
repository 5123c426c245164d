import type { Point } from '../../../math/geometry.ts';
import { seconds } from '../../../protocol/timing.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { Script } from '../../../sim/script.ts';
import { isOnField } from '../../../sim/world-view.ts';
import type { Attack, Guard } from '../script/attack.ts';
import type { ScriptContext } from '../script/context.ts';
import { CampaignEvent, teamState } from '../state.ts';
import { type CampaignContext, whenReached } from './context.ts';
import type { PlayerShip } from './player-ship.ts';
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
export class BossPhase {
  /** Whoever took the last of the boss's health. */
  breaker: PlayerShip | undefined;
  private parts: Actor[] = [];
  private openTick = 0;
  private teamSize = 1;
  private isPlaying = false;

  /** The attack plays on `context`, and goes on from round to round until that is stopped. */
  constructor(
    private readonly campaign: CampaignContext,
    private readonly context: ScriptContext,
    readonly boss: Actor,
    private readonly attack: Attack,
  ) {}

  get isShielded(): boolean {
    return this.parts.some((part) => !part.isDestroyed);
  }

  /** The boss outlives its attacks, so its health stops at 1. */
  dealDamage(damage: number, player: PlayerShip, tick: number): void {
    if (tick < this.openTick || this.breaker || this.isShielded) return;
    const { state: actorState } = this.boss;
    if (damage >= actorState.hp) this.breaker = player;
    this.campaign.world.damage(this.boss, Math.min(damage, actorState.hp - 1), player.seat, tick);
  }

  /** Runs until the boss's health or the time is gone. */
  *round(lastTick = Number.POSITIVE_INFINITY): Script {
    const { world } = this.campaign;
    const { guard } = this.attack;
    this.breaker = undefined;
    this.openTick = world.scriptTick + NOTICE_TICKS;
    const endTick = Math.min(lastTick, this.openTick + ATTACK_TICKS);
    whenReached(world, () => this.announce(endTick));
    if (guard) this.parts = guard.posts.map((_, post) => this.standing(post) ?? this.deploy(guard, post, 1));
    if (!this.isPlaying) this.context.after(NOTICE_TICKS, () => this.play());
    this.isPlaying = true;

    while (!this.breaker && world.state.tick < endTick) {
      yield 1;
      if (this.teamSize !== this.campaign.team.size) this.rescale();
      if (guard?.areTwins) this.repair(guard);
      teamState.of(world.state).isShielded = this.isShielded;
    }
    if (this.breaker) this.payCaptures();
  }

  /** Takes the attack's parts off the field, and its name off the screen. */
  dismiss(): void {
    const { world } = this.campaign;
    const { state } = world;
    this.context.stop();
    for (const part of this.parts) world.remove(part, state.tick);
    Object.assign(teamState.of(state), { attack: undefined, isShielded: false, repairTick: 0 });
  }

  private play(): void {
    this.attack.play({ ...this.context, boss: this.boss, isShielded: () => this.isShielded });
  }

  private announce(endTick: number): void {
    const { world, team, hints } = this.campaign;
    const { id, guard } = this.attack;
    this.boss.state.hp = this.boss.state.maxHp;
    this.rescale();
    for (const player of team.players) player.isFlawless = isOnField(player.seat);
    teamState.of(world.state).attack = id;
    teamState.of(world.state).attackEndTick = endTick;
    world.emit(CampaignEvent.attack, world.state.tick, this.boss.at(world.state.tick));
    if (guard) hints.show(guard.areTwins && team.size > 1 ? 'split' : 'parts');
  }

  /** Health follows the size of the team, and the share that is left stays the same. */
  private rescale(): void {
    const { team } = this.campaign;
    this.teamSize = team.size;
    for (const actor of [this.boss, ...this.parts]) {
      const { state: actorState } = actor;
      const maxHp = team.scale(actor === this.boss ? this.attack.hp : actor.kind.hp, BOSS_HP_PER_PLAYER);
      actorState.hp = Math.ceil((actorState.hp * maxHp) / actorState.maxHp);
      actorState.maxHp = maxHp;
    }
  }

  private standing(post: number): Actor | undefined {
    const part = this.parts[post];
    return part?.isDestroyed ? undefined : part;
  }

  /** A part slides out of the hull, so that it never appears on top of a player. */
  private deploy({ kind, posts }: Guard, post: number, healthShare: number): Actor {
    const { world, team } = this.campaign;
    const at = posts[post] as Point;
    const hp = team.scale(kind.hp, BOSS_HP_PER_PLAYER);
    const part = world.spawn(kind, { x: 0, y: 0 }, { parent: this.boss, hp, variant: post });
    part.state.hp = Math.ceil(hp * healthShare);
    const context = this.context.branch(part);
    context.glide(part, at, DEPLOY_TICKS);
    context.after(NOTICE_TICKS, () => this.attack.playPart({ ...context, part, post, side: at.x < 0 ? -1 : 1 }));
    return part;
  }

  private repair(guard: Guard): void {
    const { state, view } = this.campaign.world;
    const post = this.parts.findIndex((part) => part.isDestroyed);
    const dueTick = teamState.of(state).repairTick;
    if (post < 0 || !this.isShielded) teamState.of(state).repairTick = 0;
    else if (dueTick === 0) {
      const canSplitUp = view.seats.filter(isOnField).length > 1;
      teamState.of(state).repairTick = state.tick + (canSplitUp ? TEAM_REPAIR_TICKS : SOLO_REPAIR_TICKS);
    } else if (state.tick >= dueTick) this.parts[post] = this.deploy(guard, post, 0.5);
  }

  private payCaptures(): void {
    const { world, team } = this.campaign;
    for (const { seat, card, isFlawless } of team.players) {
      if (!isFlawless || !isOnField(seat)) continue;
      card.tally.stageCaptures++;
      world.emit(CampaignEvent.capture, world.state.tick, seat, seat, card.award(CAPTURE_POINTS));
    }
  }
}
