import { type Note, type ParsedTune, readTune, type Tune } from './tune.ts';
import { playTone } from './voice.ts';

const FADE_SECONDS = 0.8;

/** Plays one tune in a loop, on the audio clock. */
export class Sequencer {
  private readonly score: ParsedTune;
  private readonly fader: GainNode;
  private readonly inputs: Record<Note['part'], AudioNode>;
  private readonly echo: DelayNode;
  private loopStart: number;
  private next = 0;

  constructor(
    readonly tune: Tune,
    output: AudioNode,
  ) {
    const { context } = output;
    this.score = readTune(tune);
    this.loopStart = context.currentTime + 0.1;
    this.fader = new GainNode(context);
    this.fader.connect(output);

    const panned = (pan: number): AudioNode => {
      const panner = new StereoPannerNode(context, { pan });
      panner.connect(this.fader);
      return panner;
    };
    // A dotted eighth, duller on each return.
    this.echo = new DelayNode(context, { delayTime: 45 / tune.bpm, maxDelayTime: 2 });
    const returned = this.echo
      .connect(new BiquadFilterNode(context, { frequency: 2400, Q: -3 }))
      .connect(new GainNode(context, { gain: 0.3 }));
    returned.connect(this.echo);
    returned.connect(panned(0.6));

    const centre = panned(0);
    this.inputs = { lead: panned(0.1), arp: panned(-0.45), pad: panned(0.25), bass: centre, drums: centre };
    this.inputs.lead.connect(this.echo);
    this.inputs.arp.connect(this.echo);
  }

  /** Schedules the notes that start before `time`. Those that a stalled page has missed are skipped, not bunched. */
  scheduleUntil(time: number): void {
    const { notes, seconds } = this.score;
    const now = this.fader.context.currentTime;
    for (;;) {
      const note = notes[this.next] as Note;
      const start = this.loopStart + note.at;
      if (start >= time) return;
      if (start >= now) playTone(this.inputs[note.part], note.tone, start);
      this.next = (this.next + 1) % notes.length;
      if (this.next === 0) this.loopStart += seconds;
    }
  }

  fadeOut(): void {
    this.fader.gain.setTargetAtTime(0, this.fader.context.currentTime, FADE_SECONDS / 6);
    setTimeout(() => {
      this.fader.disconnect();
      // The echo feeds itself, which would keep it alive.
      this.echo.disconnect();
    }, 1000 * FADE_SECONDS);
  }
}
