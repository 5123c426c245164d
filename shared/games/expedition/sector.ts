import type { ValueType } from '../../sim/game-state.ts';
import { REWARDS, type RewardId, RISKS, type RiskId, SETTINGS, type SettingId, TWISTS, type TwistId } from './ids.ts';

/** What the players are told of a sector. Its formations follow from this, its number and the seed. */
export interface Sector {
  readonly setting: SettingId;
  readonly twist: TwistId | 'boss';
  readonly risk: RiskId;
  readonly reward: RewardId;
}

const TWISTS_AND_BOSS = ['boss', ...TWISTS] as const;

export function sectorId({ setting, twist }: Sector): string {
  return `${setting}-${twist}`;
}

/** Four bits for each part. The setting counts from 1, so that 0 is no sector. */
export const sectorValue: ValueType<Sector | undefined> = {
  encode(sector) {
    if (!sector) return 0;
    const { setting, twist, risk, reward } = sector;
    const parts = [
      SETTINGS.indexOf(setting) + 1,
      TWISTS_AND_BOSS.indexOf(twist),
      RISKS.indexOf(risk),
      REWARDS.indexOf(reward),
    ];
    return parts.reduce((stored, part, place) => stored | (part << (4 * place)), 0);
  },
  decode(stored) {
    if (stored === 0) return undefined;
    const part = (place: number): number => (stored >> (4 * place)) & 15;
    return {
      setting: SETTINGS[part(0) - 1],
      twist: TWISTS_AND_BOSS[part(1)],
      risk: RISKS[part(2)],
      reward: REWARDS[part(3)],
    } as Sector;
  },
};
