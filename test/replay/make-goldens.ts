// npm run goldens [-- --force] [game ...]

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { VERSION } from '../../server/base/package.ts';
import { findRulesVersion } from '../../shared/games/earlier-rules.ts';
import { TWISTS } from '../../shared/games/expedition/ids.ts';
import { expedition } from '../../shared/games/expedition/index.ts';
import { allRules, findRules } from '../../shared/games/registry.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { REPLAY_EXTENSION } from '../../shared/replay/api.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { resolveOptions } from '../../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { seatSetups } from '../support/match.ts';
import { goldenFolder, readGoldens } from './goldens.ts';
import { PoorLink, record, verify } from './support.ts';

/** A good player from start to end under each option, a changing crowd of poor ones, and a taste of each practice. */
function scenariosOf(rules) {
  const whole = { name: 'whole', players: rules.minPlayers ? 3 : 1, skill: 'ace', stallChance: 0 };
  const taste = { players: 2, skill: 'average', stallChance: 0, stopTick: seconds(15) };
  const group = { players: 4, skill: 'novice', stallChance: 0.002, stopTick: seconds(60), assistsFirst: true };
  const fullRoom = { players: 8, skill: 'novice', stallChance: 0, stopTick: seconds(30) };
  const variants = Object.entries(rules.options).flatMap(([key, spec]) =>
    spec.values
      .filter((value) => value !== spec.default)
      .map((value) => {
        const isForGroups = spec.isCupOnly || value === spec.groupDefault;
        const options = resolveOptions(
          rules,
          { ...(spec.isCupOnly && rules.partyRound?.options), [key]: value },
          isForGroups ? group.players : 1,
        );
        const scenario = isForGroups ? group : spec.isLocked ? fullRoom : rules.isPractice?.(options) ? taste : whole;
        return { ...scenario, name: `${key}-${value}`, options };
      }),
  );
  const crowd = { name: 'crowd', players: 5, skill: 'novice', stallChance: 0.004, stopTick: seconds(75), churns: true };
  return rules === expedition ? [crowd, ...expeditionScenarios(whole, taste)] : [whole, crowd, ...variants];
}

/** A whole run would be slow to verify. These start late, so that they have builds. */
function expeditionScenarios(whole, taste) {
  return [
    { ...whole, name: 'last-sector', players: 2, options: { sector: '12', difficulty: 'easy' } },
    { ...whole, name: 'daily', stopTick: seconds(75), options: { route: 'daily', sector: '5', difficulty: 'hard' } },
    ...TWISTS.map((practice) => ({ ...taste, name: `practice-${practice}`, options: { practice, sector: '9' } })),
  ];
}

function play(rules, seed, { players, options, skill, stallChance, stopTick, churns, assistsFirst }) {
  const match = new HeadlessMatch(rules, {
    seed,
    options,
    seatSetups: seatSetups(players).map((setup, index) => ({ ...setup, assist: assistsFirst && index === 0 })),
  });
  const finish = record(match, VERSION);
  const linkOf = (seat) => new PoorLink(match, seat, { skill, stallChance, maxStallTicks: seat.index ? 50 : 300 });
  const links = match.view.seats.map(linkOf);
  while (!match.isOver) {
    const { tick } = match.state;
    if (churns && tick === seconds(5)) match.leave(1);
    if (churns && tick === seconds(12)) match.rejoin(1);
    if (churns && tick === seconds(8) && match.takesLateJoiners) {
      links.push(linkOf(match.join({ name: 'Latecomer', colour: 7, bot: false })));
    }
    if (tick === stopTick && tick < match.state.endTick) match.stop();
    for (const link of links) link.send();
    match.step();
  }
  return finish();
}

function stillPlays({ file }, rules = undefined) {
  try {
    return Boolean(verify(file, rules));
  } catch {
    return false;
  }
}

/** Whether the previous version has a golden of this scenario that these rules play alike, so that it tests both. */
function isCovered(rules, { name, players }) {
  const previous = findRulesVersion(rules.id, rules.rulesVersion - 1);
  const golden = previous && readGoldens(previous).find((each) => basename(each.name) === name + REPLAY_EXTENSION);
  return Boolean(golden) && decodeReplay(golden.file).header.players.length === players && stillPlays(golden, rules);
}

const { values, positionals } = parseArgs({ options: { force: { type: 'boolean' } }, allowPositionals: true });
for (const id of positionals.length > 0 ? positionals : allRules.map((rules) => rules.id)) {
  const rules = findRules(id);
  if (!rules) throw new Error(`There is no game ${id}.`);
  const current = readGoldens(rules);
  if (current.length > 0 && !values.force) {
    if (current.every((golden) => stillPlays(golden))) {
      console.log(`${id}: up to date`);
    } else {
      console.error(
        `${id}: its rules have changed, so keep the old version and raise its rulesVersion. If this version was never released, use --force.`,
      );
      process.exitCode = 1;
    }
    continue;
  }
  const files = scenariosOf(rules)
    .filter((scenario) => !isCovered(rules, scenario))
    .map((scenario, index) => [scenario.name, play(rules, index + 1, scenario)]);
  const folder = goldenFolder(rules);
  for (const { name } of current) rmSync(join(folder, basename(name)));
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of files) writeFileSync(join(folder, name + REPLAY_EXTENSION), file);
  console.log(`${id}: wrote ${files.length} replays, ${files.reduce((sum, [, file]) => sum + file.length, 0)} bytes`);
}
