import type { VNode } from 'preact';
import type { GamePresentation } from '../../games/presentation.ts';

type Painter = Pick<GamePresentation, 'paintCard'>;

const CARD = { width: 320, height: 200 };
const CARD_SCALE = 2;
const pictures = new Map<Painter, string>();

/** A card's picture, as an image: the field is the page's only canvas. */
export function Picture({ of: quadRenderer }: { of: Painter }): VNode {
  const source = pictures.get(quadRenderer) ?? paint(quadRenderer);
  pictures.set(quadRenderer, source);
  return <img class="picture" src={source} alt="" {...CARD} draggable={false} />;
}

function paint(quadRenderer: Painter): string {
  const canvas = document.createElement('canvas');
  canvas.width = CARD.width * CARD_SCALE;
  canvas.height = CARD.height * CARD_SCALE;
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(CARD_SCALE, CARD_SCALE);
  quadRenderer.paintCard(context);
  return canvas.toDataURL('image/jpeg', 0.92);
}
