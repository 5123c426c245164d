import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { EventType } from '../../shared/sim/events.ts';
import { isVictory, resultOf } from '../../shared/sim/result.ts';
import { cues } from '../audio/cues.ts';
import { t } from '../i18n/index.ts';
import type { Frame } from '../net/frame.ts';
import { DANGER, GOLD, playerColour, WHITE } from './colours.ts';
import type { Kit } from './kit.ts';
import { RING, RING_RADIUS } from './sprites.ts';

const COUNT_FROM = 3;
const GO_TICKS = 36;

/** Shows and sounds what every game shares: the countdown and the outcome. */
export class Announcer {
  private lastCount: number | undefined;
  private hasEnded = false;

  constructor(private readonly kit: Kit) {}

  draw({ tick, scene }: Frame): void {
    const { kit } = this;
    if (!kit.hasHud) return;
    if (tick < GO_TICKS) this.drawCount(tick);
    const { outcome } = scene.state;
    if (!outcome || this.hasEnded) return;
    this.hasEnded = true;
    if (outcome === 'stopped') return;
    const hasLost = outcome === 'lost' && (scene.mode.scoring === 'team' || scene.seats.length === 1);
    const result = resultOf(scene.state, scene.mode.scoring);
    const title = t(
      hasLost ? 'hud.lost' : scene.mode.scoring === 'team' && isVictory(result) ? 'hud.won' : 'hud.finished',
    );
    kit.fx.banner(title, { colour: hasLost ? DANGER : GOLD, ticks: Infinity, y: kit.field.height * 0.42 });
    kit.sound.play(hasLost || result.score === 0 ? cues.lose : cues.win);
  }

  private drawCount(tick: number): void {
    const { kit } = this;
    const count = Math.max(0, Math.ceil(-tick / TICKS_PER_SECOND));
    if (count > COUNT_FROM) return;
    if (count !== this.lastCount) kit.sound.play(count > 0 ? cues.countdown : cues.go);
    this.lastCount = count;

    const age = count > 0 ? count + tick / TICKS_PER_SECOND : tick / GO_TICKS;
    const x = kit.field.width / 2;
    const y = kit.field.height * 0.3;
    const size = Math.round(64 * kit.hudScale);
    const colour = count > 0 ? WHITE : GOLD;
    const swell = kit.mayShake ? Math.max(0, 1 - 6 * age) ** 2 : 0;
    const ringScale = (size * (0.8 + 0.3 * age * (2 - age))) / RING_RADIUS;
    if (count > 0) kit.layers.hud.draw(RING, x, y, { scale: ringScale, alpha: 0.6 * (1 - age) });
    const text = count > 0 ? String(count) : t('hud.go');
    kit.write(text, x, y, { size, colour, align: 'centre', scale: 1 + 0.5 * swell, alpha: 3 - 3 * age });
  }
}

/** The usual answer to a frame's `hit` and `down` events: felt if it is you, and seen and heard if it is a teammate. */
export function showHarm(kit: Kit, frame: Frame, shipRadius: number): void {
  for (const event of frame.events) {
    const ship = frame.ships.find(({ seat }) => seat.index === event.seat);
    if (!ship) continue;
    const colour = playerColour(ship.seat.colour);
    const pan = kit.panAt(ship);
    if (event.type === EventType.hit) {
      kit.fx.spark(ship, DANGER, ship.own ? 14 : 5);
      if (!ship.own) continue;
      kit.fx.ring(ship, 2 * shipRadius, DANGER);
      kit.fx.shake(7);
      kit.fx.flash(DANGER, 0.16);
      kit.sound.play(cues.hurt, { pan });
      kit.vibrate(60);
    } else if (event.type === EventType.down) {
      kit.fx.explode(ship, 1.2 * shipRadius, colour);
      kit.sound.play(ship.own ? cues.bigExplosion : cues.teammateDown, { pan });
      if (frame.ships.length > 1) kit.fx.pop(ship, t('hud.down', { name: ship.seat.name }), colour, 15);
      if (!ship.own) continue;
      kit.fx.shake(14);
      kit.vibrate(250);
    }
  }
}
