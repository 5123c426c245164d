import type { Art, Brush } from './art.ts';

const SHEET_PIXELS = 1024;
/** Larger art gets a page to itself. */
const MAX_SHARED_PIXELS = 400;
const MAX_PAGE_PIXELS = 2048;
/** Names and scores keep filling new shared pages. Past this many pages, the atlas is cleared. */
const MAX_SHEETS = 10;
/** A page that holds one large sprite is freed when it has not been drawn for this long. */
const STALE_FRAMES = 1200;

export class AtlasPage {
  readonly brush: Brush;
  isDirty = false;
  wasUsed = true;
  /** Frees its texture, once it has one. */
  onDestroy: (() => void) | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    this.brush = canvas.getContext('2d') as Brush;
  }

  destroy(): void {
    this.onDestroy?.();
    // Safari counts a canvas against its memory limit until it is collected or shrunk.
    this.brush.canvas.width = 0;
  }
}

/** Where an art was baked, in texture coordinates. */
export interface Region {
  readonly page: AtlasPage;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

interface Shelf {
  readonly page: AtlasPage;
  readonly y: number;
  readonly height: number;
  usedWidth: number;
}

/** Bakes art into textures on first use. It is only a cache: whatever is dropped is painted again when next drawn. */
export class Atlas {
  /** Texture pixels for each field pixel. */
  scale = 1;
  private frame = 0;
  private isOutdated = false;
  private readonly regions = new Map<Art, Region>();
  private readonly dedicatedPages = new Map<Art, AtlasPage>();
  private sheets: AtlasPage[] = [];
  private shelves: Shelf[] = [];

  regionOf(art: Art): Region {
    return this.regions.get(art) ?? this.bake(art);
  }

  /** Takes effect at the next `evict`, because the current frame still needs its pages. */
  rescale(scale: number): void {
    this.scale = scale;
    this.isOutdated = true;
  }

  /** Frees outdated and unused pages. Call it between frames. */
  evict(): void {
    if (this.isOutdated || this.sheets.length > MAX_SHEETS) this.clear();
    if (++this.frame % STALE_FRAMES !== 0) return;
    for (const [art, page] of this.dedicatedPages) {
      const { wasUsed } = page;
      page.wasUsed = false;
      if (wasUsed) continue;
      page.destroy();
      this.dedicatedPages.delete(art);
      this.regions.delete(art);
    }
  }

  clear(): void {
    for (const page of [...this.sheets, ...this.dedicatedPages.values()]) page.destroy();
    this.isOutdated = false;
    this.regions.clear();
    this.dedicatedPages.clear();
    this.sheets = [];
    this.shelves = [];
  }

  private bake(art: Art): Region {
    const scale = Math.min(this.scale * art.detail, MAX_PAGE_PIXELS / Math.max(art.width, art.height));
    const width = Math.max(2, Math.round(art.width * scale));
    const height = Math.max(2, Math.round(art.height * scale));
    const isLarge = width > SHEET_PIXELS || height > MAX_SHARED_PIXELS;
    const { page, x, y } = isLarge ? this.placeAlone(art, width, height) : this.placeOnShelf(width, height);

    const { brush } = page;
    brush.save();
    brush.beginPath();
    brush.rect(x, y, width, height);
    brush.clip();
    brush.beginPath();
    brush.setTransform(width / art.width, 0, 0, height / art.height, x + width / 2, y + height / 2);
    art.paint(brush);
    brush.restore();
    page.isDirty = true;

    // Sampling stops at the middle of the outermost pixels, so neighbours never bleed in and tiles meet without a seam.
    const region = {
      page,
      left: (x + 0.5) / page.width,
      top: (y + 0.5) / page.height,
      right: (x + width - 0.5) / page.width,
      bottom: (y + height - 0.5) / page.height,
    };
    this.regions.set(art, region);
    return region;
  }

  private placeAlone(art: Art, width: number, height: number): { page: AtlasPage; x: number; y: number } {
    const page = new AtlasPage(width, height);
    this.dedicatedPages.set(art, page);
    return { page, x: 0, y: 0 };
  }

  private placeOnShelf(width: number, height: number): { page: AtlasPage; x: number; y: number } {
    const fits = (shelf: Shelf): boolean =>
      height <= shelf.height && height > shelf.height / 2 && shelf.usedWidth + width <= SHEET_PIXELS;
    const shelf = this.shelves.find(fits) ?? this.addShelf(height);
    shelf.usedWidth += width;
    return { page: shelf.page, x: shelf.usedWidth - width, y: shelf.y };
  }

  private addShelf(contentHeight: number): Shelf {
    const height = Math.ceil(contentHeight * 1.15);
    const last = this.shelves.at(-1);
    const y = last ? last.y + last.height : SHEET_PIXELS;
    const isFull = y + height > SHEET_PIXELS;
    if (isFull) this.sheets.push(new AtlasPage(SHEET_PIXELS, SHEET_PIXELS));
    const shelf = { page: this.sheets.at(-1) as AtlasPage, y: isFull ? 0 : y, height, usedWidth: 0 };
    this.shelves.push(shelf);
    return shelf;
  }
}
