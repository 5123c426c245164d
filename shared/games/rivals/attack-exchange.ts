import type { Point } from '../../math/geometry.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import type { World } from '../../sim/world.ts';
import type { SentAttack } from './attack-queue.ts';
import { type Chain, powerOf } from './chains.ts';
import { FIREBALLS, queuedAttacks } from './entities.ts';
import type { Rival } from './rival.ts';
import { MAX_HELD_POWER, RivalsEvent, rivalState, targetOf } from './state.ts';

const POINTS_PER_POWER = 10;
const GHOST_POWER_SHARE = 0.25;
/** Attacks start weak, so that a first-timer has time to learn. They then grow, and cancelling does not, so matches end. */
const FIRST_STRENGTH = 0.4;
const TICKS_PER_STRENGTH = seconds(40);
const MAX_POWER = 24;
const POWER_PER_RETURN = 3;
const SIGNATURE_POWER = 20;

/** Turns chains, returns and signatures into attacks in the right queues. Each tick's chains are settled in one order. */
export class AttackExchange {
  private ended: { rival: Rival; chain: Chain }[] = [];

  constructor(
    private readonly world: World,
    /** By seat index. */
    private readonly rivals: readonly Rival[],
  ) {}

  noteChain(rival: Rival, chain: Chain, tick: number): void {
    const state = rivalState.of(rival.seat);
    state.longestChain = Math.max(state.longestChain, chain.length);
    if (powerOf(chain.length) === 0) return;
    rival.fillMeter(Math.floor(chain.length / 2));
    rival.points += powerOf(chain.length) * POINTS_PER_POWER;
    this.world.emit(RivalsEvent.chain, tick, chain.at, rival.seat, chain.length);
    this.ended.push({ rival, chain });
  }

  /** A chain first cancels what is in its own queue, and the rest is sent. Returns whether there was one. */
  settleChains(tick: number): boolean {
    const { ended } = this;
    if (ended.length === 0) return false;
    this.ended = [];
    for (const { rival, chain } of ended) {
      const state = rivalState.of(rival.seat);
      const power = powerOf(chain.length);
      const cancelled = rival.queue.cancel(power);
      state.powerCancelled += cancelled;
      if (cancelled > 0) this.world.emit(RivalsEvent.cancel, tick, chain.at, rival.seat, cancelled);
      const strength = (FIRST_STRENGTH + tick / TICKS_PER_STRENGTH) * (rival.isAlive ? 1 : GHOST_POWER_SHARE);
      this.sendPower(rival, Math.min(MAX_POWER, Math.ceil((power - cancelled) * strength)), chain.at);
    }
    return true;
  }

  /** Call when targets have changed. */
  sendHeldPower(): void {
    for (const rival of this.rivals) if (this.livingTargetOf(rival)) this.sendPower(rival, 0, rival.seat);
  }

  /** A fireball goes back to its sender, or to the player's target if the sender is a ghost. */
  returnFireball(rival: Rival, fireball: Actor, tick: number): void {
    const sender = this.rivals[fireball.state.owner as number];
    const target = sender?.isAlive ? sender : this.livingTargetOf(rival);
    const returnCount = FIREBALLS.indexOf(fireball.kind) + 1;
    const power = (returnCount + 1) * POWER_PER_RETURN;
    if (target)
      this.send(rival, target, { kind: queuedAttacks.return, from: fireball.at(tick), power, variant: returnCount });
  }

  sendSignature(rival: Rival, from: Point): void {
    const target =
      this.livingTargetOf(rival) ?? this.rivals.find(({ isAlive, side }) => isAlive && side !== rival.side);
    const variant = rivalState.of(rival.seat).ship;
    if (target) this.send(rival, target, { kind: queuedAttacks.signature, from, power: SIGNATURE_POWER, variant });
  }

  private sendPower(rival: Rival, newPower: number, from: Point): void {
    const state = rivalState.of(rival.seat);
    const power = newPower + state.heldPower;
    const target = this.livingTargetOf(rival);
    state.heldPower = target ? 0 : Math.min(MAX_HELD_POWER, power);
    if (target && power > 0) this.send(rival, target, { kind: queuedAttacks.chain, from, power, variant: state.ship });
  }

  private send(rival: Rival, target: Rival, attack: Omit<SentAttack, 'sender'>): void {
    rivalState.of(rival.seat).powerSent += attack.power;
    target.queue.add({ ...attack, sender: rival.seat });
  }

  private livingTargetOf({ seat }: Rival): Rival | undefined {
    const target = targetOf(this.world.view, seat);
    const rival = target && this.rivals[target.index];
    return rival?.isAlive ? rival : undefined;
  }
}
