import { LAST_SECTOR } from '../../../../shared/games/expedition/ids.ts';
import type { Sector } from '../../../../shared/games/expedition/sector.ts';
import { ExpeditionEvent, routeOf, runState } from '../../../../shared/games/expedition/state.ts';
import type { Frame } from '../../../../shared/net/frame.ts';
import type { MatchState } from '../../../../shared/protocol/match-state.ts';
import { seconds } from '../../../../shared/protocol/timing.ts';
import { MIDDLE_X } from '../../../../shared/shooter/field.ts';
import type { GameEvent } from '../../../../shared/sim/events.ts';
import { soundEffects } from '../../../audio/sound-effects.ts';
import { GOLD, INK, WHITE } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { CAPTION } from '../../../render/hud.ts';
import { BAND } from '../../../render/sprites.ts';
import { ValueTimer } from '../../../shooter/hud/value-timer.ts';
import { emblemColour, emblemOf } from '../emblems.ts';
import { RISK_COLOUR, sectorNameKey, sectorPlace } from '../sector-words.ts';
import { sounds } from '../sounds.ts';
import { FRIENDLY } from '../twists/art.ts';

const TITLE_TICKS = seconds(4.5);
/** A boss's sector has no goal to read. */
const BOSS_TITLE_TICKS = seconds(2.5);
const FADE_TICKS = 18;
/** The hints come below this. */
const BOTTOM = 306;
/** A screen that needs larger text than this has room only for a title's main lines. */
const NOTE_SIZE = 18;
const TEXT_WIDTH = 430;
const LINE_HEIGHT = 1.35;

type Line = readonly [text: string, size: number, colour: number];

/** A sector's title with its goal, and how it ended. They lie under the bullets, and follow from the state. */
export class SectorNotices {
  private readonly phaseTimer = new ValueTimer();

  constructor(private readonly ctx: DrawContext) {}

  draw({ view: { state }, tick, events }: Frame): void {
    const { ctx } = this;
    for (const event of events) this.react(event, state);
    const { sector, runPhase, sectorStartTick } = runState.of(state);
    const phaseAge = this.phaseTimer.ticksOf(runPhase, ctx.now);
    if (!ctx.hasHud || !sector || state.outcome) return;
    if (runPhase === 'cleared') this.drawCard(sector, this.endingOf(sector, state), phaseAge / FADE_TICKS);
    if (runPhase !== 'flight') return;
    const age = tick - sectorStartTick;
    const ticks = sector.twist === 'boss' ? BOSS_TITLE_TICKS : TITLE_TICKS;
    if (age > 0 && age < ticks)
      this.drawCard(sector, this.titleOf(sector, state), Math.min(age, ticks - age) / FADE_TICKS);
  }

  private titleOf(sector: Sector, state: MatchState): Line[] {
    const { ctx } = this;
    const { twist, setting, risk, reward } = sector;
    const isRoomy = ctx.legible(NOTE_SIZE) === NOTE_SIZE;
    const place = ctx.text(...sectorPlace(runState.of(state).sectorNumber));
    return [
      [isRoomy ? `${place} · ${ctx.text(`stage.${setting}`)}` : '', 15, CAPTION],
      [ctx.text(sectorNameKey(sector)), 34, emblemColour(twist)],
      [ctx.text(`twist.${twist}.note`), NOTE_SIZE, WHITE],
      [`${ctx.text('reward')} ${ctx.text(`reward.${reward}`)}`, 15, FRIENDLY],
      [risk === 'none' || !isRoomy ? '' : `${ctx.text('risk')} ${ctx.text(`risk.${risk}`)}`, 15, RISK_COLOUR],
    ];
  }

  private endingOf({ reward }: Sector, state: MatchState): Line[] {
    const { ctx } = this;
    const number = runState.of(state).sectorNumber;
    const isRewarded = routeOf(state).at(-1)?.result === 'rewarded';
    return [
      [number === LAST_SECTOR ? ctx.text('won') : ctx.text('sector.cleared', { number }), 32, GOLD],
      isRewarded
        ? [`${ctx.text('reward')} ${ctx.text(`reward.${reward}`)}`, 20, FRIENDLY]
        : [ctx.text('goal.missed'), 18, CAPTION],
    ];
  }

  private drawCard({ twist }: Sector, lines: readonly Line[], opacity: number): void {
    const { ctx } = this;
    const layer = ctx.layers.pickups;
    const alpha = Math.min(1, opacity);
    const rows = lines
      .filter(([text]) => text)
      .flatMap(([text, wanted, colour]) => {
        const size = ctx.legible(wanted);
        return ctx.wrap(text, size, TEXT_WIDTH).map((row): Line => [row, size, colour]);
      });
    const height = 40 + LINE_HEIGHT * rows.reduce((sum, [, size]) => sum + size, 0);
    const top = BOTTOM - height;
    const { width } = ctx.field;
    layer.stretch(BAND, -width / 2, top, 2 * width, height, { tint: INK, alpha: 0.75 * alpha });
    for (const edge of [top, top + height]) {
      layer.stretch(BAND, (width * (1 - alpha)) / 2, edge - 1, width * alpha, 2, { tint: emblemColour(twist), alpha });
    }
    // The band lies under the enemies. Its words lie over them, and over the darkness.
    ctx.layers.shots.draw(emblemOf(twist), MIDDLE_X, top, { alpha });
    let y = top + 30;
    for (const [text, size, colour] of rows) {
      const style = { size, colour, alpha, align: 'centre', maxWidth: width - 20 } as const;
      ctx.write(text, MIDDLE_X, y + (LINE_HEIGHT * size) / 2, style, ctx.layers.shots);
      y += LINE_HEIGHT * size;
    }
  }

  private react({ type, value }: GameEvent, state: MatchState): void {
    const { ctx } = this;
    const reward = runState.of(state).sector?.reward;
    if (type === ExpeditionEvent.sector) ctx.sound.play(sounds.sector);
    else if (type === ExpeditionEvent.cleared) ctx.sound.play(value ? soundEffects.win : sounds.missed);
    else if (type === ExpeditionEvent.won) ctx.sound.play(soundEffects.record);
    else if (type === ExpeditionEvent.goal) {
      ctx.fx.banner(ctx.text('goal.met'), {
        subtitle: ctx.text(`reward.${reward}`),
        colour: FRIENDLY,
        ticks: 90,
        y: 140,
      });
      ctx.sound.play(sounds.goal);
    }
  }
}
