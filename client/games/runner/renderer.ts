import type { RunnerBody } from '../../../shared/games/runner/movement.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { drawHud } from './hud.ts';
import { Lane } from './lane.ts';
import { isUpright, lanePlace } from './layout.ts';
import { runnerTune } from './sounds.ts';

/** Every runner is on the same spot of the course, so each player at this screen has a lane of their own. */
class RunnerRenderer implements GameRenderer<RunnerBody> {
  private readonly lanes: Lane[] = [];

  constructor(private readonly picture: DrawContext) {}

  draw(frame: Frame<RunnerBody>): void {
    const { picture, lanes } = this;
    picture.sound.music(frame.view.state.outcome ? undefined : runnerTune);
    const isShared = frame.ownShips.length > 1;
    const laneFrames = isShared ? frame.ownShips.map((ship) => seenBy(ship, frame)) : [frame];
    for (const [index, laneFrame] of laneFrames.entries()) {
      lanes[index] ??= new Lane(picture.createPane());
      const lane = lanes[index];
      const seat = laneFrame.ownShips[0]?.seat;
      picture.place(lane.ctx, { ...lanePlace(picture.field, index, laneFrames.length), seat });
      lane.draw(laneFrame);
      const isAbove = isUpright(picture.field);
      if (!isAbove) lane.ctx.hud.shade(64 * lane.ctx.hudScale);
      drawHud(isAbove ? picture : lane.ctx, laneFrame, isShared);
    }
  }
}

function seenBy(own: Ship<RunnerBody>, frame: Frame<RunnerBody>): Frame<RunnerBody> {
  return {
    ...frame,
    ownShips: [own],
    ships: frame.ships.map((ship) => (ship === own ? own : { ...ship, own: false })),
  };
}

export function createRenderer(ctx: DrawContext): GameRenderer<RunnerBody> {
  return new RunnerRenderer(ctx);
}
