import { describe, expect, test } from 'vitest';
import { announceUpgrade } from '../../shared/games/expedition/upgrades/build.ts';
import { UPGRADES } from '../../shared/games/expedition/upgrades/index.ts';
import { STALL, VirtualNet } from '../support/virtual-net.ts';
import { rangeRules, STURDY } from './range.ts';

const sweep = (_view, _seat, _body, tick) => ({ x: tick % 200 < 100 ? 60 : 420, y: 560, buttons: 0 });

/** A lone player sweeps from side to side, at 300 ms with stalls, below targets with this much health. */
function audit(ids, hp, prepare) {
  const link = { lagMs: 300, jitterMs: 20, stall: STALL, controller: sweep };
  const net = new VirtualNet(rangeRules({ ship: 'swallow' }), [link]);
  const { world, rules } = net.match;
  for (const id of ids) announceUpgrade(world, 0, id);
  for (let index = 0; index < (hp === STURDY ? 4 : 40); index++) {
    const at = { x: 60 + ((index * 130) % 360), y: 120 + ((index * 70) % 200) };
    world.spawn(rules.kinds.at(-1), at, { hp, startTick: 15 * index });
  }
  prepare?.(net.match);
  return net.run(14).predictionStats;
}

const REACTIVE = [
  'pierce',
  'splinter',
  'ricochet',
  'pinball',
  'seeker',
  'arc',
  'warhead',
  'missiles',
  'sentries',
  'tesla',
];

describe('a lone player on a bad link', () => {
  test('is granted exactly the hits shown, with all the upgrades at once, while nothing is destroyed', () => {
    // The audit does not fire the shots that the server triggers, and those would hide a denied one.
    const { shotsShown, shotsDenied, shotsSurplus } = audit(
      UPGRADES.map(({ id }) => id).filter((id) => id !== 'high-five'),
      STURDY,
    );
    expect(shotsShown).toBeGreaterThan(1000);
    expect([shotsDenied, shotsSurplus]).toEqual([0, 0]);
  });

  test('has no shot denied when shots aim at, or split on, enemies that are already destroyed', () => {
    const { shotsDenied, shotsSurplus } = audit(REACTIVE, 60);
    expect(shotsSurplus).toBeGreaterThan(50);
    expect(shotsDenied).toBe(0);
  });

  test('still has shots denied if the server fires others', () => {
    const shift = (match) => {
      const receive = match.receive.bind(match);
      match.receive = (seatIndex, inputs, owed) =>
        receive(
          seatIndex,
          inputs.map((input) => ({ ...input, x: 480 - input.x })),
          owed,
        );
    };
    expect(audit(REACTIVE, 60, shift).shotsDenied).toBeGreaterThan(5);
  });
});
