import { type Art, type Brush, stamp } from './art.ts';

/** An icon may be shown many times its size, on a big screen. */
const MIN_WIDTH_PIXELS = 256;
const MIN_SCALE = 2;
const urls = new WeakMap<Art, string>();

/** Art as the address of an image, for the page to show outside the canvas. */
export function artUrl(picture: Art): string {
  let url = urls.get(picture);
  if (!url) {
    const scale = Math.max(MIN_SCALE, MIN_WIDTH_PIXELS / picture.width);
    const canvas = document.createElement('canvas');
    canvas.width = picture.width * scale;
    canvas.height = picture.height * scale;
    const brush = canvas.getContext('2d', { willReadFrequently: true }) as Brush;
    stamp(brush, picture, canvas.width / 2, canvas.height / 2, scale);
    url = canvas.toDataURL();
    urls.set(picture, url);
  }
  return url;
}
