import type { Client } from '@colyseus/core';
import { type ArraySchema, type SchemaType, schema, t } from '@colyseus/schema';
import { clamp } from '../../shared/math/geometry.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import type { EntityCounts, Population } from '../scenarios.ts';
import { BaselineRoom, HEIGHT, PLAYER_SPEED, serve, WIDTH } from './baseline.ts';

// A shooter as a careful developer would write it. An enemy, bullet or shot is sent once, as an origin and a velocity in
// 16-bit fields, and clients move it themselves. The simulation runs on typed arrays, two ticks to each timer call.

const TICKS_PER_UPDATE = 2;
const ENEMY_HP = 3;

const position = { min: -2048, max: 2048, mode: 'wrap' } as const;
const velocity = { min: -16, max: 16, mode: 'wrap' } as const;
const Player = schema(
  { x: t.quantized(position), y: t.quantized(position), lastInput: t.uint8(), hits: t.uint8(), score: t.uint16() },
  'Player',
);
type Player = SchemaType<typeof Player>;
const Mover = schema(
  {
    x: t.quantized(position),
    y: t.quantized(position),
    vx: t.quantized(velocity),
    vy: t.quantized(velocity),
    startTick: t.uint16(),
    hp: t.uint8(),
  },
  'Mover',
);
type Mover = SchemaType<typeof Mover>;
const State = schema(
  { tick: t.uint16(), players: t.map(Player), enemies: t.array(Mover), bullets: t.array(Mover), shots: t.array(Mover) },
  'State',
);

interface Pilot {
  readonly synced: Player;
  x: number;
  y: number;
  targetX: number;
  targetY: number;
  lastInput: number;
}

/**
 * A ring of slots, each of which is reused for the next mover. That costs less CPU and fewer bytes than adding to a map
 * and deleting from it, and nothing is sent when a mover leaves the field.
 */
class Movers {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly hp: Uint8Array;
  /** The speed at which a mover crosses the field just as its slot is needed again. */
  readonly speed: number;
  private readonly vx: Float64Array;
  private readonly vy: Float64Array;
  private readonly slots: Mover[] = [];
  private next = 0;
  private owed = 0;

  constructor(
    private readonly synced: ArraySchema<Mover>,
    private readonly population: Population,
  ) {
    const { alive, perSecond } = population;
    this.x = new Float64Array(alive);
    this.y = new Float64Array(alive);
    this.vx = new Float64Array(alive);
    this.vy = new Float64Array(alive);
    this.hp = new Uint8Array(alive);
    this.speed = Math.min(15, (HEIGHT * perSecond) / (alive * TICKS_PER_SECOND));
  }

  /** Moves them by one tick, and returns how many new ones are due. */
  step(): number {
    const { x, y, vx, vy } = this;
    for (let slot = 0; slot < x.length; slot++) {
      (x[slot] as number) += vx[slot] as number;
      (y[slot] as number) += vy[slot] as number;
    }
    this.owed += this.population.perSecond / TICKS_PER_SECOND;
    const due = Math.floor(this.owed);
    this.owed -= due;
    return due;
  }

  add(x: number, y: number, vx: number, vy: number, tick: number, hp = 1): void {
    const slot = this.next;
    this.next = (slot + 1) % this.x.length;
    if (slot === this.slots.length) {
      this.slots.push(new Mover());
      this.synced.push(this.slots[slot] as Mover);
    }
    const mover = this.slots[slot] as Mover;
    mover.x = this.x[slot] = x;
    mover.y = this.y[slot] = y;
    mover.vx = this.vx[slot] = vx;
    mover.vy = this.vy[slot] = vy;
    mover.hp = this.hp[slot] = hp;
    mover.startTick = tick & 0xffff;
  }

  /** The first slot whose mover is within `reach` of a point, or −1. */
  find(pointX: number, pointY: number, reach: number): number {
    const { x, y, hp } = this;
    for (let slot = 0; slot < x.length; slot++) {
      if (Math.abs((y[slot] as number) - pointY) >= reach || Math.abs((x[slot] as number) - pointX) >= reach) continue;
      if (hp[slot]) return slot;
    }
    return -1;
  }

  /** Says whether that destroyed it. */
  hit(slot: number): boolean {
    (this.slots[slot] as Mover).hp = --(this.hp[slot] as number);
    return this.hp[slot] === 0;
  }
}

class SpawnOnceRoom extends BaselineRoom {
  override state = new State();
  private readonly pilots = new Map<Client, Pilot>();
  private tick = 0;
  private shotCount = 0;

  override onCreate(counts: EntityCounts): void {
    const enemies = new Movers(this.state.enemies, counts.enemies);
    const bullets = new Movers(this.state.bullets, counts.bullets);
    const shots = new Movers(this.state.shots, counts.shots);
    this.onMessageBytes(0, (client, bytes: Uint8Array) => this.receive(client, bytes));
    this.runEvery(TICKS_PER_UPDATE * TICK_MS, () => {
      const pilots = [...this.pilots.values()];
      for (let step = 0; step < TICKS_PER_UPDATE; step++) this.step(pilots, enemies, bullets, shots, counts.bulletsFan);
    });
  }

  override onJoin(client: Client): void {
    const start = { x: WIDTH / 2, y: HEIGHT - 60, lastInput: 0 };
    const synced = new Player({ ...start, hits: 0, score: 0 });
    this.state.players.set(client.sessionId, synced);
    this.pilots.set(client, { ...start, synced, targetX: start.x, targetY: start.y });
  }

  override onLeave(client: Client): void {
    this.state.players.delete(client.sessionId);
    this.pilots.delete(client);
  }

  override onBeforePatch(): void {
    this.state.tick = this.tick & 0xffff;
    for (const { synced, x, y, lastInput } of this.pilots.values()) {
      synced.x = x;
      synced.y = y;
      synced.lastInput = lastInput;
    }
  }

  /** A sequence number, and then a target point in two 16-bit numbers. */
  private receive(client: Client, bytes: Uint8Array): void {
    const pilot = this.pilots.get(client);
    if (!pilot || bytes.length !== 5) return;
    pilot.lastInput = bytes[0] as number;
    pilot.targetX = ((bytes[1] as number) << 8) | (bytes[2] as number);
    pilot.targetY = ((bytes[3] as number) << 8) | (bytes[4] as number);
  }

  private step(pilots: readonly Pilot[], enemies: Movers, bullets: Movers, shots: Movers, bulletsFan: boolean): void {
    const tick = ++this.tick;
    for (let due = enemies.step(); due > 0; due--)
      enemies.add(Math.random() * WIDTH, 0, 0, enemies.speed, tick, ENEMY_HP);
    for (let due = bullets.step(); due > 0; due--) {
      const angle = bulletsFan ? (Math.random() - 0.5) * 2 : 0;
      const [x, y] = [Math.random() * WIDTH, Math.random() * 100];
      bullets.add(x, y, bullets.speed * Math.sin(angle), bullets.speed * Math.cos(angle), tick);
    }
    for (let due = shots.step(); due > 0; due--) {
      const pilot = pilots[this.shotCount++ % pilots.length];
      if (pilot) shots.add(pilot.x, pilot.y, 0, -shots.speed, tick);
    }

    for (const pilot of pilots) {
      pilot.x += clamp(pilot.targetX - pilot.x, -PLAYER_SPEED, PLAYER_SPEED);
      pilot.y += clamp(pilot.targetY - pilot.y, -PLAYER_SPEED, PLAYER_SPEED);
      const bullet = bullets.find(pilot.x, pilot.y, 6);
      if (bullet >= 0 && bullets.hit(bullet)) pilot.synced.hits = (pilot.synced.hits + 1) & 0xff;
    }
    for (let enemy = 0; enemy < enemies.hp.length; enemy++) {
      const shot = enemies.hp[enemy] ? shots.find(enemies.x[enemy] as number, enemies.y[enemy] as number, 24) : -1;
      const scorer = shot >= 0 && shots.hit(shot) && enemies.hit(enemy) && pilots[shot % pilots.length];
      if (scorer) scorer.synced.score++;
    }
  }
}

await serve(SpawnOnceRoom);
