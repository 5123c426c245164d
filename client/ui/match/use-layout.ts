import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { device } from '../../input/device.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import type { Area } from '../../render/quad-renderer.ts';
import { farZoom, MIN_TEXT_PIXELS } from '../../render/text-size.ts';
import { useSize } from './hooks.ts';
import { BAR_HEIGHT, layOutMatch, type MatchLayout, type MatchNeeds } from './layout.ts';

/** Text grows with a screen that is near, up to this size. */
const NEAR_TEXT_PIXELS = 15;

export interface ScreenLayout extends MatchLayout {
  /** For an element that fills the part of the screen that no notch hides. */
  readonly areaRef: RefObject<HTMLDivElement | null>;
  /** For the main panel's contents. */
  readonly contentRef: RefObject<HTMLDivElement | null>;
  readonly textPixels: number;
  readonly hasButtons: boolean;
  /** The custom properties that match-layout.css reads. */
  readonly style: Readonly<Record<string, string>>;
}

/** Lays out a match for the screen as it is now. */
export function useLayout(
  needs: Pick<MatchNeeds, 'ships' | 'hasCards' | 'isCrowded'> & { game: GamePresentation; isFar: boolean },
): ScreenLayout {
  const areaRef = useRef<HTMLDivElement>(null);
  const contentRef = useRef<HTMLDivElement>(null);
  const screen = useSize(areaRef, { width: innerWidth, height: innerHeight });
  const contentHeight = Math.min(useSize(contentRef).height, screen.height / 2);
  const zoom = needs.isFar ? farZoom(screen) : 1;
  const buttons = needs.ships.own > 0 ? buttonsOf(needs.game) : 'none';
  const layout = layOutMatch({ ...needs, screen, zoom, buttons, contentHeight });
  const nearPixels = Math.min(NEAR_TEXT_PIXELS, Math.min(screen.width, screen.height) / 45);
  const textPixels = Math.max(MIN_TEXT_PIXELS * zoom, nearPixels);
  const style = {
    ...propertiesOf('field', layout.field),
    ...propertiesOf('buttons', layout.buttons),
    '--content-height': `${contentHeight}px`,
    '--bar': `${BAR_HEIGHT * zoom}px`,
    '--text-size': `${textPixels}px`,
  };
  return { ...layout, areaRef, contentRef, textPixels, hasButtons: buttons !== 'none', style };
}

export function styleOf({ x, y, width, height }: Area): Readonly<Record<string, string>> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

function propertiesOf(name: string, area: Area): Record<string, string> {
  return Object.fromEntries(Object.entries(styleOf(area)).map(([side, length]) => [`--${name}-${side}`, length]));
}

function buttonsOf({ controls: { actions, steering } }: GamePresentation): MatchNeeds['buttons'] {
  const hasButtons =
    device.value === 'touch' && actions.some(({ touch }) => touch === 'button' || touch === 'swipeDown');
  return !hasButtons ? 'none' : steering ? 'together' : 'apart';
}
