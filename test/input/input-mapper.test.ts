import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findGame } from '../../client/games/registry.ts';
import { ButtonBuffer } from '../../client/input/button-buffer.ts';
import { InputMapper } from '../../client/input/input-mapper.ts';
import { Fingers, Mouse } from '../../client/input/pointers.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { startMatch, withScript } from '../support/match.ts';

/** A game's own controls on its own rules, with an empty sky and a screen that shows the field at its own size. */
function fly(id: string) {
  const { rules, controls } = findGame(id);
  const inputMapper = new InputMapper(controls);
  const viewport = { field: rules.field, toField: (point) => point };
  const match = startMatch(id === 'gallery' ? rules : withScript(rules, function* () {}));
  match.fly((view, _seat, body, tick) => inputMapper.intent(view, body, tick)).run(2);
  const at = () => ({ x: match.seat.x, y: match.seat.y });
  return {
    inputMapper,
    match,
    seat: match.seat,
    at,
    mouse: new Mouse(inputMapper, viewport),
    fingers: new Fingers(inputMapper, viewport),
  };
}

describe('a button', () => {
  test('makes one edge for each press, however the presses fall between ticks', () => {
    const ticksOfPresses = fc.array(fc.nat(6), { minLength: 1, maxLength: 3 });
    const property = fc.property(ticksOfPresses, (ticks) => {
      const buttonBuffer = new ButtonBuffer();
      const counts = Array.from({ length: 14 }, (_, tick) => ticks.filter((pressed) => pressed === tick).length);
      const states = counts.map((count) => {
        for (let press = 0; press < count; press++) {
          buttonBuffer.set('key', true);
          buttonBuffer.set('key', false);
        }
        return buttonBuffer.sample();
      });
      const edges = states.filter((isDown, tick) => isDown && !states[tick - 1]).length;
      expect(edges).toBe(ticks.length);
      expect(states.at(-1)).toBe(false);
    });
    fc.assert(property, { seed: 1 });
  });

  test('stays down through key repeat, and until its last holder lets go', () => {
    const buttonBuffer = new ButtonBuffer();
    buttonBuffer.set('key', true);
    buttonBuffer.set('finger', true);
    const states = [1, 2, 3, 4].map(() => {
      buttonBuffer.set('key', true);
      return buttonBuffer.sample();
    });
    buttonBuffer.set('key', false);
    expect([...states, buttonBuffer.sample()]).toEqual([true, true, true, true, true]);
    buttonBuffer.set('finger', false);
    expect(buttonBuffer.sample()).toBe(false);
  });
});

describe('keys', () => {
  test('move Raid’s plane 5 px a tick on each axis, and it stops with them', () => {
    const { inputMapper, match, at } = fly('raid');
    const start = at();
    inputMapper.buttonBuffer('right').set('d', true);
    inputMapper.buttonBuffer('down').set('s', true);
    match.run(10);
    const moved = at();
    expect(moved).toEqual({ x: start.x + 50, y: start.y + 50 });
    inputMapper.release('d');
    inputMapper.release('s');
    match.run(10);
    expect(at()).toEqual(moved);
  });

  test('take the ship from the mouse, until the mouse really moves', () => {
    const { inputMapper, match, mouse, seat } = fly('classic');
    mouse.update({ x: 100, y: 600 }, 0);
    match.run(10);
    inputMapper.buttonBuffer('right').tap();
    match.run(5);
    mouse.update({ x: 101, y: 601 }, 0);
    match.run(5);
    expect(seat.x).toBe(108);
    mouse.update({ x: 80, y: 600 }, 0);
    match.run(5);
    expect(seat.x).toBe(80);
  });
});

describe.each(['classic', 'holdon', 'raid'])('a drag in %s', (id) => {
  test('moves the ship by its own distance, however slow', () => {
    const { match, fingers, at } = fly(id);
    const start = at();
    fingers.down('a', { x: 10, y: 300 }, 0);
    for (let step = 1; step <= 100; step++) {
      fingers.move('a', { x: 10 + step * 0.3, y: 300 - step * 0.2 }, 0);
      match.run(1);
    }
    expect(at()).toEqual({ x: start.x + 30, y: start.y - 20 });
  });

  test('comes back from a border at once', () => {
    const { match, fingers, seat } = fly(id);
    fingers.down('a', { x: 900, y: 0 }, 0);
    fingers.move('a', { x: 0, y: 0 }, 0);
    match.run(80);
    const border = seat.x;
    fingers.move('a', { x: 4, y: 0 }, 0);
    match.run(1);
    expect(seat.x).toBe(border + 4);
  });
});

test('a second finger takes over the drag with no jump', () => {
  const { match, fingers, seat } = fly('holdon');
  const { x } = seat;
  fingers.down('a', { x: 0, y: 0 }, 0);
  fingers.down('b', { x: 200, y: 0 }, 0);
  fingers.move('a', { x: 50, y: 0 }, 0);
  fingers.move('b', { x: 210, y: 0 }, 0);
  fingers.up('b');
  fingers.move('a', { x: 55, y: 0 }, 0);
  match.run(1);
  expect(seat.x).toBe(x + 15);
});

test('a drag during the countdown does not throw the block at the start', () => {
  const { inputMapper, match, seat } = fly('holdon');
  inputMapper.dragBy(100, 0);
  inputMapper.intent(match.view, seat, 0);
  expect(inputMapper.intent(match.view, seat, 1).x).toBe(seat.x);
});

describe('Gallery', () => {
  function shotsOf({ match, seat, at }) {
    const shots = [];
    for (let count = 0; count < 200; count++) {
      match.run(1);
      if (match.bodyOf(seat).shotTick === match.state.tick) shots.push(at());
    }
    return shots;
  }

  test('fires each of two quick taps where it landed', () => {
    const game = fly('gallery');
    const taps = [
      { x: 100, y: 100 },
      { x: 700, y: 300 },
    ];
    for (const tap of taps) {
      game.fingers.down('a', tap, 0);
      game.fingers.up('a');
    }
    expect(shotsOf(game)).toEqual(taps);
    expect(game.inputMapper.hasGoal, 'a goal would undo the next round’s reset to the centre').toBe(false);
  });

  test('lets a finger follow its target, and fires where it lifts, but not if the touch is cancelled', () => {
    const game = fly('gallery');
    game.fingers.down('a', { x: 100, y: 100 }, 0);
    game.fingers.move('a', { x: 130, y: 90 }, 0);
    expect(shotsOf(game)).toEqual([]);
    expect(game.at()).toEqual({ x: 130, y: 90 });
    game.fingers.up('a');
    game.fingers.down('b', { x: 300, y: 300 }, 0);
    game.fingers.cancel('b');
    expect(shotsOf(game)).toEqual([{ x: 130, y: 90 }]);
  });

  test('fires a click where it was made, though the mouse moves on, and none beside the field', () => {
    const game = fly('gallery');
    game.mouse.update({ x: -30, y: 100 }, 1);
    game.mouse.update({ x: 100, y: 100 }, 0);
    game.mouse.update({ x: 100, y: 100 }, 1);
    game.mouse.update({ x: 600, y: 200 }, 0);
    expect(shotsOf(game)).toEqual([{ x: 100, y: 100 }]);
    expect(game.at()).toEqual({ x: 600, y: 200 });
  });
});

describe('Runner', () => {
  const spot = { x: 50, y: 50 };

  test.each([
    ['lifts', (fingers) => fingers.up('a')],
    ['rests', (fingers) => fingers.update(250)],
    ['moves up', (fingers) => fingers.move('a', { x: 50, y: 45 }, 10)],
  ])('jumps as soon as the finger %s', (_name, gesture) => {
    const { match, fingers, seat } = fly('runner');
    fingers.down('a', spot, 0);
    gesture(fingers);
    match.run(1);
    expect(match.bodyOf(seat).jumpTick).toBe(match.state.tick);
  });

  test('ducks, with no jump first, on a swipe that starts late and slowly', () => {
    const { match, fingers, seat } = fly('runner');
    fingers.down('a', spot, 0);
    for (let nowMs = 0; nowMs < 1000; nowMs += 16) {
      fingers.move('a', { x: 50, y: 50 + Math.max(0, nowMs - 150) / 40 }, nowMs);
      fingers.update(nowMs);
      match.run(1);
    }
    expect([seat.buttons, match.bodyOf(seat).jumpTick]).toEqual([InputButton.secondary, 0]);
  });

  test('ducks on a swipe without jumping, for as long as it is held or a flick needs', () => {
    const { match, fingers, seat } = fly('runner');
    const buttonsAt = (nowMs) => {
      fingers.update(nowMs);
      match.run(2);
      return seat.buttons;
    };
    fingers.down('a', spot, 0);
    fingers.move('a', { x: 50, y: 55 }, 40);
    expect(buttonsAt(80)).toBe(0);
    fingers.move('a', { x: 50, y: 90 }, 100);
    expect(buttonsAt(2000)).toBe(InputButton.secondary);
    fingers.up('a');
    expect(buttonsAt(2001)).toBe(0);

    fingers.down('a', spot, 3000);
    fingers.move('a', { x: 50, y: 90 }, 3020);
    fingers.up('a');
    expect([buttonsAt(3500), buttonsAt(3700)]).toEqual([InputButton.secondary, 0]);
    expect(match.bodyOf(seat).jumpTick).toBe(0);
  });
});
