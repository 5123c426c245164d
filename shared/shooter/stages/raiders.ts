import { angleOf, DOWN, TURN } from '../../math/trig.ts';
import type { Ammo } from '../bullets/ammo.ts';
import { bullets, curl, fan, fly, split, stack, stream } from '../bullets/index.ts';
import type { ByDifficulty } from '../difficulty.ts';
import { MIDDLE_X } from '../field.ts';
import type { StageId } from '../ids.ts';
import { raider } from '../kinds.ts';
import { type Troop, troop } from '../script/stage.ts';
import { wing } from '../sides.ts';

/** How far a raider's fire leans towards the middle, in degrees. */
const LEAN = 28;

/** A raider fires across the field from its flank until it is shot down, and shells any bunch of ships. */
function raiderOf(stage: StageId, rake: (by: ByDifficulty) => Ammo): Troop {
  return troop(
    raider,
    (by) => ({
      rake: rake(by),
      shell: bullets('orb-red', stack(by(1, 2, 3), fan(by(4, 6, 7), by(18, 24, 26), 3.2), 0.12)),
    }),
    ({ self, by, every, fire, crowd }, ammo) => {
      const side = self.state.x < MIDDLE_X ? -1 : 1;
      every(by(100, 80, 70), (index) => fire(self, ammo.rake, side * (LEAN + (index % 2) * 7), wing(side)), 30);
      every(
        by(160, 120, 100),
        () => {
          const target = crowd();
          const { x, y } = self.state.segments?.[0] ?? self.state;
          if (target) fire(self, ammo.shell, ((angleOf(target.x - x, target.y - y) - DOWN) * 360) / TURN);
        },
        70,
      );
    },
    `raider-${stage}`,
  );
}

/** Each stage's raiders fire in its style. */
export const RAIDERS: Readonly<Record<StageId, Troop>> = {
  dawn: raiderOf('dawn', (by) => bullets('pellet-orange', fan(by(5, 9, 12), 84, 1.9))),
  city: raiderOf('city', (by) => bullets('star-pink', stack(by(1, 2, 3), fan(by(5, 5, 6), 76, 2.2), 0.12))),
  glacier: raiderOf('glacier', (by) =>
    bullets('shard-blue', split(fan(by(2, 3, 4), 56, 1.8), 45, fan(by(3, 5, 5), 64, 2))),
  ),
  thunder: raiderOf('thunder', (by) =>
    bullets('rice-yellow', fly(stack(by(2, 4, 4), fan(by(5, 8, 10), 90, 2.3)), { turn: curl(24) })),
  ),
  orbit: raiderOf('orbit', (by) => bullets('rice-violet', stream(by(2, 4, 4), 6, fan(by(5, 8, 10), 92, 2.2), 2))),
};
