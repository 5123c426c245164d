import type { SettingId } from '../../../shared/games/expedition/ids.ts';
import type { Sector } from '../../../shared/games/expedition/sector.ts';
import { choiceState } from '../../../shared/games/expedition/state.ts';
import {
  type Build,
  buildOf,
  evolutionHint,
  UPGRADE_IDS,
  type UpgradeId,
  upgradeOf,
} from '../../../shared/games/expedition/upgrades/index.ts';
import type { MatchState, Seat } from '../../../shared/protocol/match-state.ts';
import type { ChoiceCard, ChoiceNote, TextOf } from '../../presentation/choice.ts';
import { type Art, art, artBy, stamp } from '../../render/art.ts';
import { css, GOLD, INK } from '../../render/colours.ts';
import { CAPTION } from '../../render/hud.ts';
import { gradient } from '../../render/paint.ts';
import { STAGE_THEMES } from '../../shooter/stage-themes.ts';
import { emblemColour, emblemOf } from './emblems.ts';
import { RISK_COLOUR, sectorNameKey } from './sector-words.ts';
import { FRIENDLY } from './twists/art.ts';
import { iconOf } from './upgrades/icons.ts';
import { LOOKS } from './upgrades/looks.ts';

const BACKDROP = { width: 320, height: 220 };

/** A setting's sky, darkened so that text on it can be read. */
const backdropOf = artBy((setting: SettingId) => {
  const { width, height } = BACKDROP;
  const sky = STAGE_THEMES[setting].scenery.arts[0] as Art;
  const scale = Math.max(width / sky.width, height / sky.height);
  return art(width, height, (brush) => {
    stamp(brush, sky, 0, (sky.height * scale - height) / 2, scale);
    brush.fillStyle = gradient(brush, -height / 2, height / 2, [css(INK, 0.1), css(INK, 0.6), css(INK, 0.4)]);
    brush.fillRect(-width / 2, -height / 2, width, height);
  });
});

export function sectorCard(sector: Sector, text: TextOf): ChoiceCard {
  const { setting, twist, risk, reward } = sector;
  return {
    icon: emblemOf(twist),
    backdrop: backdropOf(setting),
    colour: emblemColour(twist),
    name: text(sectorNameKey(sector)),
    tag: { text: text(`stage.${setting}`), colour: STAGE_THEMES[setting].accent },
    line: text(`twist.${twist}.note`),
    notes: [
      { label: text('risk'), text: text(`risk.${risk}`), colour: risk === 'none' ? CAPTION : RISK_COLOUR },
      { label: text('reward'), text: text(`reward.${reward}`), colour: FRIENDLY },
    ],
  };
}

/** In the order of `Onward`. */
export function onwardCards(text: TextOf): ChoiceCard[] {
  return (['flyOn', 'goHome'] as const).map((id) => ({
    icon: emblemOf(id),
    colour: emblemColour(id),
    name: text(`onward.${id}`),
    line: text(`onward.${id}.line`),
  }));
}

/** The upgrades that a seat is offered, or was offered last. */
export function upgradeCards(state: MatchState, seat: Seat, text: TextOf): ChoiceCard[] {
  const { offer1, offer2, offer3 } = choiceState.of(seat);
  const build = buildOf(state, seat);
  return [offer1, offer2, offer3]
    .flatMap((offer) => UPGRADE_IDS[offer - 1] ?? [])
    .map((id) => ({
      icon: iconOf(id),
      colour: LOOKS[id].colour,
      name: text(`upgrade.${id}`),
      tag: upgradeOf(id).isWingmate ? { text: text('draft.wingmate'), colour: FRIENDLY } : undefined,
      line: text(`upgrade.${id}.line`),
      notes: evolutionNotes(build, id, text),
    }));
}

function evolutionNotes(build: Build, id: UpgradeId, text: TextOf): ChoiceNote[] {
  const hint = evolutionHint(build, id);
  if (!hint) return [];
  return hint.isComplete
    ? [{ label: text('draft.evolves'), text: text(`upgrade.${hint.evolution}`), colour: GOLD }]
    : [{ label: text('draft.pairs'), text: text(`upgrade.${hint.partner}`), colour: CAPTION }];
}
