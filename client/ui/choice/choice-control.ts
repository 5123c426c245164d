import { signal } from '@preact/signals';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { withChoice } from '../../../shared/protocol/input.ts';
import { TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import type { Controller } from '../../../shared/sim/game-rules.ts';
import { sound } from '../../audio/sound.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import type { Direction } from '../../input/bindings.ts';
import type { Choice, Offer } from '../../presentation/choice.ts';
import { Chooser } from './chooser.ts';

/** An offer, with what this browser knows of it ahead of the server. */
export interface ShownOffer extends Offer {
  /** It belongs to one of this browser's players, or to the seat that a replay follows. */
  readonly isOwn: boolean;
  /** Counted from 1, or 0 if this browser cannot pick for it now. */
  readonly cursor: number;
  readonly isGuarded: boolean;
}

export interface ShownChoice extends Choice {
  readonly offers: readonly ShownOffer[];
  /** Several players share this browser. */
  readonly isShared: boolean;
  /** One of them is flying, and must see the field. */
  readonly isAside: boolean;
}

/** The last seconds each sound a note for whoever has not picked. */
export const HURRY_SECONDS = 3;
/** The timer's bar moves in this many steps. */
const TIMER_STEPS = 100;

/** Follows one match's choices from frame to frame, and turns its players' presses into picks. */
export class ChoiceControl {
  /** It changes only when the panel must. */
  readonly shown = signal<ShownChoice | undefined>(undefined);
  readonly secondsLeft = signal(0);
  /** From 1 down to 0. */
  readonly shareLeft = signal(1);
  private readonly choosers = new Map<number, Chooser>();
  private choice: Choice | undefined;
  private ownSeats: readonly number[] = [];
  /** The most time that the open choice has had left. */
  private longestTicks = 1;
  private signature = '';

  /** A replay is not `isLive`: it shows choices, and takes no picks. */
  constructor(
    private readonly choiceOf: (frame: Frame) => Choice | undefined,
    private readonly isLive: boolean,
  ) {}

  get hidesField(): boolean {
    return this.shown.peek()?.isAside === false;
  }

  /** Call it for each frame. */
  update(frame: Frame): void {
    const { view, tick, ownShips } = frame;
    // A pause uncovers the page's own card.
    const choice = view.state.outcome || view.state.paused ? undefined : this.choiceOf(frame);
    if (choice?.id !== this.choice?.id) this.longestTicks = 1;
    this.choice = choice;
    this.ownSeats = ownShips.map(({ seat }) => seat.index);
    for (const index of this.isLive ? this.ownSeats : []) {
      if (!this.choosers.has(index)) this.choosers.set(index, new Chooser(index));
    }
    for (const chooser of this.choosers.values()) {
      chooser.update(choice, performance.now());
      chooser.pickAtDeadline(tick);
    }
    if (choice && !choice.isClosed) this.countDown(choice, tick);
    this.publish();
  }

  /** While a seat has an offer, its ship rests and its inputs carry only its pick. */
  wrap(controller: Controller): Controller {
    return (view, seat, body, tick) => {
      const intent = controller(view, seat, body, tick);
      const chooser = this.choosers.get(seat.index);
      return chooser?.hasOffer ? { x: body.x, y: body.y, buttons: withChoice(0, chooser.answer) } : intent;
    };
  }

  /** A press of one player's keys or pad. */
  command(seatIndex: number, command: Direction | 'confirm'): void {
    if (command === 'confirm') this.press(seatIndex);
    else if (this.choosers.get(seatIndex)?.move(command === 'left' || command === 'up' ? -1 : 1)) {
      sound.play(soundEffects.menu);
      this.publish();
    }
  }

  /** Picks a card, or the one under the cursor. */
  press(seatIndex: number, card?: number): void {
    if (!this.choosers.get(seatIndex)?.press(performance.now(), card)) return;
    sound.play(this.choice?.isVote ? soundEffects.pickup : soundEffects.powerUp);
    this.publish();
  }

  pointAt(seatIndex: number, card: number): void {
    if (this.choosers.get(seatIndex)?.pointAt(card)) this.publish();
  }

  /** Says whether a press that is not yet a pick, such as a finger going down, must be ignored. */
  absorbPress(seatIndex: number): boolean {
    return this.choosers.get(seatIndex)?.absorbPress(performance.now()) ?? false;
  }

  /** The clock shows the time of this browser's players while they choose, and then how long the others may take. */
  private countDown({ offers }: Choice, tick: number): void {
    const open = offers.filter(({ pick }) => pick === 0);
    const own = open.filter(({ seat }) => this.ownSeats.includes(seat.index)).map((offer) => offer.endTick);
    const endTick = own.length > 0 ? Math.min(...own) : Math.max(tick, ...open.map((offer) => offer.endTick));
    const seconds = Math.max(0, Math.ceil((endTick - tick) / TICKS_PER_SECOND));
    const isWaitedFor = Array.from(this.choosers.values()).some(({ canPick, pick }) => canPick && pick === 0);
    const isHurried = seconds < this.secondsLeft.peek() && seconds > 0 && seconds <= HURRY_SECONDS;
    if (isWaitedFor && isHurried) sound.play(soundEffects.countdown);
    this.secondsLeft.value = seconds;
    this.longestTicks = Math.max(this.longestTicks, endTick - tick);
    this.shareLeft.value = Math.round(TIMER_STEPS * clamp((endTick - tick) / this.longestTicks, 0, 1)) / TIMER_STEPS;
  }

  private publish(): void {
    const shown = this.choice && this.show(this.choice);
    const signature = shown ? signatureOf(shown) : '';
    if (signature !== this.signature) this.shown.value = shown;
    this.signature = signature;
  }

  private show(choice: Choice): ShownChoice | undefined {
    const offers = choice.offers.map((offer) => {
      const chooser = this.choosers.get(offer.seat.index);
      return {
        ...offer,
        pick: chooser?.pick ?? offer.pick,
        isOwn: this.ownSeats.includes(offer.seat.index),
        cursor: chooser?.canPick ? chooser.cursor : 0,
        isGuarded: chooser?.isGuarded ?? false,
      };
    });
    if (offers.length === 0) return undefined;
    const isAside = choice.isDuringPlay === true && offers.filter(({ isOwn }) => isOwn).length < this.ownSeats.length;
    return { ...choice, offers, isShared: this.ownSeats.length > 1, isAside };
  }
}

function signatureOf({ id, title, note, isClosed, winner, isAside, offers }: ShownChoice): string {
  const parts = offers.map(({ seat, cards, ...rest }) => [seat.index, seat.name, rest, cards.map(({ name }) => name)]);
  return JSON.stringify([id, title, note, isClosed, winner, isAside, parts]);
}
