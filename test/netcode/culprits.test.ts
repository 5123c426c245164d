import { describe, expect, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import { LocalFrameSource } from '../../shared/net/local-frame-source.ts';
import { resolveOptions } from '../../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { canHurt, HURTING_OPTIONS, STALL, VirtualNet } from '../support/virtual-net.ts';

const nameOf = ({ actor, volley, index }) => (actor ? `actor ${actor.id}` : `bullet ${volley.state.id}/${index}`);

/** Asks the server's rules about each hazard alone, and returns those that touched, by seat and tick. */
function watchTouches(match) {
  const { view, logic } = match;
  const touches = new Map();
  const stepPlayer = logic.stepPlayer.bind(logic);
  logic.stepPlayer = (seat, from, to, tick) => {
    const touchesAlone = (overrides) =>
      view.rules.isTouched(Object.assign(Object.create(view), overrides), seat, from, to, tick);
    const only = (actors, volleys) => ({
      broadPhaseOn: () => ({ actorsNear: () => actors, volleysNear: () => volleys }),
    });
    if (touchesAlone({})) {
      const actors = view.actors.filter((actor) => touchesAlone(only([actor], []))).map((actor) => ({ actor }));
      const bullets = view.volleys
        .filter((volley) => touchesAlone(only([], [volley])))
        .flatMap((volley) => Array.from({ length: volley.pattern.count }, (_, index) => ({ volley, index })))
        .filter(({ volley, index }) =>
          touchesAlone({
            ...only([], [volley]),
            isBulletGone: (_, other) => other !== index || view.isBulletGone(volley, index, tick, seat),
          }),
        );
      touches.set(`${seat.index} ${tick}`, [...actors, ...bullets].map(nameOf));
    }
    stepPlayer(seat, from, to, tick);
  };
  return touches;
}

const ownHits = ({ events, ownShips: [own] }) =>
  events.filter(({ type, seat }) => type === 'hit' && seat === own?.seat.index);

function expectTrueCulprits(hits, touches) {
  for (const { seat, tick, culprits } of hits) {
    expect(culprits.length, `culprits of seat ${seat} on tick ${tick}`).toBeGreaterThan(0);
    expect(touches.get(`${seat} ${tick}`)).toEqual(expect.arrayContaining(culprits.map(nameOf)));
  }
}

/** Each game by the rules of a lone player, and by those of a group if they differ. */
const variants = allRules.filter(canHurt).flatMap((rules) => {
  const choices = [1, 4].map((count) => JSON.stringify(resolveOptions(rules, HURTING_OPTIONS[rules.id], count)));
  return [...new Set(choices)].map((options) => [rules.id, options, rules]);
});

describe.each(variants)('%s with %s', (_id, optionsText, rules) => {
  const options = JSON.parse(optionsText);

  test('names what really touched the ship for every hit, at 250 ms with stalls', () => {
    const link = { lagMs: 250, jitterMs: 20, stall: STALL, skill: 'novice' };
    const net = new VirtualNet(rules, [link, link, link, { ...link, hertz: 10 }], { options });
    const touches = watchTouches(net.match);
    const hits = [];
    for (const player of net.players) player.onFrame = (frame) => hits.push(...ownHits(frame));
    while (hits.length < 8 && !net.match.isOver && net.nowMs < 90_000) net.run(1);
    expect(hits.length).toBeGreaterThanOrEqual(3);
    expectTrueCulprits(hits, touches);
  });

  test('does the same for a match that runs in the page, as a replay does', () => {
    const match = HeadlessMatch.ofBots(rules, 2, { seed: 1, options }, 'novice');
    match.bots.assign(match.view.seats[0], (_view, _seat, { x, y }, tick) => ({
      x: tick % 240 < 120 ? x + 2 : x - 2,
      y,
      buttons: 0,
    }));
    const touches = watchTouches(match);
    const frames = new LocalFrameSource(match.view, () => !match.isOver && Boolean(match.runTo(match.state.tick + 1)));
    const hits = [];
    for (let tick = 0; tick < 3600 && hits.length < 3; tick += 8) hits.push(...ownHits(frames.frameOn(tick, 0)));
    expect(hits.length).toBeGreaterThan(0);
    expectTrueCulprits(hits, touches);
  });
});

test('names the beam that hits a ship flying from side to side', () => {
  const controller = (_view, _seat, { y }, tick) => ({ x: tick % 160 < 80 ? 20 : 460, y, buttons: 0 });
  const net = new VirtualNet(campaign, [{ lagMs: 250, controller }], { options: { practice: 'searchlights' } });
  const touches = watchTouches(net.match);
  const hits = [];
  net.players[0].onFrame = (frame) => hits.push(...ownHits(frame));
  const isBeamNamed = () => hits.some(({ culprits }) => culprits.some(({ volley }) => volley?.pattern.beamLength));
  while (!isBeamNamed() && net.nowMs < 60_000) net.run(1);
  expect(isBeamNamed()).toBe(true);
  expectTrueCulprits(hits, touches);
});
