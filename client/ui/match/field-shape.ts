import type { GamePresentation } from '../../presentation/game-presentation.ts';

export function aspectOf({ rules: { field } }: GamePresentation): number {
  return field.width / field.height;
}
