import type { Frame } from '../../../shared/net/frame.ts';
import { teamState } from '../../../shared/shooter/fight/state.ts';
import { type Art, art } from '../../render/art.ts';
import { DANGER, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { CAPTION } from '../../render/hud.ts';
import { hull, star } from '../../render/paint.ts';
import { SHIELD_BLUE } from '../fight/enemies.ts';
import { sounds } from '../fight/sounds.ts';
import { STAGE_THEMES, stageOf } from '../stage-themes.ts';
import { secondsUntil } from './seconds-until.ts';
import { MARGIN } from './status.ts';

const TOP = 58;
const HURRY_SECONDS = 5;
const STAR: Art = art(16, 16, (brush) => hull(brush, star(5, 6, 2.8), WHITE, { outline: 1 }));

/** The boss's name, health and attacks to come, and the attack's name and time. */
export class BossBar {
  /** The health that is drawn, which eases towards the real value. */
  private share = 0;
  private secondsLeft = 0;

  constructor(private readonly ctx: DrawContext) {}

  draw({ view: { state, actors }, tick }: Frame): void {
    const { ctx } = this;
    const team = teamState.of(state);
    const boss = actors.find(({ id }) => id === team.bossId);
    const { attack, isShielded, repairTick } = team;
    if (!boss || !attack) {
      this.share = 0;
      return;
    }
    const { accent } = STAGE_THEMES[stageOf(state)];
    const right = ctx.field.width - MARGIN;
    this.share += (boss.state.hp / boss.state.maxHp - this.share) * (1 - 0.88 ** ctx.elapsedTicks);
    ctx.hud.bar(MARGIN, TOP, right - MARGIN, 5, this.share, isShielded ? SHIELD_BLUE : DANGER);

    const size = ctx.legible(14);
    const y = TOP + 10 + size / 2;
    const nameWidth = ctx.write(ctx.text(`boss.${boss.kind.id}`), MARGIN, y, { size, colour: accent });
    for (let index = 0; index < team.attacksLeft; index++) {
      ctx.layers.hud.draw(STAR, MARGIN + nameWidth + 12 + 13 * index, y, { tint: accent });
    }
    const attackRight = right - 1.7 * ctx.legible(18);
    const maxWidth = attackRight - MARGIN - nameWidth - 13 * (team.attacksLeft + 1);
    ctx.write(ctx.text(`attack.${attack}`), attackRight, y, { size, align: 'right', maxWidth });
    this.drawClock(secondsUntil(team.attackEndTick, tick), right, y);

    if (!isShielded) return;
    const note = repairTick ? ctx.text('repair', { seconds: secondsUntil(repairTick, tick) }) : ctx.text('shielded');
    ctx.write(note, right, y + 1.2 * size, { size: 13, colour: SHIELD_BLUE, align: 'right' });
  }

  private drawClock(secondsLeft: number, right: number, y: number): void {
    const { ctx } = this;
    const isHurried = secondsLeft <= HURRY_SECONDS;
    if (isHurried && secondsLeft === this.secondsLeft - 1) ctx.sound.play(sounds.clock);
    this.secondsLeft = secondsLeft;
    ctx.write(String(secondsLeft), right, y, { size: 18, colour: isHurried ? DANGER : CAPTION, align: 'right' });
  }
}
