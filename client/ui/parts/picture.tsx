import type { VNode } from 'preact';
import type { Game } from '../../modes/game.ts';

type Painter = Pick<Game, 'paintCard'>;

const CARD = { width: 320, height: 200 };
const CARD_SCALE = 2;
const pictures = new Map<Painter, string>();

/** A card's picture, as an image: the field is the page's only canvas. */
export function Picture({ of: painter }: { of: Painter }): VNode {
  const source = pictures.get(painter) ?? paint(painter);
  pictures.set(painter, source);
  return <img class="picture" src={source} alt="" {...CARD} draggable={false} />;
}

function paint(painter: Painter): string {
  const canvas = document.createElement('canvas');
  canvas.width = CARD.width * CARD_SCALE;
  canvas.height = CARD.height * CARD_SCALE;
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(CARD_SCALE, CARD_SCALE);
  painter.paintCard(context);
  return canvas.toDataURL('image/jpeg', 0.92);
}
