import { type StagePhase, teamState } from '../../../shared/modes/campaign/state.ts';
import type { Scene } from '../../../shared/sim/scene.ts';
import { cues } from '../../audio/cues.ts';
import type { Tune } from '../../audio/tune.ts';
import type { Frame } from '../../net/frame.ts';
import type { Kit } from '../../render/kit.ts';
import type { GameView } from '../game.ts';
import { Backdrop } from './backdrop.ts';
import { Bullets } from './bullets.ts';
import { Enemies } from './enemies.ts';
import { BossBar } from './hud/boss-bar.ts';
import { Notices } from './hud/notices.ts';
import { drawRoster } from './hud/roster.ts';
import { Status } from './hud/status.ts';
import { drawPickups } from './pickups.ts';
import { Reactions } from './reactions.ts';
import { Squadron } from './squadron.ts';
import { SETTINGS, stageOf } from './stages.ts';
import { Wreckage } from './wreckage.ts';

export class CampaignView implements GameView {
  /** Drawn in this order. */
  private readonly parts: readonly GameView[];
  private readonly squadron: Squadron;
  private phase: StagePhase | undefined;

  constructor(private readonly kit: Kit) {
    const wreckage = new Wreckage(kit);
    this.squadron = new Squadron(kit);
    this.parts = [
      new Backdrop(kit),
      new Enemies(kit, wreckage),
      this.squadron,
      new Bullets(kit),
      new Reactions(kit, wreckage),
      wreckage,
      new Status(kit),
      new BossBar(kit),
      new Notices(kit),
    ];
  }

  draw(frame: Frame): void {
    const { kit } = this;
    const phase = teamState.of(frame.scene.state).phase;
    kit.sound.music(tuneOf(frame.scene));
    if (phase === 'breakdown' && this.phase === 'boss') kit.sound.play(cues.win);
    this.phase = phase;

    drawPickups(kit, frame);
    for (const part of this.parts) part.draw(frame);
    this.squadron.drawCore(frame);
    drawRoster(kit, frame);
  }
}

/** The warning, the breakdown and the offer to continue are heard against silence. */
function tuneOf({ state }: Scene): Tune | undefined {
  const { tune, bossTune } = SETTINGS[stageOf(state)];
  const phase = teamState.of(state).phase;
  if (state.outcome) return undefined;
  return phase === 'flight' ? tune : phase === 'boss' ? bossTune : undefined;
}
