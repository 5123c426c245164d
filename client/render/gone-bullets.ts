import type { Volley } from '../../shared/motion/volley.ts';
import type { Frame, Ship } from '../../shared/net/frame.ts';
import type { BulletClear } from '../../shared/protocol/match-state.ts';

interface Known {
  readonly flags: Uint8Array;
  version: number;
  spentCount: number;
}

/** Which bullets are cleared or spent. Finding out is costly, so it is done again only when the answer can have changed. */
export class GoneBullets {
  private readonly byVolley = new WeakMap<Volley, Known>();
  private frame: Frame | undefined;
  private version = 0;
  private clearCount = 0;
  private newestClear: BulletClear | undefined;
  private ownShips: readonly Ship[] = [];

  /** For each bullet, 1 if it is gone for every player at this screen. */
  of(volley: Volley, frame: Frame): Uint8Array {
    if (frame !== this.frame) this.follow(frame);
    let known = this.byVolley.get(volley);
    if (!known) {
      known = { flags: new Uint8Array(volley.pattern.count), version: -1, spentCount: 0 };
      this.byVolley.set(volley, known);
    }
    const { flags } = known;
    const spentCount = volley.state.spent?.length ?? 0;
    if (known.version === this.version && known.spentCount === spentCount) return flags;
    known.version = this.version;
    known.spentCount = spentCount;
    for (let index = 0; index < flags.length; index++) flags[index] = Number(isGoneForAll(frame, volley, index));
    return flags;
  }

  private follow(frame: Frame): void {
    const { view, tick, ownShips } = frame;
    let clearCount = 0;
    let newestClear: BulletClear | undefined;
    for (const bulletClear of view.bulletClears) {
      if (bulletClear.tick > tick) continue;
      clearCount++;
      newestClear = bulletClear;
    }
    const hasSameClears = clearCount === this.clearCount && newestClear === this.newestClear;
    if (!hasSameClears || !haveSameSeats(ownShips, this.ownShips)) this.version++;
    this.frame = frame;
    this.clearCount = clearCount;
    this.newestClear = newestClear;
    this.ownShips = ownShips;
  }
}

function haveSameSeats(a: readonly Ship[], b: readonly Ship[]): boolean {
  for (let index = 0; index < a.length; index++) if (a[index]?.seat !== b[index]?.seat) return false;
  return a.length === b.length;
}

/** A bullet that has hit one player is still there for the others at the same screen. */
function isGoneForAll({ view, tick, ownShips }: Frame, volley: Volley, index: number): boolean {
  const wholeTick = Math.floor(tick);
  for (const { seat } of ownShips) if (!view.isBulletGone(volley, index, wholeTick, seat)) return false;
  return ownShips.length > 0 || view.isBulletGone(volley, index, wholeTick);
}
