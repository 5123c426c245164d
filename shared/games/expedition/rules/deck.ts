import type { Random } from '../../../math/random.ts';
import { OFFER_COUNT } from '../choices.ts';
import { type Build, evolutionHint, offerableTo, UPGRADE_IDS, type UpgradeId } from '../upgrades/index.ts';

/** How often an offer's last card gives way to one that would complete an evolution. */
const PARTNER_CHANCE = 0.5;

/**
 * Deals one seat's offers from a shuffle of all the upgrades. A fixed deck gives the same offers whatever was picked,
 * until it has been through them all.
 */
export class Deck {
  private cards: UpgradeId[] = [];

  constructor(
    private readonly random: Random,
    private readonly isFixed: boolean,
  ) {}

  /** Fewer than `OFFER_COUNT` only when the build has nearly everything. */
  deal(build: Build): UpgradeId[] {
    const { random } = this;
    const allowed = offerableTo(build);
    const offers: UpgradeId[] = [];
    while (offers.length < Math.min(OFFER_COUNT, allowed.length)) {
      if (this.cards.length === 0) this.cards = random.shuffled(UPGRADE_IDS);
      const card = this.cards.pop() as UpgradeId;
      if (allowed.includes(card) && !offers.includes(card)) offers.push(card);
    }
    if (this.isFixed) return offers;
    const partners = allowed.filter((id) => evolutionHint(build, id)?.isComplete && !offers.includes(id));
    if (partners.length > 0 && random.chance(PARTNER_CHANCE)) offers[offers.length - 1] = random.pick(partners);
    return offers;
  }
}
