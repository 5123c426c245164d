import { describe, expect, test } from 'vitest';
import { readTune } from '../../client/audio/tune.ts';
import { games } from '../../client/games/registry.ts';
import { FIGHT_TEXT } from '../../client/shooter/fight/text.ts';
import { STAGE_THEMES } from '../../client/shooter/stage-themes.ts';
import { allTunes } from './library.ts';

/** At 240 beats a minute a bar lasts a second. Each note is [start, MIDI number]. */
function notesOf(part, section) {
  const { notes } = readTune({ bpm: 240, sections: [section] });
  const midi = (hz) => Math.round(69 + 12 * Math.log2(hz / 440));
  return notes.filter((note) => note.part === part).map(({ at, tone }) => [at, midi(tone.hz)]);
}

describe('the notation', () => {
  test('shares a bar among its steps, and reads sharps and flats', () => {
    expect(notesOf('lead', { chords: 'C C', lead: 'a4 . c#5 bb3 | c4 b4' })).toEqual([
      [0, 69],
      [0.5, 73],
      [0.75, 58],
      [1, 60],
      [1.5, 71],
    ]);
  });

  test('holds a note across a bar line', () => {
    const { notes, seconds } = readTune({ bpm: 240, sections: [{ chords: 'C C', lead: '. a4 | - .' }] });
    const [held, ...others] = notes.filter(({ part }) => part === 'lead');
    expect([held.at, others, seconds]).toEqual([0.5, [], 2]);
    expect(held.tone.seconds).toBeGreaterThan(0.9);
  });

  test('repeats a short part, on each bar’s own chord', () => {
    const pitches = notesOf('bass', { chords: 'Am D7', bass: '1 3 7 12' }).map(([, midi]) => midi);
    expect(pitches).toEqual([33, 36, 45, 52, 38, 42, 48, 57]);
  });

  test.each([
    [{ chords: 'H' }, '"H" is not a chord'],
    [{ chords: 'Cmaj9' }, '"Cmaj9" is not a chord'],
    [{ chords: 'C', lead: 'c' }, '"c" is not a pitch'],
    [{ chords: 'C', bass: '2' }, '"2" is not a degree'],
    [{ chords: 'C', drums: 'kx' }, '"x" is not a drum'],
    [{ chords: 'C', lead: '. - c4 c4' }, 'a note to hold'],
    [{ chords: 'C', drums: 'k h s h k h s' }, '"k h s h k h s" is not a bar of'],
    [{ chords: 'C F G', lead: 'c4 | d4' }, 'fits 3 bars'],
  ])('refuses %j', (section, message) => {
    expect(() => readTune({ bpm: 120, sections: [section] })).toThrow(message);
  });
});

describe('the tunes', () => {
  test.each(games.map((game) => [game.rules.id, game]))('include one for %s', (id, { sharedText }) => {
    // A game that is built on the shooters' fight plays the tunes in `client/shooter/music`.
    expect([...allTunes.keys()].map((name) => name.split('.')[0])).toContain(sharedText === FIGHT_TEXT ? 'music' : id);
  });

  test('give each boss its own key, tempo and melody, for over a minute', () => {
    const tunes = Object.values(STAGE_THEMES).map(({ bossTune }) => bossTune);
    expect(new Set(tunes.map(({ bpm }) => bpm)).size).toBe(5);
    expect(new Set(tunes.map(({ sections }) => /^[A-G][#b]?/.exec(sections[0].chords)[0])).size).toBe(5);
    for (const tune of tunes) expect(readTune(tune).seconds).toBeGreaterThan(60);

    // No two share a run of eight steps between notes, in any key.
    const runs = tunes.flatMap((tune) => {
      const lead = readTune(tune).notes.filter(({ part }) => part === 'lead');
      const steps = lead.slice(1).map(({ tone }, index) => Math.round(12 * Math.log2(tone.hz / lead[index].tone.hz)));
      return [...new Set(steps.slice(7).map((_, index) => steps.slice(index, index + 8).join()))];
    });
    expect(new Set(runs).size).toBe(runs.length);
  });

  test.each([...allTunes])('%s is well written, stays in earshot, and does not loop too soon', (_, tune) => {
    const { notes, seconds } = readTune(tune);
    const pitches = notes.filter(({ part }) => part !== 'drums').map(({ tone }) => tone.hz);
    expect(Math.min(...pitches)).toBeGreaterThan(40);
    expect(Math.max(...pitches)).toBeLessThan(4200);
    expect(seconds).toBeGreaterThan(15);
  });
});
