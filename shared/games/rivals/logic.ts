import { InputButton } from '../../protocol/input.ts';
import { type Seat, SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { HIT_BOX } from '../../shooter/field.ts';
import { isOnPad, PAD_TICKS, spawnShipPads } from '../../shooter/ship-pads.ts';
import { SHIPS, shipIndexOf } from '../../shooter/ships.ts';
import type { Actor } from '../../sim/actor.ts';
import { type Body, isPressed } from '../../sim/body.ts';
import { EventType } from '../../sim/events.ts';
import type { MatchLogic } from '../../sim/game-rules.ts';
import type { Script } from '../../sim/script.ts';
import { ShotSimulator } from '../../sim/shots.ts';
import type { World } from '../../sim/world.ts';
import { AttackExchange } from './attack-exchange.ts';
import { suddenDeathRain } from './attacks.ts';
import { gunship, isWaveEnemy } from './entities.ts';
import { gun } from './gun.ts';
import { Rival } from './rival.ts';
import { updateScores } from './standings.ts';
import { FULL_METER, RivalsEvent, rivalState, SUDDEN_DEATH_TICK, startHeartsOf } from './state.ts';
import { assignTargets } from './targeting.ts';
import { waves } from './waves.ts';

const SAFE_AT_START_TICKS = seconds(5);
const SAFE_AFTER_HIT_TICKS = seconds(2.5);
const SAFE_AFTER_SIGNATURE_TICKS = seconds(1);
const SAFE_AFTER_COMEBACK_TICKS = seconds(3);
const RETARGET_EVERY_TICKS = seconds(3);
/** Nothing can hit a player who is away, so being away costs hearts instead. */
const AWAY_TICKS_PER_HEART = seconds(4);
const METER_PER_GUNSHIP = 40;
const POINTS_PER_HIT = 200;
const POINTS_PER_KNOCKOUT = 500;

export class RivalsLogic implements MatchLogic {
  readonly script: Script = this.play();
  /** By seat index. */
  private readonly rivals: Rival[] = [];
  private readonly exchange: AttackExchange;
  private readonly shots: ShotSimulator;
  private pads: Actor[] = [];
  private retargetTick = 0;

  constructor(private readonly world: World) {
    this.exchange = new AttackExchange(world, this.rivals);
    this.shots = new ShotSimulator(world.view, gun);
  }

  spawnPlayer(seat: Seat, loadout: string | undefined): void {
    const { world } = this;
    this.rivals.push(new Rival(world, seat, (rival, chain, tick) => this.exchange.noteChain(rival, chain, tick)));
    seat.hp = startHeartsOf(world.view, seat);
    world.protect(seat, SAFE_AT_START_TICKS);
    rivalState.of(seat).ship = shipIndexOf(loadout) ?? world.dropRandom.int(0, SHIPS.length - 1);
  }

  stepPlayer(seat: Seat, from: Body, to: Body, tick: number): void {
    const rival = this.rivals[seat.index] as Rival;
    this.shots.advance(seat, to, tick, (shot, target) => this.onShotHit(rival, target, shot.type.damage, tick));
    rival.chain.advance(tick);
    if (!rival.isAlive) return;
    if (tick < PAD_TICKS) this.chooseShip(seat, to, tick);
    if (isPressed(from, to, InputButton.secondary)) this.useSignature(rival, to, tick);
    if (tick >= seat.safeUntilTick) this.checkHits(rival, from, to, tick);
  }

  update(tick: number): void {
    const { world, rivals, exchange } = this;
    for (const rival of rivals) this.checkPresence(rival, tick);
    if (tick >= this.retargetTick) {
      this.retargetTick = tick + RETARGET_EVERY_TICKS;
      assignTargets(rivals, world.dropRandom, tick);
      exchange.sendHeldPower();
      this.checkEnd();
    }
    if (exchange.settleChains(tick)) updateScores(rivals);
  }

  private *play(): Script {
    const { world } = this;
    this.pads = spawnShipPads(world, world.scriptTick);
    world.run(suddenDeathRain(world));
    yield* waves(world);
  }

  private chooseShip(seat: Seat, ship: Body, tick: number): void {
    const state = rivalState.of(seat);
    const chosen = this.pads.find((pad) => isOnPad(pad, seat, ship, tick))?.state.variant ?? state.ship;
    if (chosen === state.ship) return;
    state.ship = chosen;
    this.world.emit(RivalsEvent.ship, tick, seat, seat, chosen);
  }

  private onShotHit(rival: Rival, target: Actor, damage: number, tick: number): void {
    if (isWaveEnemy(target)) rival.chain.ignite(target, tick);
    else if (this.world.damage(target, damage, rival.seat, tick)) this.onShotDown(rival, target, tick);
  }

  private onShotDown(rival: Rival, target: Actor, tick: number): void {
    if (target.kind === gunship) rival.fillMeter(METER_PER_GUNSHIP);
    else this.exchange.returnFireball(rival, target, tick);
  }

  private useSignature(rival: Rival, ship: Body, tick: number): boolean {
    const { seat } = rival;
    const state = rivalState.of(seat);
    if (state.meter < FULL_METER) return false;
    state.meter = 0;
    rival.queue.clearSky(tick);
    this.world.protect(seat, tick + SAFE_AFTER_SIGNATURE_TICKS);
    this.world.emit(RivalsEvent.signature, tick, ship, seat);
    this.exchange.sendSignature(rival, ship);
    return true;
  }

  private checkHits(rival: Rival, from: Body, to: Body, tick: number): void {
    const { view } = this.world;
    const { seat } = rival;
    const owners: (number | undefined)[] = [];
    if (rival.grazeDetector.sweep(view, seat, from, to, tick)) {
      view.bulletsHitting(seat, HIT_BOX, from, to, tick, (volley) => owners.push(volley.state.owner));
    }
    view.actorsHitting(seat, HIT_BOX, from, to, tick, (actor) => owners.push(actor.state.owner));
    if (owners.length === 0) return;
    // The assist spends a full meter in place of a heart.
    if (seat.assist && this.useSignature(rival, to, tick)) return;
    const owner = owners.find((owner) => owner !== undefined);
    this.takeHit(rival, owner === undefined ? undefined : this.rivals[owner], tick);
  }

  private takeHit(victim: Rival, sender: Rival | undefined, tick: number): void {
    const { world } = this;
    const { seat } = victim;
    world.hurt(seat, 1, tick, SeatStatus.down);
    world.protect(seat, tick + SAFE_AFTER_HIT_TICKS);
    rivalState.of(seat).heartsLost++;
    if (sender) {
      rivalState.of(seat).heartsLostToRivals++;
      rivalState.of(sender.seat).hitsLanded++;
      sender.points += POINTS_PER_HIT;
      victim.lastHit = { by: sender, tick };
      world.emit(RivalsEvent.landed, tick, seat, sender.seat, seat.index);
    }
    if (seat.hp === 0) this.knockOut(victim, sender, tick);
    this.onHeartsChanged();
  }

  private knockOut(victim: Rival, sender: Rival | undefined, tick: number): void {
    const { world } = this;
    victim.knockoutTick = tick;
    victim.queue.clearSky(tick);
    rivalState.of(victim.seat).meter = 0;
    world.emit(RivalsEvent.knockout, tick, victim.seat, sender?.seat, victim.seat.index);
    if (!sender) return;

    const { seat } = sender;
    rivalState.of(seat).knockouts++;
    rivalState.of(seat).victims |= 1 << victim.seat.slot;
    sender.points += POINTS_PER_KNOCKOUT;
    const mayComeBack =
      seat.status === SeatStatus.down && !seat.away && tick < SUDDEN_DEATH_TICK && !world.state.outcome;
    if (!mayComeBack) return;
    sender.knockoutTick = undefined;
    seat.status = SeatStatus.playing;
    seat.hp = 1;
    world.protect(seat, world.state.tick + SAFE_AFTER_COMEBACK_TICKS);
    world.emit(RivalsEvent.comeback, world.state.tick, seat, seat);
  }

  /** Leaving forfeits every heart, so somebody who comes back is a ghost. */
  private checkPresence(rival: Rival, tick: number): void {
    const { seat } = rival;
    const hasLeft = seat.status === SeatStatus.left;
    if (rival.isAlive && (hasLeft || (seat.away && ++rival.awayTicks % AWAY_TICKS_PER_HEART === 0))) {
      seat.hp = hasLeft ? 0 : seat.hp - 1;
      if (seat.hp === 0) this.knockOut(rival, undefined, tick);
      this.onHeartsChanged();
    }
    if (rival.isAlive || seat.status !== SeatStatus.playing) return;
    seat.status = SeatStatus.down;
    this.world.emit(EventType.down, tick, seat, seat);
  }

  private onHeartsChanged(): void {
    this.retargetTick = 0;
    updateScores(this.rivals);
  }

  /** A player who is alone in the match plays until they are knocked out. */
  private checkEnd(): void {
    const livingSides = new Set(this.rivals.filter(({ isAlive }) => isAlive).map(({ side }) => side));
    if (this.rivals.length > 1 && livingSides.size <= 1) this.world.finish('won');
    else if (livingSides.size === 0) this.world.finish('lost');
  }
}
