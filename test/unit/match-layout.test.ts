import { expect, test } from 'vitest';
import { findGame, games } from '../../client/games/registry.ts';
import { farZoom } from '../../client/render/text-size.ts';
import { cardGrid } from '../../client/ui/match/card-grid.ts';
import { describeCard } from '../../client/ui/match/card-view.ts';
import { layOutMatch } from '../../client/ui/match/layout.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { shipState } from '../../shared/shooter/fight/state.ts';
import { startMatch } from '../support/match.ts';

const size = (width, height) => ({ width, height });
const PHONES = [size(375, 553), size(553, 375), size(667, 331), size(390, 750), size(844, 340), size(768, 950)];
const TELEVISIONS = [size(1280, 720), size(1920, 1080)];
const PLAIN = { zoom: 1, hasCards: true, buttons: 'none', isCrowded: false, contentHeight: 0 };
const each = test.each(games.map((game) => [game.rules.id, game]));

const sharedPixels = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

each('in %s on a phone, the panels and the touch buttons lie clear of the field', (_id, game) => {
  const hasButtons = game.controls.actions.some(({ touch }) => touch === 'button' || touch === 'swipeDown');
  const buttons = !hasButtons ? 'none' : game.controls.steering ? 'together' : 'apart';
  for (const screen of PHONES) {
    for (const briefing of [{}, { isCrowded: true, contentHeight: 130 }]) {
      const layout = layOutMatch({ ...PLAIN, ...briefing, game, screen, buttons, ships: { all: 8, own: 1 } });
      const { field, main, spare } = layout;
      const areas = [field, main, ...(spare ? [spare] : [])];
      for (const area of areas) {
        expect(sharedPixels(area, { x: 0, y: 0, ...screen })).toBeCloseTo(area.width * area.height);
        for (const other of areas) if (other !== area) expect(sharedPixels(area, other)).toBeCloseTo(0);
      }
      if (buttons === 'together' || layout.isStacked) expect(sharedPixels(field, layout.buttons)).toBeCloseTo(0);
      if (!briefing.isCrowded)
        expect(Math.max(field.width / screen.width, field.height / screen.height)).toBeGreaterThan(0.78);
    }
  }
});

each('in %s on a big screen, the field takes the full height or width, and every player has a card', (_id, game) => {
  for (const screen of TELEVISIONS) {
    const zoom = farZoom(screen);
    for (let all = game.rules.minPlayers ?? 1; all <= 8; all++) {
      const { field, main, spare, isStacked } = layOutMatch({ ...PLAIN, game, screen, zoom, ships: { all, own: 0 } });
      // Rivals rounds the widths of its skies down.
      expect(Math.max(field.width / screen.width, field.height / screen.height), `${all} players`).toBeGreaterThan(
        0.99,
      );
      const besideCorner = isStacked ? size(0.75 * main.width, main.height) : size(main.width, 0.88 * main.height);
      expect(cardGrid(spare ?? besideCorner, all, screen.height / 40)?.kind, `${all} players`).toBeOneOf([
        'large',
        'wide',
      ]);
    }
  }
});

test('cards get smaller and plainer with their space, and are left out where none fits', () => {
  const kindIn = (width, height) => cardGrid(size(width, height), 8, 11)?.kind;
  expect([kindIn(375, 300), kindIn(375, 140), kindIn(116, 320), kindIn(245, 48), kindIn(245, 30)]).toEqual([
    'large',
    'wide',
    'narrow',
    'chip',
    undefined,
  ]);
});

test('a card says who needs help, who is giving it, and who is away', () => {
  const game = findGame('campaign');
  const { view } = startMatch(game.rules, { players: 4 });
  const [fallen, helper, absent, far] = view.seats;
  Object.assign(fallen, { status: SeatStatus.down, hp: 0, x: 100, y: 400 });
  Object.assign(helper, { x: 110, y: 400 });
  Object.assign(far, { x: 400, y: 400, score: 1200 });
  absent.away = true;
  shipState.of(fallen).revive = 45;
  const cards = view.seats.map((seat) => describeCard(game, view, seat, false));
  expect(cards.map(({ doing }) => doing)).toEqual(['Needs help', 'Reviving', 'Away', 'Flying']);
  expect(cards[0]).toMatchObject({ lives: 0, bar: 0.5, isInPlay: false });
  expect(cards[3]).toMatchObject({ score: '1,200', bombs: shipState.of(far).bombs, isLeading: false });
  expect(describeCard(game, view, far, true).isLeading).toBe(true);
});
