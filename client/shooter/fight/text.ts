import { ATTACK_IDS, type StageId, TEAM_ATTACK_IDS } from '../../../shared/shooter/ids.ts';
import { bosses, midBosses } from '../../../shared/shooter/kinds.ts';
import type { SharedText } from '../../i18n/index.ts';

export const STAGE_NAMES: Readonly<Record<StageId, string>> = {
  dawn: 'Sea of Clouds',
  city: 'Neon City',
  glacier: 'Crystal Glacier',
  thunder: 'Thunderhead',
  orbit: 'High Orbit',
};

/** Bosses and attacks are named in English by their ids: `barrel-roll` is Barrel Roll. */
function namesOf<Id extends string>(ids: readonly Id[]): Record<Id, string> {
  const title = (id: string): string => id.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
  return Object.fromEntries(ids.map((id) => [id, title(id)])) as Record<Id, string>;
}

function prefixed(prefix: string, names: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(names).map(([id, name]) => [prefix + id, name]));
}

export const ATTACK_NAMES = { ...namesOf([...ATTACK_IDS, ...TEAM_ATTACK_IDS]), storm: 'The Storm' };

/** The English text of every game that is built on the fight. */
export const FIGHT_TEXT = {
  id: 'fight',
  text: {
    ...prefixed('stage.', STAGE_NAMES),
    ...prefixed('attack.', ATTACK_NAMES),
    ...prefixed('boss.', namesOf(Object.values({ ...midBosses, ...bosses }).map(({ id }) => id))),

    scoreLabel: 'Score',
    teamScore: 'Team score',
    'action.focus': 'Focus',
    'action.bomb': 'Bomb',
    down: 'You are down, with no lives left. Fly to a wingmate and stay close to be revived.',
    assist: 'More lives, and your ship bombs by itself when it is hit.',
    'assist.mark': 'Assist',
    autoBomb: 'Auto bomb!',
    'award.rescues': 'Most revives',
    'award.rescues.figure': 'Wingmates revived: {count}',
    'award.captures': 'Untouchable',
    'award.captures.figure': 'Attacks beaten with no hit and no bomb: {count}',
    'award.grazes': 'Daredevil',
    'award.grazes.figure': 'Bullets grazed: {count}',
    'award.finishers': 'Boss breaker',
    'award.finishers.figure': 'Final blows: {count}',
    'option.difficulty': 'Difficulty',
    'option.difficulty.easy': 'Easy',
    'option.difficulty.normal': 'Normal',
    'option.difficulty.hard': 'Hard',
    'ship.swallow': 'Swallow',
    'ship.swallow.weapon': 'Wide fan',
    'ship.kestrel': 'Kestrel',
    'ship.kestrel.weapon': 'Heavy lances',
    'ship.owl': 'Owl',
    'ship.owl.weapon': 'Homing missiles',
    'hint.move.keyboard': 'Move with {keys}. You fire by yourself',
    'hint.move.mouse': 'Steer with the mouse. You fire by yourself',
    'hint.move.gamepad': 'Steer with the left stick. You fire by yourself',
    'hint.move.touch': 'Drag anywhere to steer. You fire by yourself',
    'hint.ship': 'Fly onto a pad to change ship',
    'hint.power': 'Collect the arrows to grow your weapon',
    'hint.focus': 'Hold [{focus}] to slow down. Only your core can be hit',
    'hint.focus.mouse': 'Hold the left button to slow down. Only your core can be hit',
    'hint.graze': 'Brush past bullets to raise your multiplier',
    'hint.bomb': 'Trapped? [{bomb}] clears the bullets around you',
    'hint.revive': 'Hover by a fallen wingmate to revive them',
    'hint.parts': 'Destroy the parts to drop the shield',
    'hint.split': 'Split up! Both parts must fall together',
    'card.flying': 'Flying',
    'card.focused': 'Focused',
    'card.grazing': 'Graze ×{multiplier}',
    'card.reviving': 'Reviving',
    'card.down': 'Needs help',
    power: 'Power',
    level: 'Level {level}',
    maxLevel: 'Max',
    levelUp: 'Power up!',
    extraLife: 'Extra life!',
    extraBomb: 'Extra bomb!',
    lastMoment: 'Just in time!',
    revived: 'Revived!',
    captured: 'Flawless! +{points}',
    warning: 'WARNING',
    approaching: '{boss} approaches',
    shielded: 'Shielded',
    repair: 'Repairs in {seconds}',
    'tally.kills': 'Kills',
    'tally.graze': 'Grazes',
    'tally.rescues': 'Rescues',
    'tally.deaths': 'Deaths',

    'task.huddle': 'Everyone into the green circle!',
    'task.huddle.alone': 'Fly into the green circle!',
    'task.scatter': 'Spread out until your ring turns green!',
    'task.scatter.alone': 'Get your ring clear of the red one!',
    'task.twin-locks': 'Split up! A ship on every green pad',
    'task.twin-locks.alone': 'Touch every green pad, quickly!',
    'task.relay': '{name}: take the star to a ship in green!',
    'task.relay.last': '{name}: take the star to the green circle!',
    'task.relay.alone': 'Take the star to the green circle!',
    'task.roll-call': 'Fly to the circle with your number!',
    'task.roll-call.alone': 'Fly to your circle!',
    'task.lightning-rod': '{name} to the bolt! Others out of the red!',
    'task.lightning-rod.alone': 'Fly to the bolt, and stay there!',
    'task.trawl': 'Drag your chain across the green buoys!',
    'task.trawl.alone': 'Drag your chain across the green buoys!',
    'task.done': 'Shield down. Fire!',
    'task.failed': 'Too slow! Here it comes…',
  },
} as const satisfies SharedText;
