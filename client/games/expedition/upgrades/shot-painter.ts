import { Mark, type UpgradedShot } from '../../../../shared/games/expedition/upgrades/upgraded-shot.ts';
import type { Ship } from '../../../../shared/net/frame.ts';
import type { Art } from '../../../render/art.ts';
import { lighten, playerColour } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { placeShot } from '../../../render/shots.ts';
import { packColour, Quad } from '../../../render/sprite-layer.ts';
import { Hue } from './colours.ts';
import { LOOKS } from './looks.ts';
import type { Shade } from './shade.ts';
import { TRIMS, UPGRADED_SHOT_LOOKS } from './shot-looks.ts';

const FADE_TICKS = 8;
const quad = new Quad();
const trimArts: Art[] = [];
const trimColours: number[] = [];

function tintOf(shot: UpgradedShot, usual: number): number {
  if (shot.marks === 0 || !shot.fliesFreely) return usual;
  if (shot.has(Mark.lucky)) return Hue.gold;
  if (shot.has(Mark.magnified)) return Hue.ice;
  if (shot.has(Mark.bounced)) return Hue.pink;
  if (shot.has(Mark.explosive)) return Hue.fire;
  return shot.has(Mark.charged) ? Hue.sky : usual;
}

/** Draws the shots that fly. */
export class ShotPainter {
  constructor(
    private readonly ctx: DrawContext,
    private readonly shade: Shade,
  ) {}

  paint(ship: Ship, shots: readonly UpgradedShot[], ticksAhead: number, fullAlpha: number): void {
    const build = shots[0]?.weapons.build;
    if (!build) return;
    const layer = this.ctx.layers.shots;
    const { shade } = this;
    const alpha = fullAlpha * shade.count(ship.own, shots.length);
    const colour = lighten(playerColour(ship.seat.colour), 0.2);
    const stretch = build.has('pierce') ? 1.5 : 1;
    let trimCount = 0;
    for (const { id, art } of TRIMS) {
      if (!ship.own || !build.has(id)) continue;
      trimArts[trimCount] = art;
      trimColours[trimCount++] = packColour(shade.tint(LOOKS[id].colour), 0.7 * alpha);
    }

    for (const shot of shots) {
      if (shot.isInstant) continue;
      const look = UPGRADED_SHOT_LOOKS[shot.look];
      if (!look) throw new Error(`There is no shot look named ${shot.look}`);
      const age = shot.age - ticksAhead;
      const life = shot.endTick - shot.startTick;
      placeShot(quad, shot, ticksAhead);
      // The art grows less than the shape that hits, or large shots would hide the enemies.
      quad.scaleX = quad.scaleY = look.billows ? shot.size * (0.4 + age / life) : 0.35 + 0.65 * shot.size;
      if (look.spin !== undefined) {
        const rotation = look.spin * age || 0.15 * Math.sin(age / 4);
        quad.cos = Math.cos(rotation);
        quad.sin = Math.sin(rotation);
      } else if (!look.billows) {
        quad.scaleY *= stretch;
        for (let trim = 0; trim < trimCount; trim++) {
          quad.colour = trimColours[trim] as number;
          layer.add(trimArts[trim] as Art, quad);
        }
      }
      // Slow, single things matter more than one shot of a stream, and keep their strength in a crowd.
      const strength = (shot.fliesFreely ? alpha : fullAlpha) * (shot.has(Mark.bounced) ? 0.75 : 1);
      const fade = Math.min(1, (life - age) / (look.billows ? life : FADE_TICKS));
      quad.colour = packColour(shade.tint(tintOf(shot, look.tint ?? colour)), strength * fade);
      layer.add(look.art, quad);
    }
  }
}
