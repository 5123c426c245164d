import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { CardModule, GamePresentation } from '../../presentation/game-presentation.ts';

export type CardSource = Pick<GamePresentation, 'loadCard'>;

const CARD = { width: 320, height: 200 };
const CARD_SCALE = 2;
/** Keeps the card's place while its art downloads, or if that fails. */
const BLANK = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}"/>`;
const imageUrls = new Map<CardSource, Signal<string>>();

/** A card's picture. It is an image, because the field is the page's only canvas. */
export function CardPicture({ of: source }: { of: CardSource }): VNode {
  return <img class="picture" src={imageUrlOf(source).value} alt="" {...CARD} draggable={false} />;
}

function imageUrlOf(source: CardSource): Signal<string> {
  const known = imageUrls.get(source);
  if (known) return known;
  const url = signal(BLANK);
  imageUrls.set(source, url);
  source.loadCard().then(
    (card) => (url.value = paint(card)),
    () => undefined,
  );
  return url;
}

function paint({ paintCard }: CardModule): string {
  const canvas = document.createElement('canvas');
  canvas.width = CARD.width * CARD_SCALE;
  canvas.height = CARD.height * CARD_SCALE;
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  brush.scale(CARD_SCALE, CARD_SCALE);
  paintCard(brush);
  return canvas.toDataURL('image/jpeg', 0.92);
}
