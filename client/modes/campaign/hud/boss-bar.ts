import { clamp } from '../../../../shared/math/geometry.ts';
import { teamState } from '../../../../shared/modes/campaign/state.ts';
import { TICKS_PER_SECOND } from '../../../../shared/protocol/timing.ts';
import type { Frame } from '../../../net/frame.ts';
import { type Art, art } from '../../../render/art.ts';
import { DANGER, WHITE } from '../../../render/colours.ts';
import { CAPTION } from '../../../render/hud.ts';
import type { Kit } from '../../../render/kit.ts';
import { hull, star } from '../../../render/paint.ts';
import { SHIELD_BLUE } from '../enemies.ts';
import { sounds } from '../sounds.ts';
import { SETTINGS, stageOf } from '../stages.ts';
import { MARGIN } from './status.ts';

const TOP = 58;
const TEXT_Y = TOP + 17;
const HURRY_SECONDS = 5;
const STAR: Art = art(16, 16, (brush) => hull(brush, star(5, 6, 2.8), WHITE, { outline: 1 }));

/** The boss's name, health and attacks to come, and the attack's name and time. */
export class BossBar {
  /** The health on show, which eases to the true one. */
  private share = 0;
  private secondsLeft = 0;

  constructor(private readonly kit: Kit) {}

  draw({ scene: { state, figures }, tick }: Frame): void {
    const { kit } = this;
    const boss = figures.find(({ id }) => id === teamState.of(state).bossId);
    const attack = teamState.of(state).attack;
    if (!boss || !attack) {
      this.share = 0;
      return;
    }
    const { accent } = SETTINGS[stageOf(state)];
    const right = kit.field.width - MARGIN;
    const isShielded = teamState.of(state).isShielded;
    this.share += (boss.actor.hp / boss.actor.maxHp - this.share) * (1 - 0.88 ** kit.elapsedTicks);
    kit.hud.bar(MARGIN, TOP, right - MARGIN, 5, this.share, isShielded ? SHIELD_BLUE : DANGER);

    const nameWidth = kit.write(kit.text(`boss.${boss.kind.id}`), MARGIN, TEXT_Y, { size: 14, colour: accent });
    for (let index = 0; index < teamState.of(state).attacksLeft; index++) {
      kit.layers.hud.draw(STAR, MARGIN + nameWidth + 12 + 13 * index, TEXT_Y, { tint: accent });
    }
    kit.write(kit.text(`option.practice.${attack}`), right - 32, TEXT_Y, { size: 14, align: 'right' });
    this.drawClock(secondsUntil(teamState.of(state).attackEndTick, tick), right);

    if (!isShielded) return;
    const repairTick = teamState.of(state).repairTick;
    const note = repairTick ? kit.text('repair', { seconds: secondsUntil(repairTick, tick) }) : kit.text('shielded');
    kit.write(note, right, TEXT_Y + 18, { size: 13, colour: SHIELD_BLUE, align: 'right' });
  }

  private drawClock(secondsLeft: number, right: number): void {
    const { kit } = this;
    const isHurried = secondsLeft <= HURRY_SECONDS;
    if (isHurried && secondsLeft === this.secondsLeft - 1) kit.sound.play(sounds.clock);
    this.secondsLeft = secondsLeft;
    kit.write(String(secondsLeft), right, TEXT_Y, { size: 18, colour: isHurried ? DANGER : CAPTION, align: 'right' });
  }
}

export function secondsUntil(endTick: number, tick: number): number {
  return clamp(Math.ceil((endTick - tick) / TICKS_PER_SECOND), 0, 99);
}
