import { ATTACK_IDS, STAGE_IDS, TEAM_ATTACK_IDS } from '../../../shared/shooter/ids.ts';
import type { GameText } from '../../i18n/index.ts';
import { ATTACK_NAMES, FIGHT_TEXT, STAGE_NAMES } from '../../shooter/fight/text.ts';

export const text: GameText = {
  ...FIGHT_TEXT.text,
  title: 'Campaign',
  tagline: 'Five stages and their bosses, from dawn to orbit.',
  howToPlay:
    'Your ship fires by itself, and only the dot at its core can be hit. Brush past bullets to multiply your score, and bomb when you are trapped. Hover by a fallen wingmate to revive them.',

  'practice.attack':
    'Practice: it repeats for 3 minutes, with endless lives. To win, break it once with no hit and no bomb.',
  'practice.stage': 'Practice: one stage, by the usual rules. To win, get past its boss.',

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

  'progress.reached': 'Reached stage {number} of {count}: {stage}',
  'progress.cleared': 'Cleared stage {number} of {count}: {stage}',
  'progress.boss': '{boss} had {percent}% of its health left',

  'option.stage': 'Start from',
  'option.practice': 'Practice',
  'option.practice.off': 'Off',
  ...Object.fromEntries(TEAM_ATTACK_IDS.map((id) => [`option.practice.${id}`, `Team attack: ${ATTACK_NAMES[id]}`])),
  ...Object.fromEntries(ATTACK_IDS.map((id) => [`option.practice.${id}`, ATTACK_NAMES[id]])),
  ...Object.fromEntries(
    STAGE_IDS.flatMap((id, index) => [
      [`option.stage.${id}`, `Stage ${index + 1}: ${STAGE_NAMES[id]}`],
      [`option.practice.${id}`, `Stage ${index + 1}: ${STAGE_NAMES[id]}`],
    ]),
  ),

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

  cleared: 'Stage {number} clear',
  'tally.captures': 'Flawless',
  'tally.bonus': 'Bonus',
  'tally.score': 'Score',

  continue: 'Continue?',
  'continue.how': '[{bomb}] starts the stage again',
  'continue.left': 'Continues left: {count}',
  'continue.cost': 'It costs this stage’s points, and half of the rest',
};
