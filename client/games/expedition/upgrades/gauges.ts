import type { UpgradeId } from '../../../../shared/games/expedition/upgrades/index.ts';
import { CHARGE_STEPS, chargeOf, isShown } from '../../../../shared/games/expedition/upgrades/state.ts';
import type { Weapons } from '../../../../shared/games/expedition/upgrades/weapons.ts';
import type { Ship } from '../../../../shared/net/frame.ts';
import { SIDES } from '../../../../shared/shooter/sides.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { packColour } from '../../../render/sprite-layer.ts';
import { FLAME, SOLID } from '../../../render/sprites.ts';
import { LOOKS } from './looks.ts';
import type { Shade } from './shade.ts';

const BAR = { width: 32, height: 2.5, top: 42, spacing: 4.5 };

/** Under your own ship: a bar for each charge that is filling. */
export function drawCharges({ layers }: DrawContext, shade: Shade, ship: Ship, { build }: Weapons): void {
  let y = ship.y + BAR.top;
  for (const { id, charge } of build.upgrades) {
    const share = isShown(charge) ? chargeOf(ship.seat, id) / CHARGE_STEPS : 1;
    if (share === 1) continue;
    const tint = shade.tint(LOOKS[id].colour);
    const scaleX = BAR.width / SOLID.width;
    const scaleY = BAR.height / SOLID.height;
    const left = ship.x - (BAR.width * (1 - share)) / 2;
    layers.shots.put(SOLID, ship.x, y, 1, 0, scaleX, scaleY, packColour(tint, 0.25), 0);
    layers.shots.put(SOLID, left, y, 1, 0, scaleX * share, scaleY, packColour(tint, 0.9), 0);
    y += BAR.spacing;
  }
}

/** A pair of jets from the wings for each upgrade that is raising the rate of fire just now. */
export function drawRateJets(
  { layers, now }: DrawContext,
  shade: Shade,
  ship: Ship,
  weapons: Weapons,
  alpha: number,
): void {
  let angle = 0.5;
  for (const upgrade of weapons.build.with('rate')) {
    const rate = upgrade.rate(weapons);
    if (rate === 1) continue;
    const colour = packColour(shade.tint(LOOKS[upgrade.id as UpgradeId].colour), alpha);
    const reach = 0.55 * rate + 0.08 * Math.sin(now / 2 + 9 * angle);
    for (const side of SIDES) {
      layers.shots.put(
        FLAME,
        ship.x + 16 * side,
        ship.y + 8,
        Math.cos(angle),
        -side * Math.sin(angle),
        0.8,
        reach,
        colour,
        0,
      );
    }
    angle += 0.32;
  }
}
