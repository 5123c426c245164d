import { describe, expect, test } from 'vitest';
import { gun } from '../../shared/games/classic/entities.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { INPUT_MARGIN_TICKS, MAX_PREDICTION_TICKS } from '../../shared/protocol/timing.ts';
import { withScript } from '../support/match.ts';
import { STALL, VirtualNet } from '../support/virtual-net.ts';

const emptySky = withScript(classic, function* () {});
/** Right and left at 2 px a tick. */
const pacing = (_view, _seat, _body, tick) => ({ x: 30 + 2 * Math.abs((tick % 400) - 200), y: 600, buttons: 0 });
const pacer = (link) => ({ ...link, controller: pacing });

function framesOf(net, player, seconds) {
  const frames = [];
  player.onFrame = (frame) => frames.push(frame);
  net.run(seconds);
  return frames;
}

function expectOnTime(net, seatIndex = 0) {
  const seat = net.match.view.seats[seatIndex];
  expect(Math.abs(seat.inputEarliness - INPUT_MARGIN_TICKS)).toBeLessThanOrEqual(1);
  expect(seat).toMatchObject({ lagTicks: 0, away: false });
}

describe('a client’s clock', () => {
  test.each([0, 100, 300])('settles with its inputs just early enough at %i ms', (lagMs) => {
    expectOnTime(new VirtualNet(emptySky, [pacer({ lagMs })]).run(5));
  });

  test('changes pace by 5% at most through jitter and stalls', () => {
    const net = new VirtualNet(emptySky, [pacer({ lagMs: 250, jitterMs: 20, stall: STALL })]).run(3);
    const ticks = framesOf(net, net.players[0], 30).map(({ tick }) => tick);
    expect(Math.max(...ticks.slice(1).map((tick, index) => Math.abs(tick - ticks[index] - 1)))).toBeLessThan(0.0501);
  });

  test.each([
    [20, 300],
    [300, 20],
    [50, 600],
  ])('recovers, with no wrong verdict, when the round trip jumps from %i to %i ms', (before, after) => {
    const net = new VirtualNet(emptySky, [pacer({ lagMs: before })]).run(6);
    net.players[0].conditions.lagMs = after;
    expectOnTime(net.run(5));
    expect(net.predictionStats.mispredictedTicks).toBe(0);
  });

  test.each([200, 3000])('recovers from a server hitch of %i ms, and never flies blind', (hitchMs) => {
    const net = new VirtualNet(emptySky, [pacer({ lagMs: 200 })]).run(6);
    const [player] = net.players;
    player.onFrame = ({ tick, view }) => expect(tick - view.state.tick).toBeLessThanOrEqual(MAX_PREDICTION_TICKS);
    net.hitch(hitchMs);
    expectOnTime(net.run(hitchMs / 1000 + 4));
    expect(net.predictionStats.mispredictedTicks).toBe(0);
  });

  test('stands still in a pause, and goes on without a wrong verdict', () => {
    const net = new VirtualNet(emptySky, [pacer({ lagMs: 250 })]).run(6);
    net.match.state.paused = true;
    expect(new Set(framesOf(net.run(1), net.players[0], 10).map(({ tick }) => tick)).size).toBe(1);
    net.match.state.paused = false;
    expectOnTime(net.run(4));
    expect(net.predictionStats.mispredictedTicks).toBe(0);
  });

  test.each([
    [20, 'with a teammate', 2],
    [360, 'with a teammate', 2],
    [20, 'alone', 1],
  ])('is current at once after %i s hidden %s, with no burst', (seconds, _how, players) => {
    const net = new VirtualNet(emptySky, Array(players).fill(pacer({ lagMs: 100 }))).run(6);
    const [player] = net.players;
    player.hidden = true;
    expect(net.run(seconds).match.view.seats[0].away).toBe(true);

    player.hidden = false;
    const sentBefore = player.upBytes;
    const [first] = framesOf(net, player, 1);
    expect(Math.abs(first.tick - (net.match.state.tick - 55))).toBeLessThan(20);
    expect(first.ownShips[0].steps.length).toBeLessThanOrEqual(1);
    expect(player.upBytes - sentBefore).toBeLessThan(350);
    expectOnTime(net.run(3));
  });

  test('wakes a match that stood still for it, even if a slow first ping puts it on the horizon at once', () => {
    const net = new VirtualNet(emptySky, [pacer({})]).run(4);
    net.players.pop();
    expect(net.run(5).match.isDeserted).toBe(true);
    net.addClient(pacer({ lagMs: 100 }), 0).sender.roundTripMs = () => 1000;
    expectOnTime(net.run(8));
  });
});

describe('what is drawn', () => {
  test.each([30, 60, 120, 144, 240])('has the same speed, fire rate and upload at %i Hz, and is smooth', (hertz) => {
    const net = new VirtualNet(emptySky, [pacer({ lagMs: 100, hertz })]).run(7);
    const [player] = net.players;
    const sentBefore = player.upBytes;
    const frames = framesOf(net, player, 2);

    const shots = [];
    for (const {
      ownShips: [own],
      view,
    } of frames)
      for (const body of own.steps) gun(shots, own.seat, body, body.tick, view);
    expect(Math.abs(shots.length - 20)).toBeLessThanOrEqual(1);
    expect(Math.abs((player.upBytes - sentBefore) / 2 - 293)).toBeLessThan(16);
    for (const [
      index,
      {
        ownShips: [own],
      },
    ] of frames.slice(1).entries()) {
      expect(Math.abs(((own.x - frames[index].ownShips[0].x) * hertz) / 120 - 1)).toBeLessThan(0.051);
    }
  });

  test.each([0, 300])('answers an input on the very next frame at %i ms', (lagMs) => {
    let x = 230;
    const net = new VirtualNet(emptySky, [{ lagMs, controller: () => ({ x, y: 656, buttons: 0 }) }]).run(6);
    x = 400;
    expect(framesOf(net, net.players[0], 0.02)[0].ownShips[0].x).toBeGreaterThan(230);
  });

  test('moves a teammate evenly under jitter, for a player and a spectator alike', () => {
    const link = pacer({ lagMs: 250, jitterMs: 20 });
    const net = new VirtualNet(emptySky, [link, link]);
    const frames = [[], []];
    const viewers = [net.players[0], net.addClient(link)];
    for (const viewer of viewers) viewer.onFrame = () => {};
    net.run(7);
    for (const [index, viewer] of viewers.entries()) viewer.onFrame = (frame) => frames[index].push(frame.ships[1].x);
    net.run(2.5);
    for (const xs of frames) {
      const strides = xs.slice(1).map((x, index) => x - xs[index]);
      expect(Math.min(...strides)).toBeGreaterThan(1.8);
      expect(Math.max(...strides)).toBeLessThan(2.2);
    }
  });
});
