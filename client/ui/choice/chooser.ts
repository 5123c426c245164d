import type { Choice, Offer } from '../../presentation/choice.ts';

/** A new choice takes no pick until its player has pressed nothing for this long. */
export const QUIET_MS = 700;
/** The same for the cards that follow a player's own pick. It is long enough to absorb a double click. */
export const NEXT_CARDS_QUIET_MS = 300;
/** Even a slow device draws a frame in this time. */
const DEADLINE_MARGIN_TICKS = 12;

/** One player's side of a choice: their cursor, and their pick until the server has it. It does not use the DOM. */
export class Chooser {
  /** The card that a press would pick, counted from 1. */
  cursor = 1;
  /** Presses pick nothing yet, since they may have been meant for the ship. */
  isGuarded = false;
  /** The pick that the server may not have yet, or 0. */
  private heldPick = 0;
  /** The player has moved the cursor on purpose. */
  private hasMoved = false;
  private choice: Choice | undefined;
  private offer: Offer | undefined;
  private quietMs = 0;
  private lastPressMs = 0;

  constructor(readonly seatIndex: number) {}

  get hasOffer(): boolean {
    return this.offer !== undefined;
  }

  /** The pick to show, which does not wait for the server. */
  get pick(): number {
    return this.heldPick || (this.offer?.pick ?? 0);
  }

  /** What every input carries until the pick is settled, or 0. A lost input then loses nothing. */
  get answer(): number {
    return this.offer?.answers[this.heldPick - 1] ?? 0;
  }

  get canPick(): boolean {
    const { choice } = this;
    return choice !== undefined && this.hasOffer && !choice.isClosed && (choice.isVote || this.pick === 0);
  }

  update(choice: Choice | undefined, nowMs: number): void {
    const offer = choice?.offers.find(({ seat }) => seat.index === this.seatIndex);
    const isNewChoice = choice?.id !== this.choice?.id;
    if (offer && (isNewChoice || offer.serial !== this.offer?.serial)) {
      this.quietMs = isNewChoice || this.heldPick === 0 ? QUIET_MS : NEXT_CARDS_QUIET_MS;
      this.cursor = offer.pick || 1;
      this.heldPick = 0;
      this.hasMoved = false;
      this.isGuarded = true;
      this.lastPressMs = nowMs;
    }
    this.choice = choice;
    this.offer = offer;
    // A vote is held to the end: a state that shows it may be older than a change of mind and back.
    if (!offer || choice?.isClosed || (offer.pick > 0 && !choice?.isVote)) this.heldPick = 0;
    if (nowMs - this.lastPressMs >= this.quietMs) this.isGuarded = false;
  }

  /** Moves the cursor by one card, and says whether it moved. */
  move(step: -1 | 1): boolean {
    const isMoved = this.pointAt(this.cursor + step);
    this.hasMoved ||= isMoved && !this.isGuarded;
    return isMoved;
  }

  pointAt(card: number): boolean {
    if (!this.canPick || card === this.cursor || !this.offer?.cards[card - 1]) return false;
    this.cursor = card;
    return true;
  }

  /** One who has moved to a card and runs out of time gets that card, and not whichever the rules would give. */
  pickAtDeadline(tick: number): void {
    const isDue = this.offer !== undefined && tick >= this.offer.endTick - DEADLINE_MARGIN_TICKS;
    if (isDue && this.hasMoved && this.canPick && this.pick === 0) this.heldPick = this.cursor;
  }

  /** Says whether a press must be ignored. If so the wait starts again, for someone who keeps tapping. */
  absorbPress(nowMs: number): boolean {
    if (this.isGuarded) this.lastPressMs = nowMs;
    return this.isGuarded;
  }

  /** Picks a card, and says whether that changed anything. */
  press(nowMs: number, card = this.cursor): boolean {
    if (this.absorbPress(nowMs) || !this.canPick || card === this.pick) return false;
    this.cursor = card;
    this.heldPick = card;
    return true;
  }
}
