import type { Size } from '../../../shared/math/geometry.ts';
import type { DrawableGame, ShipCounts } from '../../render/draw-context.ts';
import type { Area } from '../../render/quad-renderer.ts';

// Nothing on a match's screen lies over the field. All the rest goes in two panels, which are either beside the field or
// above and below it, whichever leaves the field larger. Lengths are in CSS pixels.

export interface MatchNeeds {
  readonly game: DrawableGame;
  readonly ships: ShipCounts;
  readonly screen: Size;
  /** How much larger everything is for a screen that is far away. */
  readonly zoom: number;
  readonly hasCards: boolean;
  /** Touch buttons are `together` under the left thumb, or `apart` with one for each thumb. */
  readonly buttons: 'none' | 'together' | 'apart';
  /** The main panel must hold more than a line or two: the rules, or the pause. */
  readonly isCrowded: boolean;
  /** How high the main panel's contents are, when it is above the field. */
  readonly contentHeight: number;
}

interface Areas {
  /** The panels are above and below the field. */
  readonly isStacked: boolean;
  readonly field: Area;
  /** Above the field or to its right. It holds the menu and the notices. */
  readonly main: Area;
  /** Below the field or to its left, if there is room. */
  readonly spare: Area | undefined;
  readonly buttons: Area;
}

export interface MatchLayout extends Areas {
  /** The rules fit beside the field, or below it, without moving it. */
  readonly isRoomy: boolean;
}

/** A row of the menu's buttons. */
export const BAR_HEIGHT = 48;
const MIN_MAIN_WIDTH = 116;
/** The width that the rules need beside the field, and the height that they need below it. */
const RULES_ROOM = 190;
const MIN_SPARE_HEIGHT = 44;
/** A touch button and its margin. */
const BUTTON_STEP = 64;
const MAX_BUTTON_HEIGHT = 120;
/** A side that is narrower than this share of the screen's height is too narrow for cards, and joins the other. */
const MIN_SIDE_SHARE = 0.35;

export function layOutMatch(needs: MatchNeeds): MatchLayout {
  // What comes and goes during a match never moves the panels to other sides.
  const plain = { ...needs, isCrowded: false, contentHeight: 0 };
  const isStacked = fit(needs, stackedSpace(plain)).fieldWidth > fit(needs, besideSpace(plain)).fieldWidth + 1;
  const layOut = isStacked ? layOutStacked : layOutBeside;
  const { main, spare } = layOut(plain);
  const isRoomy = (isStacked ? (spare?.height ?? 0) : main.width) >= RULES_ROOM * needs.zoom;
  return { ...layOut(needs), isRoomy };
}

/** The largest that the game's picture can be in a space, and how wide a player's field then is. */
function fit({ game, ships, zoom }: MatchNeeds, { width, height }: Size): Size & { fieldWidth: number } {
  const { field } = game.rules;
  const space = { width: Math.max(1, width) / zoom, height: Math.max(1, height) / zoom };
  const picture = game.pictureFor?.(space, ships) ?? { ...field, fieldWidth: field.width };
  const scale = zoom * Math.min(space.width / picture.width, space.height / picture.height);
  return { width: scale * picture.width, height: scale * picture.height, fieldWidth: scale * picture.fieldWidth };
}

function topOf({ zoom, contentHeight }: MatchNeeds): number {
  return Math.max(BAR_HEIGHT * zoom, contentHeight);
}

function buttonRoomOf({ buttons }: MatchNeeds): number {
  return buttons === 'none' ? 0 : BUTTON_STEP;
}

function mainWidthOf({ zoom, isCrowded }: MatchNeeds): number {
  return MIN_MAIN_WIDTH * zoom + (isCrowded ? RULES_ROOM - MIN_MAIN_WIDTH : 0);
}

function stackedSpace(needs: MatchNeeds): Size {
  return { width: needs.screen.width, height: needs.screen.height - topOf(needs) - buttonRoomOf(needs) };
}

function besideSpace(needs: MatchNeeds): Size {
  return { width: needs.screen.width - mainWidthOf(needs) - buttonRoomOf(needs), height: needs.screen.height };
}

/** The spare height goes below the field, where the thumbs are. */
function layOutStacked(needs: MatchNeeds): Areas {
  const { screen, zoom } = needs;
  const { width, height } = fit(needs, stackedSpace(needs));
  const top = topOf(needs);
  const below = { x: 0, y: top + height, width: screen.width, height: screen.height - top - height };
  const minHeight = MIN_SPARE_HEIGHT * zoom;
  let spare = below;
  let buttons = below;
  if (needs.buttons !== 'none' && below.height >= BUTTON_STEP + minHeight) {
    const wanted = needs.buttons === 'apart' ? Math.min(MAX_BUTTON_HEIGHT, 0.55 * below.height) : 0;
    const row = Math.max(BUTTON_STEP, wanted);
    buttons = { ...below, y: screen.height - row, height: row };
    spare = { ...below, height: below.height - row };
  } else if (needs.buttons !== 'none') {
    const x = (needs.buttons === 'apart' ? 1.5 : 2) * BUTTON_STEP;
    spare = { ...below, x, width: screen.width - (needs.buttons === 'apart' ? 2 * x : x) };
  }
  return {
    isStacked: true,
    field: { x: (screen.width - width) / 2, y: top, width, height },
    main: { x: 0, y: 0, width: screen.width, height: top },
    spare: spare.height >= minHeight ? spare : undefined,
    buttons,
  };
}

function layOutBeside(needs: MatchNeeds): Areas {
  const { screen, hasCards } = needs;
  const { width, height } = fit(needs, besideSpace(needs));
  const side = (screen.width - width) / 2;
  const minSide = Math.max(MIN_MAIN_WIDTH * needs.zoom, hasCards ? MIN_SIDE_SHARE * screen.height : 0);
  const isCentred = side >= minSide;
  const x = isCentred ? Math.min(side, 2 * side - mainWidthOf(needs)) : buttonRoomOf(needs);
  const isApart = needs.buttons === 'apart';
  const buttonsHeight = buttonRoomOf(needs) * (isApart ? 1 : 2);
  const y = screen.height - buttonsHeight;
  return {
    isStacked: false,
    field: { x, y: (screen.height - height) / 2, width, height },
    main: { x: x + width, y: 0, width: screen.width - x - width, height: isApart ? y : screen.height },
    spare: x >= MIN_MAIN_WIDTH * needs.zoom ? { x: 0, y: 0, width: x, height: y } : undefined,
    buttons: { x: 0, y, width: isApart ? screen.width : x, height: buttonsHeight },
  };
}
