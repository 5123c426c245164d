import type { Random } from '../../../math/random.ts';
import { type Seat, SeatStatus } from '../../../protocol/match-state.ts';
import { INPUT_WAIT_TICKS, seconds } from '../../../protocol/timing.ts';
import { type Script, waitUntil } from '../../../sim/script.ts';
import type { World } from '../../../sim/world.ts';
import { answerIn, questionFor } from '../choices.ts';
import { choiceState, ExpeditionEvent } from '../state.ts';
import { buildOf, type MatchUpgrades, UPGRADE_IDS, type UpgradeId } from '../upgrades/index.ts';
import { Deck } from './deck.ts';
import { awaitedOf, isHere } from './presence.ts';

const FIRST_PICK_TICKS = seconds(10);
const FURTHER_PICK_TICKS = seconds(7);

interface Hand {
  readonly seat: Seat;
  readonly deck: Deck;
  taken: number;
  /** Empty while nothing is on offer. */
  offers: readonly UpgradeId[];
}

/** Offers each seat upgrades until it has taken as many as the team has earned. That is also how a newcomer catches up. */
export class Draft {
  /** By seat index. */
  private readonly hands: Hand[] = [];

  constructor(
    private readonly world: World,
    private readonly upgrades: MatchUpgrades,
    private readonly streamOf: (name: string) => Random,
    /** Whether every seat gets the same offers. */
    private readonly isFixed: boolean,
    private earned: number,
  ) {}

  add(seat: Seat): void {
    const deck = new Deck(this.streamOf(this.isFixed ? 'deck' : `deck ${seat.index}`), this.isFixed);
    this.hands.push({ seat, deck, taken: 0, offers: [] });
  }

  isPicking(seat: Seat): boolean {
    return this.handOf(seat).taken < this.earned;
  }

  /** Everyone gets `picks` more. It ends when all who are here have chosen, but does not wait for a long catching up. */
  *hold(picks: number): Script {
    const { state, view } = this.world;
    const upToDate = view.seats.filter((seat) => !this.isPicking(seat));
    const lastTick = state.tick + FIRST_PICK_TICKS;
    const holdsUp = (seat: Seat): boolean => this.isPicking(seat) && (upToDate.includes(seat) || state.tick < lastTick);
    this.earned += picks;
    yield* waitUntil(() => !awaitedOf(view.seats).some(holdsUp));
    for (const seat of upToDate) if (seat.status !== SeatStatus.left) this.pickTheRest(seat);
  }

  /** Call for each of a seat's inputs. */
  answer(seat: Seat, buttons: number): void {
    const hand = this.handOf(seat);
    const question = hand.offers.length > 0 && questionFor(this.world.state, seat);
    const place = question ? answerIn(buttons, question) : -1;
    if (place < 0) return;
    this.take(hand, place);
    this.offer(hand, FURTHER_PICK_TICKS);
  }

  update(tick: number): void {
    for (const hand of this.hands) {
      const { seat } = hand;
      if (!isHere(seat) || !this.isPicking(seat)) continue;
      if (hand.offers.length === 0) this.offer(hand, FIRST_PICK_TICKS);
      // By now the input for the last tick has been applied, however late it came.
      else if (tick >= choiceState.of(seat).pickEndTick + INPUT_WAIT_TICKS) this.pickTheRest(seat);
    }
  }

  /** One who comes back to an open offer gets time to read it. */
  onArrival(seat: Seat, tick: number): void {
    const choice = choiceState.of(seat);
    if (this.handOf(seat).offers.length > 0)
      choice.pickEndTick = Math.max(choice.pickEndTick, tick + FURTHER_PICK_TICKS);
  }

  /** The deck is shuffled, so its first card is as good as any. */
  pickTheRest(seat: Seat): void {
    const hand = this.handOf(seat);
    while (this.isPicking(seat)) {
      if (hand.offers.length === 0) this.offer(hand, 0);
      if (hand.offers.length > 0) this.take(hand, 0);
    }
  }

  private offer(hand: Hand, ticks: number): void {
    const { seat, deck } = hand;
    const { state } = this.world;
    if (!this.isPicking(seat)) return;
    hand.offers = deck.deal(buildOf(state, seat));
    if (hand.offers.length === 0) {
      hand.taken = this.earned;
      return;
    }
    const [offer1 = 0, offer2 = 0, offer3 = 0] = hand.offers.map((id) => UPGRADE_IDS.indexOf(id) + 1);
    const picksLeft = this.earned - hand.taken;
    Object.assign(choiceState.of(seat), {
      offer1,
      offer2,
      offer3,
      picked: 0,
      picksLeft,
      pickEndTick: state.tick + ticks,
    });
    choiceState.of(seat).question++;
  }

  private take(hand: Hand, place: number): void {
    const { world } = this;
    const { seat } = hand;
    const id = hand.offers[place] as UpgradeId;
    hand.offers = [];
    hand.taken++;
    this.upgrades.grant(seat, id);
    Object.assign(choiceState.of(seat), { picked: place + 1, picksLeft: this.earned - hand.taken });
    // A match that starts in a later sector makes its picks during the countdown.
    if (world.state.tick > 0) world.emit(ExpeditionEvent.pick, world.state.tick, seat, seat, UPGRADE_IDS.indexOf(id));
  }

  private handOf(seat: Seat): Hand {
    return this.hands[seat.index] as Hand;
  }
}
