import { InputButton, type Intent } from '../../shared/protocol/input.ts';
import type { Body } from '../../shared/sim/body.ts';
import type { WorldView } from '../../shared/sim/world-view.ts';
import { bindingFor, flashKey } from './bindings.ts';
import type { GameWithControls } from './controls.ts';
import { FLASH_BUTTON, readPads } from './gamepad.ts';
import { InputMapper } from './input-mapper.ts';
import type { PlayerDevices } from './player-devices.ts';
import { Fingers, Mouse, type Viewport } from './pointers.ts';

/** Other screens hear of one tick in three, and may draw fewer. */
const FLASH_TICKS = 12;

/** Turns one player's devices into their intents. */
export class SeatInput {
  readonly inputMapper: InputMapper;
  readonly mouse: Mouse;
  readonly fingers: Fingers;
  /** Pad buttons that were already down, as the one that closed a menu is. They count once they have been let go. */
  private stalePadButtons: ReadonlySet<number> = new Set();
  private flashTicks = 0;

  constructor(
    private readonly game: GameWithControls,
    readonly devices: PlayerDevices,
    viewport: Viewport,
  ) {
    this.inputMapper = new InputMapper(game.controls);
    this.mouse = new Mouse(this.inputMapper, viewport);
    this.fingers = new Fingers(this.inputMapper, viewport);
    this.ignoreHeldButtons();
  }

  /** Says whether the key is one of this player's. */
  onKey(code: string, isDown: boolean): boolean {
    const { game, devices } = this;
    if (!devices.keys) return false;
    const binding = bindingFor(game, code, devices.keys);
    if (binding) this.inputMapper.buttonBuffer(binding.action ?? binding.direction).set(code, isDown);
    else if (code !== flashKey(devices.keys)) return false;
    else if (isDown) this.flash();
    return true;
  }

  flash(): void {
    this.flashTicks = FLASH_TICKS;
  }

  /** Call once for each tick, before `intent`, unless the player's devices are blocked. */
  poll(): void {
    const { inputMapper } = this;
    const { stick, pressed } = readPads(this.devices.pad);
    const stale = new Set([...this.stalePadButtons].filter((index) => pressed.has(index)));
    const isDown = (index: number): boolean => pressed.has(index) && !stale.has(index);
    this.stalePadButtons = stale;
    inputMapper.stick = stick;
    for (const action of inputMapper.controls.actions) {
      inputMapper.buttonBuffer(action).set('pad', action.padButtons.some(isDown));
    }
    if (isDown(FLASH_BUTTON)) this.flash();
    this.fingers.update(performance.now());
  }

  intent(view: WorldView, body: Body, tick: number): Intent {
    const intent = this.inputMapper.intent(view, body, tick);
    if (this.flashTicks === 0) return intent;
    this.flashTicks--;
    return { ...intent, buttons: intent.buttons | InputButton.flash };
  }

  ignoreHeldButtons(): void {
    this.stalePadButtons = readPads(this.devices.pad).pressed;
  }

  reset(): void {
    this.inputMapper.reset();
    this.mouse.reset();
    this.fingers.reset();
  }
}
