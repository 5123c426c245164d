import { steerToward } from '../../../motion/steer.ts';
import { type Input, InputButton } from '../../../protocol/input.ts';
import { FOCUS_SPEED_PER_TICK, SHIP_BOUNDS, SPEED_PER_TICK } from '../../../shooter/field.ts';
import { type Body, BodyType } from '../../../sim/body.ts';
import type { MoveContext } from '../../../sim/game-rules.ts';
import { buildOn } from './build.ts';

/** It knows its seat, so that `move` can find its build. */
export interface SeatedBody extends Body {
  seatIndex: number;
}

export const body: BodyType<SeatedBody> = new BodyType<SeatedBody>({ seatIndex: 'seat' });

export function move(ship: SeatedBody, input: Input, context: MoveContext): void {
  const isFocused = input.buttons & InputButton.focus;
  const speed = isFocused ? FOCUS_SPEED_PER_TICK : SPEED_PER_TICK * buildOn(context, ship.seatIndex, input.tick).speed;
  steerToward(ship, input, speed, SHIP_BOUNDS);
}
