import type { Frame } from '../../shared/net/frame.ts';
import type { Body } from '../../shared/sim/body.ts';
import type { DrawContext } from './draw-context.ts';

/** Draws one match and plays its sounds. */
export interface GameRenderer<B extends Body = Body> {
  draw(frame: Frame<B>): void;
}

/** What a game's `renderer.ts` exports. */
export interface RendererModule<B extends Body = Body> {
  /** Called for each match, with a new context. */
  createRenderer(ctx: DrawContext): GameRenderer<B>;
}
