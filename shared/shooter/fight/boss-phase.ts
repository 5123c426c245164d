import type { Point } from '../../math/geometry.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Script } from '../../sim/script.ts';
import { isOnField } from '../../sim/world-view.ts';
import type { Attack, Guard } from '../script/attack.ts';
import type { ScriptContext } from '../script/context.ts';
import { type Fight, whenReached } from './fight.ts';
import type { PlayerShip } from './player-ship.ts';
import { CAPTURE_POINTS } from './scorecard.ts';
import { FightEvent, teamState } from './state.ts';

/** From when an attack's name is shown until its first bullets. */
export const NOTICE_TICKS = seconds(1);
/** How long a destroyed twin stays down. Alone, there is time to cross the field and destroy the other. */
const SOLO_REPAIR_TICKS = seconds(10);
const TEAM_REPAIR_TICKS = seconds(3);
const DEPLOY_TICKS = 50;

/** One attack in play: the boss's health, its parts and the clock. */
export class BossPhase {
  /** The player who took the last of the boss's health. */
  defeatedBy: PlayerShip | undefined;
  private parts: Actor[] = [];
  private vulnerableTick = 0;
  private teamSize = 1;
  private isPlaying = false;
  private hasOwnShield = false;
  private readonly endActions: (() => void)[] = [];

  /**
   * The attack runs on `scriptContext`. In practice it keeps running through several rounds, until the context is stopped.
   */
  constructor(
    private readonly fight: Fight,
    private readonly scriptContext: ScriptContext,
    readonly boss: Actor,
    private readonly attack: Attack,
  ) {}

  get isShielded(): boolean {
    return this.hasOwnShield || this.parts.some((part) => !part.isDestroyed);
  }

  /** The boss must survive for its next attack, so its health stops at 1. Returns the damage that counted. */
  dealDamage(damage: number, player: PlayerShip, tick: number): number {
    if (tick < this.vulnerableTick || this.defeatedBy || this.isShielded) return 0;
    const { hp } = this.boss.state;
    if (damage >= hp) this.defeatedBy = player;
    this.fight.world.damage(this.boss, Math.min(damage, hp - 1), player.seat, tick);
    return Math.min(damage, hp);
  }

  /** Runs until the boss's health or the time is gone. */
  *round(lastTick = Number.POSITIVE_INFINITY): Script {
    const { world } = this.fight;
    const { guard } = this.attack;
    this.defeatedBy = undefined;
    this.vulnerableTick = world.scriptTick + NOTICE_TICKS;
    const endTick = Math.min(lastTick, this.vulnerableTick + this.fight.tuning.attackTicks);
    whenReached(world, () => this.announce(endTick));
    if (guard) this.parts = guard.posts.map((_, post) => this.intactPart(post) ?? this.deploy(guard, post, 1));
    if (!this.isPlaying) this.scriptContext.after(NOTICE_TICKS, () => this.play());
    this.isPlaying = true;

    while (!this.defeatedBy && world.state.tick < endTick) {
      yield 1;
      if (this.teamSize !== this.fight.team.size) this.rescale();
      if (guard?.areTwins) this.repair(guard);
      teamState.of(world.state).isShielded = this.isShielded;
    }
    if (this.defeatedBy) this.awardCaptures();
  }

  /** Takes the attack's parts off the field, and its name off the screen. */
  end(): void {
    const { world } = this.fight;
    const { state } = world;
    this.scriptContext.stop();
    for (const action of this.endActions) action();
    for (const part of this.parts) world.remove(part, state.tick);
    Object.assign(teamState.of(state), { attack: undefined, isShielded: false, repairTick: 0 });
  }

  private play(): void {
    this.attack.play({
      ...this.scriptContext,
      boss: this.boss,
      fight: this.fight,
      isShielded: () => this.isShielded,
      setShield: (isUp) => {
        this.hasOwnShield = isUp;
      },
      onEnd: (action) => this.endActions.push(action),
    });
  }

  private announce(endTick: number): void {
    const { world, team, hints } = this.fight;
    const { id, guard } = this.attack;
    world.setHealth(this.boss, this.boss.state.maxHp);
    this.rescale();
    for (const player of team.ships) player.isFlawless = isOnField(player.seat);
    teamState.of(world.state).attack = id;
    teamState.of(world.state).attackEndTick = endTick;
    world.emit(FightEvent.attack, world.state.tick, this.boss.at(world.state.tick));
    if (guard) hints.show(guard.areTwins && team.size > 1 ? 'split' : 'parts');
  }

  /** Scales the maximum health to the team's size, and keeps the share that is left. */
  private rescale(): void {
    this.teamSize = this.fight.team.size;
    for (const actor of [this.boss, ...this.parts]) {
      const { state } = actor;
      const maxHp = this.scaled(actor === this.boss ? this.attack.hp : actor.kind.hp);
      this.fight.world.setHealth(actor, Math.ceil((state.hp * maxHp) / state.maxHp), maxHp);
    }
  }

  private scaled(hp: number): number {
    const { team, tuning } = this.fight;
    return team.scale(hp * tuning.enemyHpScale(), tuning.bossHpPerPlayer);
  }

  private intactPart(post: number): Actor | undefined {
    const part = this.parts[post];
    return part?.isDestroyed ? undefined : part;
  }

  /** A part slides out of the hull, so that it never appears on top of a player. */
  private deploy({ kind, posts }: Guard, post: number, healthShare: number): Actor {
    const { world } = this.fight;
    const at = posts[post] as Point;
    const hp = this.scaled(kind.hp);
    const part = world.spawn(kind, { x: 0, y: 0 }, { parent: this.boss, hp, variant: post });
    world.setHealth(part, Math.ceil(hp * healthShare));
    const scriptContext = this.scriptContext.branch(part);
    scriptContext.glide(part, at, DEPLOY_TICKS);
    scriptContext.after(NOTICE_TICKS, () =>
      this.attack.playPart({ ...scriptContext, part, post, side: at.x < 0 ? -1 : 1 }),
    );
    return part;
  }

  private repair(guard: Guard): void {
    const { state, view } = this.fight.world;
    const post = this.parts.findIndex((part) => part.isDestroyed);
    const dueTick = teamState.of(state).repairTick;
    if (post < 0 || !this.isShielded) teamState.of(state).repairTick = 0;
    else if (dueTick === 0) {
      const canSplitUp = view.seats.filter(isOnField).length > 1;
      teamState.of(state).repairTick = state.tick + (canSplitUp ? TEAM_REPAIR_TICKS : SOLO_REPAIR_TICKS);
    } else if (state.tick >= dueTick) this.parts[post] = this.deploy(guard, post, 0.5);
  }

  private awardCaptures(): void {
    const { world, team } = this.fight;
    for (const { seat, scorecard, isFlawless } of team.ships) {
      if (!isFlawless || !isOnField(seat)) continue;
      scorecard.tally.stageCaptures++;
      world.emit(FightEvent.capture, world.state.tick, seat, seat, scorecard.award(CAPTURE_POINTS));
    }
  }
}
