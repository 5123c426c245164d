import { expect, test } from 'vitest';
import { rivalsGame } from '../../client/games/rivals/index.ts';
import { HEADERS, layOut } from '../../client/games/rivals/layout.ts';
import { duelTune } from '../../client/games/rivals/music.ts';
import { highlights, teamVictory } from '../../client/games/rivals/result.ts';
import { rivals } from '../../shared/games/rivals/index.ts';
import { rivalState } from '../../shared/games/rivals/state.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const withHeader = ({ x, y, height, header, labelWidth }) => ({
  x,
  y: y - HEADERS[header],
  width: labelWidth,
  height: height + HEADERS[header],
});

test.each([
  [375, 441],
  [375, 502],
  [373, 375],
  [487, 331],
  [390, 620],
  [390, 780],
  [555, 375],
  [768, 970],
  [1168, 720],
  [1600, 1080],
])('in a space of %i by %i, any number of skies fit without overlapping', (width, height) => {
  for (let own = 0; own <= 4; own++) {
    for (let all = Math.max(1, own); all <= 8; all++) {
      const picture = rivalsGame.pictureFor({ width, height }, { all, own });
      const { large, small } = layOut(picture, own, all - own);
      const areas = [...large, ...small].map(withHeader);
      expect(areas).toHaveLength(all);
      for (const { width } of [...large, ...small]) expect(width).toBeGreaterThan(36);
      for (const area of areas) {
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
