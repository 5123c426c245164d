import { MIDDLE } from '../../../../shared/modes/campaign/field.ts';
import type { Hint } from '../../../../shared/modes/campaign/outline.ts';
import { STAGES } from '../../../../shared/modes/campaign/stages/index.ts';
import { teamState } from '../../../../shared/modes/campaign/state.ts';
import { device } from '../../../input/device.ts';
import { hintsFor } from '../../../input/hints.ts';
import type { Frame } from '../../../net/frame.ts';
import { type Art, art } from '../../../render/art.ts';
import { DANGER, GOLD, INK, WHITE } from '../../../render/colours.ts';
import { CAPTION } from '../../../render/hud.ts';
import type { Kit } from '../../../render/kit.ts';
import { fill } from '../../../render/paint.ts';
import { BAND, SOLID } from '../../../render/sprites.ts';
import { secondsUntil } from './boss-bar.ts';
import { drawBreakdown } from './breakdown.ts';

const FADE_TICKS = 16;
const HINT_Y = 332;
const STRIPE_PIXELS = 28;
const STRIPE: Art = art(STRIPE_PIXELS, 10, (brush) => fill(brush, 'M-4-5H12L4 5H-12Z', DANGER));

/** How long a value has been what it is, in frame time. */
class Dwell {
  private value: string | undefined;
  private sinceTick = 0;

  ticksOf(value: string | undefined, now: number): number {
    if (value !== this.value) this.sinceTick = now;
    this.value = value;
    return now - this.sinceTick;
  }
}

/** What is written across the field. It lies under the bullets, and follows from the team's state alone. */
export class Notices {
  private readonly phaseDwell = new Dwell();
  private readonly hintDwell = new Dwell();

  constructor(private readonly kit: Kit) {}

  draw(frame: Frame): void {
    const { kit } = this;
    const { state } = frame.scene;
    if (!kit.hasHud || state.outcome) return;
    const phase = teamState.of(state).phase;
    const age = this.phaseDwell.ticksOf(phase, kit.now);
    if (phase === 'warning') this.drawWarning(frame, Math.min(1, age / FADE_TICKS));
    else if (phase === 'breakdown') drawBreakdown(kit, frame, age);
    else if (phase === 'continue') this.drawOffer(frame);

    const hintAge = this.hintDwell.ticksOf(teamState.of(state).hint, kit.now);
    const hint = teamState.of(state).hint;
    const isInPlay = phase === 'flight' || phase === 'boss';
    if (hint && frame.own && isInPlay) this.drawHint(hint, Math.min(1, hintAge / FADE_TICKS));
  }

  private drawWarning({ scene }: Frame, alpha: number): void {
    const { kit } = this;
    const layer = kit.layers.effects;
    const y = 250;
    const boss = STAGES[teamState.of(scene.state).stage - 1]?.boss.kind.id;
    layer.stretch(SOLID, -20, y - 58, kit.field.width + 40, 116, { tint: 0x2a0412, alpha: 0.7 * alpha });
    for (const side of [-1, 1]) {
      const slide = kit.mayShake ? (side * kit.now) % STRIPE_PIXELS : 0;
      for (let x = slide - STRIPE_PIXELS; x < kit.field.width + 2 * STRIPE_PIXELS; x += STRIPE_PIXELS) {
        layer.draw(STRIPE, x, y + 52 * side, { alpha });
      }
    }
    const throb = 0.92 + 0.08 * Math.cos(kit.now / 6);
    kit.write(
      kit.text('warning'),
      MIDDLE,
      y - 14,
      { size: 46, colour: DANGER, align: 'centre', alpha: alpha * throb },
      layer,
    );
    kit.write(
      kit.text('approaching', { boss: kit.text(`boss.${boss}`) }),
      MIDDLE,
      y + 26,
      { size: 18, align: 'centre', alpha },
      layer,
    );
  }

  private drawOffer({ scene: { state }, tick, own }: Frame): void {
    const { kit } = this;
    const write = (text: string, y: number, size: number, colour = WHITE): void =>
      void kit.write(text, MIDDLE, y, { size, colour, align: 'centre', maxWidth: 440 });
    kit.layers.effects.stretch(SOLID, -20, -20, kit.field.width + 40, kit.field.height + 40, { tint: INK, alpha: 0.6 });
    write(kit.text('continue'), 210, 40, GOLD);
    write(String(secondsUntil(teamState.of(state).offerEndTick, tick)), 285, 72);
    if (own) write(kit.text('continue.how', { bomb: kit.hint('bomb') }), 352, 20);
    write(kit.text('continue.left', { count: teamState.of(state).continues }), 384, 16, GOLD);
    write(kit.text('continue.cost'), 408, 16, CAPTION);
  }

  private drawHint(hint: Hint, alpha: number): void {
    const { kit } = this;
    const layer = kit.layers.pickups;
    const on = device.value;
    const text = kit.text([`hint.${hint}.${on}`].find((key) => key in kit.game.text) ?? `hint.${hint}`, {
      keys: hintsFor(kit.game, on)[0]?.inputs[0] ?? '',
      focus: kit.hint('focus'),
      bomb: kit.hint('bomb'),
    });
    layer.stretch(BAND, -80, HINT_Y - 16, kit.field.width + 160, 32, { tint: INK, alpha: 0.7 * alpha });
    kit.write(text, MIDDLE, HINT_Y, { size: 17, align: 'centre', alpha, maxWidth: 456 }, layer);
  }
}
