export type Brush = CanvasRenderingContext2D;

/** A sprite, described by how to paint it. It is painted into a texture ("baked") when first drawn, at the screen's scale. */
export interface Art {
  /** In field pixels, glow included. Paint beyond them is cut off. */
  readonly width: number;
  readonly height: number;
  /** The origin is the picture's centre. */
  paint(brush: Brush): void;
  /** The share of the screen's resolution to bake at. Clouds and gradients need far less than 1. */
  readonly detail: number;
}

/** Call it once for each sprite, outside `draw`. Every `Art` object gets its own place in a texture. */
export function art(width: number, height: number, paint: (brush: Brush) => void, detail = 1): Art {
  return { width, height, paint, detail };
}

type Key = string | number | boolean;

/** The cache has one level for each argument, since joining them would build a string on every call. */
class ArtBranch {
  made: Art | undefined;
  private readonly branches = new Map<Key, ArtBranch>();

  follow(key: Key | undefined): ArtBranch {
    if (key === undefined) return this;
    if (!this.branches.has(key)) this.branches.set(key, new ArtBranch());
    return this.branches.get(key) as ArtBranch;
  }
}

/** Caches art by up to four arguments, such as one ship for each colour and level of damage. */
export function artBy<Keys extends [Key, Key?, Key?, Key?]>(make: (...keys: Keys) => Art): (...keys: Keys) => Art {
  const root = new ArtBranch();
  // The arguments are named, since a list of them would be allocated.
  const find = (first: Key, second?: Key, third?: Key, fourth?: Key): Art => {
    const branch = root.follow(first).follow(second).follow(third).follow(fourth);
    branch.made ??= make(...([first, second, third, fourth] as unknown as Keys));
    return branch.made;
  };
  return find as (...keys: Keys) => Art;
}

const reducedArts = new WeakMap<Art, Art>();

/** The same art, baked small. A texture that is drawn at a fraction of its size shimmers. */
export function reduced(picture: Art): Art {
  let small = reducedArts.get(picture);
  if (!small) {
    small = { ...picture, detail: Math.min(picture.detail, 0.4) };
    reducedArts.set(picture, small);
  }
  return small;
}

/** Paints art into another picture, such as a lobby card. */
export function stamp(brush: Brush, picture: Art, x: number, y: number, scale = 1, rotation = 0): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(rotation);
  brush.scale(scale, scale);
  brush.beginPath();
  brush.rect(-picture.width / 2, -picture.height / 2, picture.width, picture.height);
  brush.clip();
  brush.beginPath();
  picture.paint(brush);
  brush.restore();
}
