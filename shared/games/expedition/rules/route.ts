import type { Random } from '../../../math/random.ts';
import type { Difficulty } from '../../../shooter/difficulty.ts';
import { hasBoss, LAST_SECTOR, type RewardId, SETTINGS, type SettingId, TWISTS, type TwistId } from '../ids.ts';
import type { Sector } from '../sector.ts';
import { risksAt } from './challenge.ts';

/** The two sectors that one vote is between. The first has no added risk, and the smaller reward. */
export type Fork = readonly [safe: Sector, risky: Sector];

/** A run opens with one that needs no explaining, and that has something to do at once. */
const OPENING_TWISTS: readonly TwistId[] = ['swarm', 'goldRush', 'meteors'];
const SAFE_REWARDS: readonly RewardId[] = ['bombs', 'bombs', 'life'];
const RISKY_REWARDS: readonly RewardId[] = ['upgrade', 'upgrade', 'life', 'bounty'];

/** The settings get harder in the order of `SETTINGS`, so a run moves along it. */
function settingsAt(number: number): readonly SettingId[] {
  if (number === 1) return SETTINGS.slice(0, 2);
  if (number <= 4) return SETTINGS.slice(0, 3);
  if (number <= 8) return SETTINGS.slice(number < 8 ? 0 : 1, 4);
  return SETTINGS.slice(number === LAST_SECTOR ? 3 : 2);
}

/** Draws the forks in order. None depends on how the team voted or played. */
export class RouteMap {
  private readonly forks: Fork[] = [];
  private twistDeck: TwistId[] = [];

  constructor(
    private readonly random: Random,
    private readonly difficulty: Difficulty,
  ) {}

  forkAt(number: number): Fork {
    while (this.forks.length < number) this.forks.push(this.draw(this.forks.length + 1));
    return this.forks[number - 1] as Fork;
  }

  private draw(number: number): Fork {
    const { random } = this;
    const [setting, otherSetting] = random.shuffled(settingsAt(number)) as [SettingId, SettingId];
    if (number === 1) {
      const opening: Sector = { setting, twist: random.pick(OPENING_TWISTS), risk: 'none', reward: 'upgrade' };
      return [opening, opening];
    }
    const [twist, otherTwist] = hasBoss(number) ? (['boss', 'boss'] as const) : [this.dealTwist(), this.dealTwist()];
    const risks = risksAt(this.difficulty, number, otherSetting);
    const reward = random.pick(SAFE_REWARDS);
    const otherReward =
      number === LAST_SECTOR ? 'bounty' : random.pick(RISKY_REWARDS.filter((other) => other !== reward));
    return [
      { setting, twist, risk: 'none', reward },
      { setting: otherSetting, twist: otherTwist, risk: random.pick(risks), reward: otherReward },
    ];
  }

  /** Every twist is offered once before any comes again, and those of the last fork come last. */
  private dealTwist(): TwistId {
    if (this.twistDeck.length === 0) {
      const wasJustOffered = (twist: TwistId): number =>
        Number(this.forks.at(-1)?.some((sector) => sector.twist === twist));
      this.twistDeck = this.random.shuffled(TWISTS).sort((a, b) => wasJustOffered(a) - wasJustOffered(b));
    }
    return this.twistDeck.shift() as TwistId;
  }
}
