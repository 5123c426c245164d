import { circle } from '../../math/sweep.ts';
import type { Figure } from '../../sim/figure.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import type { Kind } from '../../sim/mode.ts';
import { version1 } from '../version-1.ts';
import { CENTRE, galleryState, ROUND_TICKS, shooterState } from './cast.ts';
import { gallery } from './index.ts';
import { GalleryRules } from './rules.ts';

// Frozen: only replays use these.

/** Version 1 announced each round with an invisible actor, which its hashes include. */
const roundMarker: Kind = { id: 'round', shape: circle(0), harmful: false, hp: 0 };

class GalleryRulesVersion1 extends GalleryRules {
  protected override spawnRound(): Figure[] {
    return [this.world.spawn(roundMarker, CENTRE, { lifeTicks: ROUND_TICKS }), ...super.spawnRound()];
  }
}

export const galleryVersion1: RecordedRules = version1(
  { ...gallery, kinds: [...gallery.kinds, roundMarker], start: (world) => new GalleryRulesVersion1(world) },
  {
    match: (state) => [galleryState.of(state).round, galleryState.of(state).askUntilTick],
    seat: (seat) => [shooterState.of(seat).roundScore, ['none', 'goOn', 'stop'].indexOf(shooterState.of(seat).answer)],
    body: ({ shotsFired, shotTick, pressTick }) => [shotsFired, shotTick, pressTick],
  },
);
