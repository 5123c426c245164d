export { Build, buildOf, buildOn } from './build.ts';
export { MatchUpgrades } from './match-upgrades.ts';
export { body, move, type SeatedBody } from './move.ts';
export { type EvolutionHint, evolutionHint, offerableTo } from './offers.ts';
export { tallyOf } from './state.ts';
export { EVOLUTION_IDS, type EvolutionId, UPGRADE_IDS, UPGRADES, type UpgradeId, upgradeOf } from './table.ts';
export { gun } from './team-weapons.ts';
export type { Family, TallyUnit, Upgrade } from './upgrade.ts';
