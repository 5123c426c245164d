import { version1 } from '../../frozen/version-1.ts';
import { circle } from '../../math/sweep.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { RecordedRules } from '../../sim/hash.ts';
import { CENTRE, galleryState, ROUND_TICKS, shooterState } from './entities.ts';
import { gallery } from './index.ts';
import { GalleryLogic } from './logic.ts';

// Only replays use these versions, so they must never change.

/** Version 1 announced each round with an invisible actor, which its hashes include. */
const roundMarker: ActorKind = { id: 'round', shape: circle(0), harmful: false, hp: 0 };

class GalleryLogicVersion1 extends GalleryLogic {
  protected override spawnRound(): Actor[] {
    return [this.world.spawn(roundMarker, CENTRE, { lifeTicks: ROUND_TICKS }), ...super.spawnRound()];
  }
}

export const galleryVersion1: RecordedRules = version1(
  { ...gallery, kinds: [...gallery.kinds, roundMarker], start: (world) => new GalleryLogicVersion1(world) },
  {
    match: (state) => [galleryState.of(state).round, galleryState.of(state).askUntilTick],
    seat: (seat) => [shooterState.of(seat).roundScore, ['none', 'goOn', 'stop'].indexOf(shooterState.of(seat).answer)],
    body: ({ shotsFired, shotTick, pressTick }) => [shotsFired, shotTick, pressTick],
  },
);
