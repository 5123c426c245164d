import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { parseArguments } from '../../bench/balance/arguments.ts';
import { playSeeds } from '../../bench/balance/play.ts';
import { summarise } from '../../bench/balance/summary.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { expedition } from '../../shared/games/expedition/index.ts';
import { gallery } from '../../shared/games/gallery/index.ts';
import { holdon } from '../../shared/games/holdon/index.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { startRun } from '../support/expedition.ts';

afterEach(() => vi.restoreAllMocks());

test('the command prints only JSON, and the same matches as one thread plays', async () => {
  const args = ['--mode', 'holdon', '--bots', 'novice,ace', '--seeds', '9', '--first-seed', '3', '--round', '--json'];
  const { stdout } = await promisify(execFile)('npm', ['run', '-s', 'balance', '--', ...args]);
  const matches = playSeeds(holdon, { bots: ['novice', 'ace'], isRound: true }, [3, 4, 5, 6, 7, 8, 9, 10, 11]);
  expect(JSON.parse(stdout)).toEqual({ matches });
}, 60_000);

test('players are in seat order, and a seat that is out is idle until the match ends', () => {
  const [{ seconds, players }] = playSeeds(holdon, { bots: ['novice', 'ace'], options: { ruleset: 'original' } }, [2]);
  expect(players.map(({ place }) => place)).toEqual([2, 1]);
  // The score is the time survived, in hundredths.
  for (const { score, idleSeconds } of players) expect(score / 100 + idleSeconds).toBeCloseTo(seconds, 1);
});

test('a shooter with no bullets left is idle', () => {
  const [{ players }] = playSeeds(
    gallery,
    { bots: ['ace', 'novice'], isRound: true, options: { ruleset: 'original' } },
    [1],
  );
  expect(players[0].idleSeconds).toBeGreaterThan(players[1].idleSeconds + 5);
});

test('a cup round has the cup’s time limit', () => {
  expect(playSeeds(classic, { bots: ['ace', 'ace'], isRound: true }, [1])[0].seconds).toBe(60);
});

test('a game adds its own figures', () => {
  const stats = ({ seats }) => ({ match: { route: ['a'] }, players: seats.map(({ index }) => ({ lost: index })) });
  const [match] = playSeeds({ ...holdon, stats }, { bots: ['novice', 'ace'] }, [1]);
  expect(match).toMatchObject({ route: ['a'], players: [{ lost: 0 }, { lost: 1 }] });
});

test('the table splits a tied win, and sums up the game’s own figures', () => {
  const player = (place, idleSeconds, lost) => ({ place, score: 10, idleSeconds, lost });
  const text = summarise(
    ['ace', 'novice'],
    [
      { seed: 1, seconds: 10, outcome: 'won', route: ['a', 'b'], players: [player(1, 0, 1), player(2, 4, 3)] },
      { seed: 2, seconds: 30, outcome: 'won', route: ['b', 'b'], players: [player(1, 0, 2), player(1, 0, 3)] },
    ],
  ).replace(/[ │]+/g, ' ');
  expect(text).toContain('0 ace 75.0% 1.00 10.00 0.0% 1.50');
  expect(text).toContain('1 novice 25.0% 1.50 10.00 10.0% 3.00');
  expect(text).toContain('Ties for first place: 50.0%\nLength: median 20.0 s, shortest 10.0 s, longest 30.0 s');
  expect(text).toContain('route: b 75.0%, a 25.0%');
});

test('a bot takes the upgrade that it is told to prefer, and an Expedition reports its route and builds', () => {
  const offers = startRun({ seed: 3 }).toPhase('draft').run(1).offersOf();
  const oneSector = { ...expedition, limitTicks: seconds(61) };
  for (const favourite of offers) {
    const [{ route, players }] = playSeeds(oneSector, { bots: ['ace'], assisted: [0], favourite }, [3]);
    expect([route, players[0].upgrades[0]]).toEqual([[expect.stringMatching(/^\w+-\w+$/)], favourite]);
  }
});

test('arguments may have any case and stray spaces', () => {
  const args = ['--mode', ' Campaign', '--bots', 'ACE , novice,', '--seeds', ' 2 ', '--option', ' Difficulty = HARD '];
  expect(parseArguments(args).job).toMatchObject({
    gameId: 'campaign',
    bots: ['ace', 'novice'],
    seedCount: 2,
    firstSeed: 1,
    options: { difficulty: 'hard' },
  });
});

test.each([
  ['--mode chess', 'Choose from: campaign, '],
  ['--bots ace,pro', '"pro" is not a skill'],
  [`--bots ${'ace,'.repeat(9)}`, 'Name 1 to 8 bots'],
  ['--seeds 0', 'a whole number from 1'],
  ['--seeds 2 --first-seed 4294967295', 'The last seed'],
  ['--assisted 7', '--assisted takes seats from 0 to'],
  ['--prefer shield', 'campaign has no upgrade "shield"'],
  ['--option hard', 'KEY=VALUE'],
  ['--option speed=2', 'has no option "speed"'],
  ['--option difficulty=mad', 'difficulty cannot be "mad"'],
])('%s is refused with its reason', (flags, reason) => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  expect(() => parseArguments(`--mode campaign --bots ace --seeds 1 ${flags}`.split(' '))).toThrow(reason);
  expect(write).toHaveBeenCalledWith(expect.stringContaining(reason));
});
