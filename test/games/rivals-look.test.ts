import { expect, test } from 'vitest';
import { rivalsGame } from '../../client/games/rivals/index.ts';
import { LARGE_HEADER, layOut, SMALL_HEADER } from '../../client/games/rivals/layout.ts';
import { duelTune } from '../../client/games/rivals/music.ts';
import { highlights, teamVictory } from '../../client/games/rivals/result.ts';
import { rivals } from '../../shared/games/rivals/index.ts';
import { rivalState } from '../../shared/games/rivals/state.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const withHeader = (header) => (area) => ({ ...area, y: area.y - header, height: area.height + header });

test.each([
  [375, 502],
  [390, 620],
  [390, 780],
  [555, 375],
  [768, 970],
  [1168, 720],
  [1600, 1080],
])('in a space of %i by %i, any number of skies fit without overlapping', (width, height) => {
  const picture = rivalsGame.pictureFor({ width, height });
  for (let largeCount = 1; largeCount <= 8; largeCount++) {
    for (let smallCount = 0; largeCount + smallCount <= 8; smallCount++) {
      const { large, small } = layOut(picture, largeCount, smallCount, true);
      const areas = [...large.map(withHeader(LARGE_HEADER)), ...small.map(withHeader(SMALL_HEADER))];
      expect(areas).toHaveLength(largeCount + smallCount);
      for (const area of areas) {
        expect(area.width).toBeGreaterThan(36);
        expect(
          Math.min(area.x, area.y, picture.width - area.x - area.width, picture.height - area.y - area.height),
        ).toBeGreaterThanOrEqual(0);
        expect(areas.filter((other) => overlap(area, other))).toHaveLength(1);
      }
    }
  }
});

test('the result names the record holders, the knockouts and the winning team', () => {
  const options = { teams: 'two' };
  const match = HeadlessMatch.ofBots(rivals, 4, { seed: 1, options }, 'novice');
  while (!match.isOver) match.step();
  const { seats } = match.view;
  const [sent, chain, ...knockouts] = highlights(match.state);
  const most = seats.toSorted((a, b) => rivalState.of(b).powerSent - rivalState.of(a).powerSent)[0];
  expect(sent.values.names).toContain(most.name);
  expect(chain.values.count).toBe(Math.max(...seats.map((seat) => rivalState.of(seat).longestChain)));
  expect(knockouts.map(({ values }) => values.names[0])).toEqual(
    seats.filter((seat) => rivalState.of(seat).knockouts > 0).map(({ name }) => name),
  );

  const scores = seats.map(({ score }) => score);
  expect(teamVictory(options, scores).key).toBe(`teamWins.${seats.find(({ hp }) => hp > 0).index % 2}`);
  expect(teamVictory({ teams: 'off' }, scores)).toBeUndefined();
});

test('the main tune lasts at least 45 seconds', () => {
  const bars = duelTune.sections.flatMap(({ chords }) => chords.split(' ')).length;
  expect((bars * 4 * 60) / duelTune.bpm).toBeGreaterThanOrEqual(45);
});
