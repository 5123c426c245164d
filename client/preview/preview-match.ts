import { LocalFrameSource } from '../../shared/net/local-frame-source.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import type { Controller } from '../../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import type { GameCanvas } from '../render/game-canvas.ts';
import type { RendererModule } from '../render/game-renderer.ts';
import type { ChoiceControl } from '../ui/choice/choice-control.ts';
import type { PreviewSetup } from './query.ts';

/** A jump in time is drawn from this much earlier, so that shots and effects are under way when it lands. */
const WARM_UP_TICKS = 120;
const WARM_UP_STEP_TICKS = 2;

const standStill: Controller = (_view, _seat, { x, y }) => ({ x, y, buttons: 0 });

/** A local match on the canvas, which can start at any tick. */
export class PreviewMatch {
  readonly match: HeadlessMatch;
  tick: number;
  private readonly frames: LocalFrameSource;
  private clockMs = 0;

  constructor(
    private readonly gameCanvas: GameCanvas,
    readonly setup: PreviewSetup,
    renderer: RendererModule,
    player: Controller,
    private readonly choices: ChoiceControl | undefined,
  ) {
    const { game, players, seed, options, skill, isOn, tick: startTick } = setup;
    const match = HeadlessMatch.ofBots(game.rules, players, { seed, options }, skill);
    this.match = match;
    if (isOn('idle')) for (const seat of match.view.seats) match.bots.assign(seat, standStill);
    if (isOn('immortal')) match.world.hurt = () => {};
    if (isOn('holdfire')) match.world.damage = () => false;

    if (startTick !== undefined) match.runTo(startTick - WARM_UP_TICKS);
    this.tick = match.state.tick;
    this.frames = new LocalFrameSource(match.view, () => {
      if (match.isOver) return false;
      match.step();
      return true;
    });
    gameCanvas.show(game, renderer, { silent: !isOn('sound') });
    const landingTick = startTick ?? this.tick;
    while (this.tick + WARM_UP_STEP_TICKS < landingTick && !match.isOver) this.compose(WARM_UP_STEP_TICKS);
    this.advance(match.isOver ? 0 : landingTick - this.tick);
    const [ownSeat] = match.view.seats;
    if (ownSeat && isOn('play')) match.bots.assign(ownSeat, choices?.wrap(player) ?? player);
  }

  /** Moves on and draws. */
  advance(ticks: number): void {
    this.compose(ticks);
    this.gameCanvas.paint();
  }

  private compose(ticks: number): void {
    const frame = this.frames.frameOn(this.tick + ticks, ...this.setup.ownSeatIndexes);
    this.tick = frame.tick;
    this.clockMs += ticks * TICK_MS;
    this.gameCanvas.compose(frame, this.clockMs);
    this.choices?.update(frame);
  }
}
