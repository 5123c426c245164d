import { Decoder, Encoder } from '@colyseus/schema';
import { PacketSchedule } from '../../server/loadtest/packet-schedule.ts';
import { Random } from '../../shared/math/random.ts';
import { MatchClient, sumPredictionStats } from '../../shared/net/match-client.ts';
import { MatchSchema } from '../../shared/protocol/match-schema.ts';
import { MAX_COUCH_PLAYERS } from '../../shared/protocol/room-state.ts';
import { TICK_MS, TICKS_PER_PATCH } from '../../shared/protocol/timing.ts';
import { readInputs } from '../../shared/room/couch.ts';
import { onlyInPlay } from '../../shared/sim/bot-runner.ts';
import { rulesFor } from '../../shared/sim/game-rules.ts';
import { Match } from '../../shared/sim/match.ts';
import { SchemaWriter } from '../../shared/sim/schema-writer.ts';
import { seatSetups } from './match.ts';

const stepKey = (seat, tick) => tick * 128 + seat.index;

class Wire {
  inFlight = [];

  constructor(conditions, seed) {
    this.schedule = new PacketSchedule(conditions, seed);
  }

  send(nowMs, bytes) {
    this.inFlight.push({ arrivalMs: this.schedule.arrivalOf(nowMs), bytes });
  }

  *arrivals(nowMs) {
    while (this.inFlight[0]?.arrivalMs <= nowMs) yield this.inFlight.shift().bytes;
  }
}

/** One client on the virtual clock: the real decoder, netcode and bot, behind the lab's own link schedule. */
class VirtualPlayer {
  /** While true it draws no frames, as in a hidden tab. */
  hidden = false;
  onFrame = undefined;
  upBytes = 0;
  downBytes = 0;
  nextFrameMs = 0;
  /** Seats in it send nothing, as when their gamepads are unplugged. */
  unplugged = new Set();
  /** Its ships by seat and tick, as its frames showed them and as the server stepped them. */
  drawn = new Map();
  stepped = new Map();

  constructor(net, seatIndexes, { hertz = 60, skill = 'average', controller, ...conditions }, seed) {
    const { rules } = net.match;
    this.seatIndexes = seatIndexes;
    this.frameMs = 1000 / hertz;
    this.conditions = { lagMs: 0, jitterMs: 0, ...conditions };
    this.up = new Wire(this.conditions, seed);
    this.down = new Wire(this.conditions, seed + 1);
    this.decoder = new Decoder(new MatchSchema());
    this.down.send(net.nowMs, net.encoder.encodeAll().slice());
    this.sender = {
      roundTripMs: () => this.conditions.lagMs,
      sendInputs: (channel, packet) => {
        this.upBytes += packet.length;
        this.up.send(net.nowMs, { channel, packet });
      },
    };
    const bots = Array.from({ length: MAX_COUCH_PLAYERS }, (_, place) =>
      onlyInPlay(controller ?? rules.bot(skill, new Random(seed + 1000 * place, 'bot'))),
    );
    this.controller = (view, seat, ...rest) => bots[this.seatIndexes.indexOf(seat.index)](view, seat, ...rest);
  }

  run({ match, nowMs, owedTicks }) {
    for (const { channel, packet } of this.up.arrivals(nowMs)) {
      const parts = readInputs({ seat: this.seatIndexes[0] }, channel, packet, match.state);
      for (const { seat, inputs } of parts) match.receive(seat, inputs, owedTicks);
    }
    for (const patch of this.down.arrivals(nowMs)) {
      this.downBytes += patch.length;
      this.decoder.decode(patch);
      this.client ??= new MatchClient(match.rules, this.decoder.state, this.sender);
      this.client.onPatch(nowMs, this.seatIndexes);
    }
    if (nowMs < this.nextFrameMs) return;
    this.nextFrameMs += this.frameMs * (1 + Math.floor((nowMs - this.nextFrameMs) / this.frameMs));
    if (this.hidden || !this.client) return;
    // Like a browser, it stamps a frame with the time at which it was due.
    const frameMs = this.nextFrameMs - this.frameMs;
    this.client.advance(frameMs, this.controller, ({ index }) => !this.unplugged.has(index));
    const frame = this.client.frame(frameMs);
    for (const { seat, steps } of frame.ownShips ?? []) {
      for (const snapshot of steps) this.drawn.set(stepKey(seat, snapshot.tick), { ...snapshot });
    }
    this.onFrame?.(frame);
  }

  /** A client hears of one tick in three, so its own count of wrong ones gives way to a check of them all. */
  get predictionStats() {
    const ticks = [...this.stepped.keys()].filter((tick) => this.drawn.has(tick));
    const wrong = ticks.filter(
      (tick) => !this.client.view.rules.body.equals(this.drawn.get(tick), this.stepped.get(tick)),
    );
    return { ...this.client.predictionStats, checkedTicks: ticks.length, mispredictedTicks: wrong.length };
  }
}

/** The same game, which calls `onStep` before each `stepPlayer`. */
export function watchSteps(rules, onStep) {
  const start = (world) => {
    const logic = rulesFor(rules, world.view.options).start(world);
    const stepPlayer = logic.stepPlayer.bind(logic);
    logic.stepPlayer = (...step) => {
      onStep(...step, world.view);
      stepPlayer(...step);
    };
    return logic;
  };
  return { ...rules, start, variantFor: (options) => ({ ...rules.variantFor?.(options), start }) };
}

/** A server and its clients on a clock that runs as fast as it can. Each of `links` describes one connection, with `players` seats on it. */
export class VirtualNet {
  nowMs = 0;
  doneMs = 0;

  constructor(rules, links, { seed = 1, timing, ...setup } = {}) {
    const watched = watchSteps(rules, (seat, _from, to, tick) => {
      for (const player of this.players)
        if (player.seatIndexes.includes(seat.index)) player.stepped.set(stepKey(seat, tick), { ...to });
    });
    let seatCount = 0;
    const seatsByLink = links.map(({ players = 1 }) => Array.from({ length: players }, () => seatCount++));
    this.match = new Match(watched, { seed, seatSetups: seatSetups(seatCount), ...setup }, timing);
    this.writer = new SchemaWriter(this.match.world);
    this.encoder = new Encoder(this.writer.schema);
    this.players = links.map(
      (link, index) => new VirtualPlayer(this, seatsByLink[index], link, seed * 100 + index * 2),
    );
    this.encoder.discardChanges();
  }

  /** A client that comes now. With no seat, it watches. */
  addClient(link, seatIndex = -1) {
    const player = new VirtualPlayer(this, [seatIndex], link, 900 + this.players.length);
    this.players.push(player);
    return player;
  }

  /** The server does nothing for this long, and does not make the time up. */
  hitch(ms) {
    this.doneMs += ms;
  }

  get owedTicks() {
    return Math.max(0, Math.floor((this.nowMs + 1 - this.doneMs) / TICK_MS));
  }

  run(seconds) {
    const { match } = this;
    for (const endMs = this.nowMs + seconds * 1000; this.nowMs < endMs && !match.isOver; this.nowMs += 2) {
      for (const player of this.players) player.run(this);
      if (this.owedTicks < TICKS_PER_PATCH) continue;
      this.doneMs += TICKS_PER_PATCH * TICK_MS;
      for (let step = 0; step < TICKS_PER_PATCH; step++)
        if (!match.state.paused && !match.isDeserted && !match.isOver) match.step();
      this.sendPatch();
    }
    return this;
  }

  sendPatch() {
    this.writer.write();
    if (!this.encoder.hasChanges) return;
    const patch = this.encoder.encode().slice();
    this.encoder.discardChanges();
    for (const player of this.players) player.down.send(this.nowMs, patch);
  }

  get predictionStats() {
    return sumPredictionStats(this.players.map((player) => player.predictionStats));
  }
}

/** Four bots on the same kind of link, or on one with four `players`, playing match after match for this many seconds of play. */
export function playFor(seconds, rules, link, { seed = 1, ...setup } = {}) {
  const parts = [];
  for (let played = 0; played < seconds - 1; ) {
    const net = new VirtualNet(rules, Array(4 / (link.players ?? 1)).fill(link), {
      seed: seed + parts.length,
      ...setup,
    });
    net.run(-net.match.state.tick / 60 + seconds - played);
    played += net.match.state.tick / 60;
    parts.push(net.predictionStats);
  }
  return sumPredictionStats(parts);
}

export const STALL = { everyMs: 5000, forMs: 400 };

export const canHurt = (rules) => rules.patterns.length > 0 || rules.kinds.some((kind) => kind.harmful);

/** For games whose first minute does not hit even a novice bot. */
export const HURTING_OPTIONS = {
  campaign: { practice: 'storm' },
  expedition: { difficulty: 'hard', practice: 'hunt' },
};
