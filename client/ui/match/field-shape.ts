import type { Game } from '../../modes/game.ts';

export function aspectOf({ mode: { field } }: Game): number {
  return field.width / field.height;
}

/** The class that tells the style sheet where a field leaves room around itself. */
export function shapeOf(game: Game): 'tall' | 'wide' | 'wide strip' {
  const aspect = aspectOf(game);
  if (aspect < 1) return 'tall';
  return aspect < 2 ? 'wide' : 'wide strip';
}
