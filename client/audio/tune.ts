import { drumKit, instruments } from './instruments.ts';
import type { Instrument, Tone } from './voice.ts';

/**
 * A few bars of four beats. In every part but `chords`, `|` separates the bars, and the steps of a bar share it equally:
 * eight steps are eighth notes. `-` holds the step before, and `.` rests. A part shorter than the chords repeats.
 */
export interface Section {
  /** One for each bar, such as `Am F C G7`. Qualities: m, 7, m7, maj7, sus2, sus4, dim. The pad holds them. */
  readonly chords: string;
  /** Pitches, such as `e5 - f#5 bb4`. Middle C is c4. */
  readonly lead?: string;
  /** Degrees of the bar's chord: 1, 3, 5 and 7, and an octave up 8, 10, 12 and 14, then 15. */
  readonly bass?: string;
  readonly arp?: string;
  /** Letters of the `drumKit`. Those in one step sound together: `kh h sh h`. */
  readonly drums?: string;
}

type Part = 'lead' | 'bass' | 'arp' | 'pad';

export interface Tune {
  readonly bpm: number;
  readonly voices?: Partial<Record<Part, Instrument>>;
  /** Played in order, and then again. */
  readonly sections: readonly Section[];
}

/** A tone, and when it starts within the tune. */
export interface Note {
  readonly at: number;
  readonly part: Part | 'drums';
  readonly tone: Tone;
}

export interface ParsedTune {
  /** In order of their start. */
  readonly notes: readonly Note[];
  readonly seconds: number;
}

interface Chord {
  /** Semitones above C. */
  readonly root: number;
  readonly intervals: readonly number[];
}

interface Step {
  readonly name: string;
  readonly bar: number;
  readonly startBars: number;
  lengthBars: number;
}

const DEFAULT_VOICES: Record<Part, Instrument> = {
  lead: instruments.brass,
  bass: instruments.synthBass,
  arp: instruments.pluck,
  pad: instruments.strings,
};
const LETTERS = 'c.d.ef.g.a.b';
// A triad's seventh is its octave, which fits any key.
const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7, 12],
  m: [0, 3, 7, 12],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  sus2: [0, 2, 7, 12],
  sus4: [0, 5, 7, 12],
  dim: [0, 3, 6, 9],
};
const DEGREES = ['1', '3', '5', '7', '8', '10', '12', '14', '15'];
/** The lowest MIDI note on which each part puts a chord's root. */
const LOWEST_ROOT = { bass: 33, arp: 55, pad: 53 };

/** Turns notation into timed tones. Throws a SyntaxError that quotes whatever it cannot read. */
export function readTune(tune: Tune): ParsedTune {
  const voices = { ...DEFAULT_VOICES, ...tune.voices };
  const barSeconds = 240 / tune.bpm;
  const notes: Note[] = [];
  let barsBefore = 0;
  const startOf = (step: Step): number => (barsBefore + step.startBars) * barSeconds;
  const add = (part: Part, step: Step, midi: number): void => {
    const tone = { ...voices[part], hz: midiToHz(midi), seconds: 0.92 * step.lengthBars * barSeconds };
    notes.push({ at: startOf(step), part, tone });
  };

  for (const section of tune.sections) {
    const chords = words(section.chords).map(readChord);
    const stepsOf = (line?: string): Step[] => (line ? readSteps(line, chords.length) : []);
    for (const step of stepsOf(section.lead)) add('lead', step, readPitch(step.name));
    for (const part of ['bass', 'arp'] as const) {
      for (const step of stepsOf(section[part])) {
        const chord = chords[step.bar] as Chord;
        add(part, step, atOrAbove(LOWEST_ROOT[part], chord.root) + readDegree(step.name, chord));
      }
    }
    for (const step of stepsOf('1')) {
      const { root, intervals } = chords[step.bar] as Chord;
      // Folding every chord into one octave moves each voice as little as it can.
      for (const midi of new Set(intervals.map((up) => atOrAbove(LOWEST_ROOT.pad, root + up)))) add('pad', step, midi);
    }
    for (const step of stepsOf(section.drums)) {
      for (const letter of step.name) {
        for (const tone of drumKit[letter] ?? refuse('a drum', letter))
          notes.push({ at: startOf(step), part: 'drums', tone });
      }
    }
    barsBefore += chords.length;
  }
  return { notes: notes.sort((a, b) => a.at - b.at), seconds: barsBefore * barSeconds };
}

export function pitchHz(name: string): number {
  return midiToHz(readPitch(name));
}

function readSteps(line: string, barCount: number): Step[] {
  const bars = line.split('|').map(words);
  if (barCount % bars.length !== 0) refuse(`a part that fits ${barCount} bars`, line);
  const steps: Step[] = [];
  let held: Step | undefined;
  for (let bar = 0; bar < barCount; bar++) {
    const names = bars[bar % bars.length] as string[];
    // A miscounted bar would still play, with the wrong rhythm.
    if (48 % names.length !== 0) refuse('a bar of 1, 2, 3, 4, 6, 8, 12, 16 or 24 steps', names.join(' '));
    for (const [index, name] of names.entries()) {
      if (name === '.') held = undefined;
      else if (name === '-')
        (held ?? refuse('a bar with a note to hold', names.join(' '))).lengthBars += 1 / names.length;
      else {
        held = { name, bar, startBars: bar + index / names.length, lengthBars: 1 / names.length };
        steps.push(held);
      }
    }
  }
  return steps;
}

function readPitch(name: string): number {
  const [, note = '', octave] = /^([a-g][#b]?)([0-8])$/.exec(name) ?? refuse('a pitch', name);
  return semitonesAboveC(note) + 12 * (Number(octave) + 1);
}

function readChord(name: string): Chord {
  const [, note = '', quality = ''] = /^([A-G][#b]?)(.*)$/.exec(name) ?? refuse('a chord', name);
  return { root: semitonesAboveC(note.toLowerCase()), intervals: QUALITIES[quality] ?? refuse('a chord', name) };
}

function readDegree(name: string, { intervals }: Chord): number {
  const index = DEGREES.indexOf(name);
  if (index < 0) refuse('a degree of a chord', name);
  return (intervals[index % 4] as number) + 12 * Math.floor(index / 4);
}

function semitonesAboveC([letter = '', accidental]: string): number {
  return LETTERS.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
}

function atOrAbove(lowestMidi: number, semitones: number): number {
  return lowestMidi + ((semitones - lowestMidi + 120) % 12);
}

function midiToHz(midi: number): number {
  return 440 * 2 ** ((midi - 69) / 12);
}

function words(line: string): string[] {
  return line.trim().split(/\s+/);
}

function refuse(expected: string, found: string): never {
  throw new SyntaxError(`"${found}" is not ${expected}.`);
}
