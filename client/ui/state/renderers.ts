import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import type { RendererModule } from '../../render/game-renderer.ts';
import { reportFailedLoad } from './failure.ts';

const loaded = signal<ReadonlyMap<GamePresentation, RendererModule>>(new Map());

/** Downloads a game's renderer, with its art and music. A failure is shown to the player. */
export async function fetchRenderer(game: GamePresentation): Promise<void> {
  if (loaded.peek().has(game)) return;
  const renderer = await game.loadRenderer().catch(reportFailedLoad);
  if (renderer) loaded.value = new Map(loaded.peek()).set(game, renderer);
}

/** A game's renderer, or undefined until it has been downloaded. */
export function useRenderer(game: GamePresentation): RendererModule | undefined {
  useEffect(() => void fetchRenderer(game), [game]);
  return loaded.value.get(game);
}
