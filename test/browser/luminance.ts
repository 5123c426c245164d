/** Runs in a browser: the relative luminance of each pixel of a canvas, or of an area given as left, top, width, height. */
export function luminances(canvas, area = [0, 0, canvas.width, canvas.height]) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(...area);
  const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
  return Float32Array.from(
    { length: data.length / 4 },
    (_, pixel) => 0.2126 * linear(4 * pixel) + 0.7152 * linear(4 * pixel + 1) + 0.0722 * linear(4 * pixel + 2),
  );
}

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
