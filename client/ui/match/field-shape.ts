import type { GamePresentation } from '../../presentation/game-presentation.ts';

export function aspectOf({ rules: { field } }: GamePresentation): number {
  return field.width / field.height;
}

/** The class that tells the style sheet where a field leaves room around itself. */
export function shapeOf(game: GamePresentation): 'tall' | 'wide' | 'wide strip' | 'filling' {
  const aspect = aspectOf(game);
  if (aspect >= 2) return 'wide strip';
  if (game.pictureFor) return 'filling';
  return aspect < 1 ? 'tall' : 'wide';
}
