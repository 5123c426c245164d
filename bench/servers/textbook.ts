import type { Client } from '@colyseus/core';
import { type MapSchema, type SchemaType, schema, t } from '@colyseus/schema';
import type { Point } from '../../shared/math/geometry.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import type { EntityCounts } from '../scenarios.ts';
import { BaselineRoom, HEIGHT, PLAYER_SPEED, serve, WIDTH } from './baseline.ts';

// A shooter as a tutorial would write it: everything that moves is a schema object, moved on every tick.

const Player = schema({ x: t.number(), y: t.number(), hits: t.number(), score: t.number() }, 'Player');
const Mover = schema(
  { x: t.number(), y: t.number(), hp: t.number().optional(), vx: t.number().noSync(), vy: t.number().noSync() },
  'Mover',
);
type Mover = SchemaType<typeof Mover>;
const State = schema(
  { players: t.map(Player), enemies: t.map(Mover), bullets: t.map(Mover), shots: t.map(Mover) },
  'State',
);

function touches(a: Point, b: Point, reach: number): boolean {
  return Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < reach;
}

class TextbookRoom extends BaselineRoom {
  override state = new State();
  private readonly targets = new Map<string, Point>();
  private nextId = 0;

  override onCreate(counts: EntityCounts): void {
    this.onMessage('input', (client, input: Point) => this.targets.set(client.sessionId, input));
    this.runEvery(TICK_MS, () => this.update(counts));
  }

  override onJoin(client: Client): void {
    this.state.players.set(client.sessionId, new Player({ x: WIDTH / 2, y: HEIGHT - 60, hits: 0, score: 0 }));
  }

  override onLeave(client: Client): void {
    this.state.players.delete(client.sessionId);
  }

  private update(counts: EntityCounts): void {
    const { players, enemies, bullets, shots } = this.state;
    players.forEach((player, id) => {
      const { x, y } = this.targets.get(id) ?? player;
      player.x += Math.max(-PLAYER_SPEED, Math.min(PLAYER_SPEED, x - player.x));
      player.y += Math.max(-PLAYER_SPEED, Math.min(PLAYER_SPEED, y - player.y));
    });
    this.spawn(counts);
    for (const movers of [enemies, bullets, shots]) this.move(movers);

    bullets.forEach((bullet, id) => {
      players.forEach((player) => {
        if (touches(bullet, player, 8) && bullets.delete(id)) player.hits++;
      });
    });
    shots.forEach((shot, shotId) => {
      enemies.forEach((enemy, enemyId) => {
        if (!touches(shot, enemy, 24) || !shots.delete(shotId)) return;
        enemy.hp = (enemy.hp ?? 0) - 1;
        if (enemy.hp <= 0) enemies.delete(enemyId);
      });
    });
  }

  /** Keeps as much alive as the real game has. A few at a time, so that the field fills evenly. */
  private spawn(counts: EntityCounts): void {
    const { players, enemies, bullets, shots } = this.state;
    if (enemies.size < counts.enemies.alive)
      this.add(enemies, { x: Math.round(Math.random() * WIDTH), y: 0, vx: 0, vy: 2, hp: 3 });
    for (let added = 0; bullets.size < counts.bullets.alive && added < counts.bullets.alive / 100; added++) {
      const angle = (Math.random() - 0.5) * 2;
      const velocity = counts.bulletsFan ? { vx: 2.5 * Math.sin(angle), vy: 2.5 * Math.cos(angle) } : { vx: 0, vy: 4 };
      this.add(bullets, { x: Math.round(Math.random() * WIDTH), y: 20, ...velocity });
    }
    players.forEach(({ x, y }) => {
      if (shots.size < counts.shots.alive) this.add(shots, { x, y, vx: 0, vy: -6 });
    });
  }

  private add(movers: MapSchema<Mover>, fields: Point & { vx: number; vy: number; hp?: number }): void {
    movers.set(String(this.nextId++), new Mover(fields));
  }

  private move(movers: MapSchema<Mover>): void {
    movers.forEach((mover, id) => {
      mover.x += mover.vx;
      mover.y += mover.vy;
      if (mover.x < 0 || mover.x > WIDTH || mover.y < 0 || mover.y > HEIGHT) movers.delete(id);
    });
  }
}

await serve(TextbookRoom);
