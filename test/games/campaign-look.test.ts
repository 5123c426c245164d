import { describe, expect, test } from 'vitest';
import { text } from '../../client/games/campaign/text.ts';
import { wearOf } from '../../client/games/campaign/wear.ts';
import { copiesOf, MAX_WEAR, wearThatBreaks } from '../../client/shooter/enemy-art/rig.ts';
import { BOSSES } from '../../client/shooter/fight/enemies.ts';
import { PICKUP_ARTS } from '../../client/shooter/fight/pickups.ts';
import { SHOT_LOOKS } from '../../client/shooter/ships.ts';
import { RIGS } from '../../client/shooter/stage-themes.ts';
import { campaign } from '../../shared/games/campaign/index.ts';
import { HINTS } from '../../shared/shooter/ids.ts';
import { KINDS, pickups } from '../../shared/shooter/kinds.ts';
import { SHIPS } from '../../shared/shooter/ships.ts';
import { makeInvulnerable, startMatch } from '../support/match.ts';

describe('the Campaign’s presentation', () => {
  test('has art for every enemy, pickup and shot', () => {
    const ids = (kinds) => kinds.map(({ id }) => id).sort();
    expect([...RIGS.keys()].sort()).toEqual(ids(KINDS.filter(({ harmful }) => harmful)));
    expect(Object.keys(PICKUP_ARTS).sort()).toEqual(ids(Object.values(pickups)));
    const barrels = SHIPS.flatMap((ship) => [...ship.barrels(1, false), ...ship.barrels(4, true)]);
    expect(new Set(Object.keys(SHOT_LOOKS))).toEqual(new Set(barrels.map(({ type }) => type.look)));
  });

  test('has words for every option, ship and hint, on every device', () => {
    const keys = [
      ...Object.entries(campaign.options)
        .filter(([, spec]) => !spec.isCupOnly)
        .flatMap(([key, { values }]) => values.map((value) => `option.${key}.${value}`)),
      ...SHIPS.flatMap(({ id }) => [`ship.${id}`, `ship.${id}.weapon`]),
      ...HINTS.flatMap((hint) =>
        text[`hint.${hint}`] ? [] : ['keyboard', 'mouse', 'gamepad', 'touch'].map((device) => `hint.${hint}.${device}`),
      ),
    ];
    expect(keys.filter((key) => !text[key])).toEqual([]);
  });

  test.each([...BOSSES].map(({ id }) => id))('%s loses a piece after each of its attacks', (id) => {
    const breaks = RIGS.get(id).pieces.flatMap((piece) =>
      Array.from({ length: copiesOf(piece) }, (_, copy) => wearThatBreaks(piece, copy)),
    );
    expect(new Set(breaks.filter((wear) => wear <= MAX_WEAR))).toEqual(new Set([1, 2, 3, 4]));
  });

  test('a boss arrives whole and never heals, whenever one starts to watch', () => {
    const match = startMatch(campaign, { options: { practice: 'dawn', difficulty: 'easy' } });
    makeInvulnerable(match);
    const wears = [];
    while (!match.isOver) {
      match.step();
      const boss = match.view.actors.find((actor) => BOSSES.has(actor.kind) && actor.isLive(match.state.tick));
      if (boss && wearOf(boss, match.state) !== wears.at(-1)) wears.push(wearOf(boss, match.state));
    }
    expect(wears).toEqual([0, 1, 2, 3, 4]);
  });
});
