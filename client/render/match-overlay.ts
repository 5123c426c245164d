import type { Frame } from '../../shared/net/frame.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { isVictory, resultOf } from '../../shared/sim/result.ts';
import { soundEffects } from '../audio/sound-effects.ts';
import { t } from '../i18n/index.ts';
import { DANGER, GOLD, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { RING, RING_RADIUS } from './sprites.ts';

const COUNT_FROM = 3;
const GO_TICKS = 36;

/** Draws the countdown and the outcome over every game, and plays their sounds. */
export class MatchOverlay {
  private lastCount: number | undefined;
  private hasEnded = false;

  constructor(private readonly ctx: DrawContext) {}

  draw({ tick, view }: Frame): void {
    const { ctx } = this;
    if (!ctx.hasHud) return;
    if (tick < GO_TICKS) this.drawCount(tick);
    const { outcome } = view.state;
    if (!outcome || this.hasEnded) return;
    this.hasEnded = true;
    if (outcome === 'stopped') return;
    const hasLost = outcome === 'lost' && (view.rules.scoring === 'team' || view.seats.length === 1);
    const result = resultOf(view.state, view.rules.scoring);
    const title = t(
      hasLost ? 'hud.lost' : view.rules.scoring === 'team' && isVictory(result) ? 'hud.won' : 'hud.finished',
    );
    ctx.fx.banner(title, { colour: hasLost ? DANGER : GOLD, ticks: Infinity, y: ctx.field.height * 0.42 });
    ctx.sound.play(hasLost || result.score === 0 ? soundEffects.lose : soundEffects.win);
  }

  private drawCount(tick: number): void {
    const { ctx } = this;
    const count = Math.max(0, Math.ceil(-tick / TICKS_PER_SECOND));
    if (count > COUNT_FROM) return;
    if (count !== this.lastCount) ctx.sound.play(count > 0 ? soundEffects.countdown : soundEffects.go);
    this.lastCount = count;

    const age = count > 0 ? count + tick / TICKS_PER_SECOND : tick / GO_TICKS;
    const fields = ctx.seatPanes.length > 0 ? ctx.seatPanes.map(({ pane }) => pane) : [ctx];
    for (const field of fields) drawCountIn(field, count, age);
  }
}

function drawCountIn(ctx: DrawContext, count: number, age: number): void {
  const x = (ctx.croppedLeft + ctx.field.width) / 2;
  const y = ctx.field.height * 0.3;
  const size = Math.round(64 * ctx.hudScale);
  const colour = count > 0 ? WHITE : GOLD;
  const swell = ctx.mayShake ? Math.max(0, 1 - 6 * age) ** 2 : 0;
  const ringScale = (size * (0.8 + 0.3 * age * (2 - age))) / RING_RADIUS;
  if (count > 0) ctx.layers.hud.draw(RING, x, y, { scale: ringScale, alpha: 0.6 * (1 - age) });
  const text = count > 0 ? String(count) : t('hud.go');
  ctx.write(text, x, y, { size, colour, align: 'centre', scale: 1 + 0.5 * swell, alpha: 3 - 3 * age });
}
