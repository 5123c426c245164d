import type { Seat } from '../../protocol/match-state.ts';
import { Counter } from '../../sim/counter.ts';

// What the HUD reads. Each changes when the seats reach that moment, not when the script does.

export const Phase = { flight: 0, warning: 1, boss: 2, breakdown: 3, continue: 4 } as const;
export type Phase = (typeof Phase)[keyof typeof Phase];

/** On the match. Those that name an entry of a table count from 1, and 0 is none. */
export const team = {
  /** In `STAGE_IDS`. */
  stage: new Counter('stage'),
  phase: new Counter('phase'),
  /** When the offer to continue runs out. */
  offerEndTick: new Counter('offerEnd'),
  continues: new Counter('continues'),
  /** The actor id of the boss or mid-boss. */
  boss: new Counter('boss'),
  /** In `ATTACK_IDS`. */
  attack: new Counter('attack'),
  attackEndTick: new Counter('attackEnd'),
  /** How many attacks the boss has after this one. */
  attacksLeft: new Counter('attacksLeft'),
  /** 1 while the boss's parts protect it. */
  shielded: new Counter('shielded'),
  /** When a destroyed twin part comes back, unless the other falls first. */
  repairTick: new Counter('repair'),
  /** In `HINTS`. */
  hint: new Counter('hint'),
} as const;

/** On a seat. Its lives are its `hp`. */
export const own = {
  /** In `SHIPS`, from 0. */
  ship: new Counter('ship'),
  power: new Counter('power'),
  bombs: new Counter('bombs'),
  graze: new Counter('graze'),
  /** Grazing raises it, and it sets the multiplier. */
  heat: new Counter('heat'),
  /** Up to `REVIVE_TICKS`, on the seat that is down. */
  revive: new Counter('revive'),
  /** Over the whole match. */
  deaths: new Counter('deaths'),
  rescues: new Counter('rescues'),
} as const;

/** On a seat: how its last stage went. `score` includes `bonus`. */
export const breakdown = {
  kills: new Counter('stageKills'),
  graze: new Counter('stageGraze'),
  captures: new Counter('stageCaptures'),
  rescues: new Counter('stageRescues'),
  deaths: new Counter('stageDeaths'),
  bonus: new Counter('stageBonus'),
  score: new Counter('stageScore'),
} as const;

export const CampaignEvent = {
  /** A stage begins. `value` is as `team.stage`. */
  stage: 'stage',
  /** An attack is named. `value` is as `team.attack`. */
  attack: 'attack',
  /** An attack is over and its bullets are gone. `value` is 1 if it was broken, and 0 if its time ran out. */
  attackEnd: 'attackEnd',
  /** A seat broke an attack with no death and no bomb. `value` is the points. */
  capture: 'capture',
  /** A seat was touched, and has `LAST_MOMENT_TICKS` to bomb. */
  struck: 'struck',
  /** `value` is 1 if it saved a life. */
  bomb: 'bomb',
  /** `value` is the index of the rescuer's seat. */
  revive: 'revive',
  /** A seat's weapon went up to level `value`. */
  levelUp: 'levelUp',
  /** A seat changed to ship `value`. */
  ship: 'ship',
  /** The team took a continue. */
  continue: 'continue',
} as const;

export const POWER_PER_LEVEL = 20;
export const MAX_LEVEL = 4;
export const MAX_POWER = POWER_PER_LEVEL * (MAX_LEVEL - 1);

export const HEAT_PER_MULTIPLIER = 10;
export const MAX_MULTIPLIER = 8;

export function levelOf(seat: Seat): number {
  return 1 + Math.floor(own.power.of(seat) / POWER_PER_LEVEL);
}

export function multiplierOf(seat: Seat): number {
  return 1 + Math.floor(own.heat.of(seat) / HEAT_PER_MULTIPLIER);
}
