import { ATTACK_IDS, STAGE_IDS, type StageId } from '../../../shared/shooter/ids.ts';
import { bosses, midBosses } from '../../../shared/shooter/kinds.ts';
import type { GameText } from '../../i18n/index.ts';

const STAGE_NAMES: Readonly<Record<StageId, string>> = {
  dawn: 'Sea of Clouds',
  city: 'Neon City',
  glacier: 'Crystal Glacier',
  thunder: 'Thunderhead',
  orbit: 'High Orbit',
};

/** Bosses and attacks are named in English by their ids: `barrel-roll` is Barrel Roll. */
function titleCase(prefix: string, ids: readonly string[]): Record<string, string> {
  const title = (id: string): string => id.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
  return Object.fromEntries(ids.map((id) => [prefix + id, title(id)]));
}

export const text: GameText = {
  title: 'Campaign',
  tagline: 'Five stages and their bosses, from dawn to orbit.',
  howToPlay:
    'Your ship fires by itself, and only the dot at its core can be hit. Brush past bullets to multiply your score, and bomb when you are trapped. Hover by a fallen wingmate to revive them.',
  scoreLabel: 'Score',
  teamScore: 'Team score',
  'action.focus': 'Focus',
  'action.bomb': 'Bomb',

  down: 'You are down, with no lives left. Fly to a wingmate and stay close to be revived.',
  'practice.attack':
    'Practice: it repeats for 3 minutes, with endless lives. To win, break it once with no hit and no bomb.',
  'practice.stage': 'Practice: one stage, by the usual rules. To win, get past its boss.',

  assist: 'More lives, and your ship bombs by itself when it is hit.',
  'assist.mark': 'Assist',
  autoBomb: 'Auto bomb!',

  'round.title': 'Boss rush',
  'round.howToPlay':
    'Three bosses, and the most points win. Hit the boss, brush past bullets to multiply your points, and revive the fallen. Each hit costs 15% of your points.',
  'round.down': 'You are down, and back in a moment. A ship beside you brings you back sooner.',
  'round.boss': 'Boss {number} of {count}',
  'round.place': 'Place {place} of {count}',
  'round.finisher': 'Final blow: {name}',
  'twist.pinata': 'Piñata',
  'twist.pinata.note': 'Gems rain from the boss. Grab them!',
  'twist.grudge': 'Grudge',
  'twist.grudge.note': 'The boss has it in for whoever wears the crown. Keep clear of them!',

  'award.rescues': 'Most revives',
  'award.rescues.figure': 'Wingmates revived: {count}',
  'award.captures': 'Untouchable',
  'award.captures.figure': 'Attacks beaten with no hit and no bomb: {count}',
  'award.grazes': 'Daredevil',
  'award.grazes.figure': 'Bullets grazed: {count}',
  'award.finishers': 'Boss breaker',
  'award.finishers.figure': 'Final blows: {count}',

  'progress.reached': 'Reached stage {number} of {count}: {stage}',
  'progress.cleared': 'Cleared stage {number} of {count}: {stage}',
  'progress.boss': '{boss} had {percent}% of its health left',

  'option.stage': 'Start from',
  'option.difficulty': 'Difficulty',
  'option.difficulty.easy': 'Easy',
  'option.difficulty.normal': 'Normal',
  'option.difficulty.hard': 'Hard',
  'option.practice': 'Practice',
  'option.practice.off': 'Off',
  ...titleCase('option.practice.', ATTACK_IDS),
  'option.practice.storm': 'The Storm',
  ...Object.fromEntries(
    STAGE_IDS.flatMap((id, index) => [
      [`stage.${id}`, STAGE_NAMES[id]],
      [`option.stage.${id}`, `Stage ${index + 1}: ${STAGE_NAMES[id]}`],
      [`option.practice.${id}`, `Stage ${index + 1}: ${STAGE_NAMES[id]}`],
    ]),
  ),
  ...titleCase(
    'boss.',
    [...Object.values(midBosses), ...Object.values(bosses)].map(({ id }) => id),
  ),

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

  'lesson.steer': 'Steer',
  'lesson.steer.how': 'Collect the three green arrows. Your ship fires by itself.',
  'lesson.steer.cheer': 'Nice flying!',
  'lesson.focus': 'Focus',
  'lesson.focus.how': 'Hold it to fly slowly. Only the dot at your core can be hit.',
  'lesson.focus.cheer': 'Steady hands!',
  'lesson.graze': 'Graze',
  'lesson.graze.how': 'Fly right beside the bullets. Each near miss raises your score.',
  'lesson.graze.cheer': 'That was close!',
  'lesson.bomb': 'Bomb',
  'lesson.bomb.how': 'Too many to dodge? A bomb clears the bullets around you.',
  'lesson.bomb.cheer': 'Boom!',
  'lesson.revive': 'Revive',
  'lesson.revive.how': 'Your wingmate is down. Stay close until their ring fills.',
  'lesson.revive.cheer': 'Back in the air!',

  stage: 'Stage {number}',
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

  cleared: 'Stage {number} clear',
  'tally.kills': 'Kills',
  'tally.graze': 'Grazes',
  'tally.captures': 'Flawless',
  'tally.rescues': 'Rescues',
  'tally.deaths': 'Deaths',
  'tally.bonus': 'Bonus',
  'tally.score': 'Score',

  continue: 'Continue?',
  'continue.how': '[{bomb}] starts the stage again',
  'continue.left': 'Continues left: {count}',
  'continue.cost': 'It costs this stage’s points, and half of the rest',
};
