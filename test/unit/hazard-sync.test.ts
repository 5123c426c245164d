import { Decoder, Encoder } from '@colyseus/schema';
import { expect, test } from 'vitest';
import { fighter, LEVELS } from '../../shared/games/classic/entities.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { MatchSchema } from '../../shared/protocol/match-schema.ts';
import { Match } from '../../shared/sim/match.ts';
import { SchemaWriter } from '../../shared/sim/schema-writer.ts';
import { WorldView } from '../../shared/sim/world-view.ts';
import { seatSetups } from '../support/match.ts';

const SPOT = { x: 100, y: 100 };

/** A match with no script, and a client that gets a patch at each `sync`. */
function synced() {
  const rules = { ...classic, start: () => ({ script: [].values(), spawnPlayer() {}, stepPlayer() {} }) };
  const { world, view: server } = new Match(rules, { seed: 1, seatSetups: seatSetups(1) });
  const writer = new SchemaWriter(world);
  const encoder = new Encoder(writer.schema);
  const decoder = new Decoder(new MatchSchema());
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  const client = new WorldView(rules, decoder.state);
  const sync = () => {
    writer.write();
    decoder.decode(encoder.encode());
    encoder.discardChanges();
    client.refresh();
  };
  const forgetAll = () => {
    world.state.tick += 10_000;
    world.forgetPast();
  };
  return { world, seat: server.seats[0], client, schema: decoder.state, sync, forgetAll };
}

test('a new hazard takes the entry of a deleted one, and nothing else of it', () => {
  const { world, seat, client, schema, sync, forgetAll } = synced();
  const address = { owner: seat, targets: [seat] };
  world.move(world.spawn(fighter, SPOT, { ...address, lifeTicks: 10 }), { x: 0, y: 0 }, 10);
  world.spend(world.fire(SPOT, LEVELS[0].bullet, 0, { ...address, mirrored: true }), 0, seat);
  sync();
  const old = [client.actors[0], client.volleys[0]];
  const oldEndTicks = old.map(({ state }) => state.endTick);

  forgetAll();
  const fresh = [world.spawn(fighter, SPOT), world.fire(SPOT, LEVELS[1].bullet)];
  sync();
  expect([schema.actors.length, schema.volleys.length]).toEqual([1, 1]);
  expect([...client.actors, ...client.volleys].map(({ state }) => state)).toEqual(fresh.map(({ state }) => state));
  // A renderer or a homing shot may still hold the old ones.
  expect(old.map(({ state }) => state.endTick)).toEqual(oldEndTicks);
});

test('a change to a deleted actor does not bring it back', () => {
  const { world, client, sync, forgetAll } = synced();
  const actor = world.spawn(fighter, SPOT, { lifeTicks: 10 });
  sync();
  forgetAll();
  world.remove(actor);
  sync();
  expect(client.actors).toEqual([]);
});
