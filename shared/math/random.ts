/** Scrambles 32 bits so that neighbouring values give unrelated ones. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Undoes `scramble`. The factors are the inverses of its own, modulo 2³². */
function unscramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x43021123);
  bits = Math.imul(bits ^ (bits >>> 15) ^ (bits >>> 30), 0x1d69e2a5);
  return (bits ^ (bits >>> 16)) >>> 0;
}

const GOLDEN_STEP = 0x9e3779b9;

export function mixHash(hash: number, value: number): number {
  return scramble((hash + GOLDEN_STEP) ^ value);
}

export function hashText(hash: number, text: string): number {
  let mixed = hash;
  for (let at = 0; at < text.length; at++) mixed = mixHash(mixed, text.charCodeAt(at));
  return mixed;
}

/** The hash that `hashText` started from. */
export function unhashText(mixed: number, text: string): number {
  let hash = mixed;
  for (let at = text.length - 1; at >= 0; at--) hash = ((unscramble(hash) ^ text.charCodeAt(at)) - GOLDEN_STEP) >>> 0;
  return hash;
}

/** A number in [0, 1) that depends only on its arguments, for scatter that both sides must agree on. */
export function noise(seed: number, index: number): number {
  return mixHash(scramble(seed), index) / 0x100000000;
}

/** A seeded stream. Streams with different names are independent, so a drop never changes a stage. */
export class Random {
  private readonly key: number;
  private drawn = 0;

  constructor(seed: number, stream: string) {
    this.key = hashText(scramble(seed), stream);
  }

  /** In [0, 1). */
  next(): number {
    return noise(this.key, this.drawn++);
  }

  /** A whole number, both ends included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, lot: this.next() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ item }) => item);
  }
}
