import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChoiceCard } from '../../presentation/choice.ts';
import { artUrl } from '../../render/art-url.ts';
import { css } from '../../render/colours.ts';
import { Icon } from '../parts/icon.tsx';
import type { ChoiceControl } from './choice-control.ts';

export interface CardProps {
  card: ChoiceCard;
  /** Counted from 1. */
  number: number;
  isPicked: boolean;
  /** Another card was chosen. */
  isPassed: boolean;
  hasCursor: boolean;
  /** Whom a tap or a click picks for. A card with nobody to pick it is not a button. */
  picker?: Picker | undefined;
  children?: ComponentChildren;
}

export interface Picker {
  readonly control: ChoiceControl;
  readonly seatIndex: number;
  readonly isEnabled: boolean;
  /** The page's focus follows the cursor. With several cursors on the page it follows none. */
  readonly movesFocus: boolean;
}

export function Card({ card, number, isPicked, isPassed, hasCursor, picker, children }: CardProps): VNode {
  const states = { 'choice-card': true, picked: isPicked, passed: isPassed, cursor: hasCursor };
  const look = {
    class: Object.entries(states)
      .flatMap(([name, isOn]) => (isOn ? name : []))
      .join(' '),
    style: { '--card-glow': css(card.colour, 0.3), '--order': number },
  };
  const face = (
    <>
      {card.backdrop && <img class="choice-backdrop" src={artUrl(card.backdrop)} alt="" draggable={false} />}
      <img class="choice-icon" src={artUrl(card.icon)} alt="" draggable={false} />
      <CardText card={card} />
      {children}
      {isPicked && <Icon name="check" />}
    </>
  );
  if (!picker) return <div {...look}>{face}</div>;
  return (
    <CardButton look={look} number={number} picker={picker} isPicked={isPicked} hasCursor={hasCursor}>
      {face}
    </CardButton>
  );
}

function CardText({ card: { name, tag, line, notes = [] } }: { card: ChoiceCard }): VNode {
  return (
    <span class="choice-text">
      <span class="choice-name">
        <strong>{name}</strong>{' '}
        {tag && (
          <span class="choice-tag" style={{ background: css(tag.colour) }}>
            {tag.text}
          </span>
        )}
      </span>{' '}
      <span class="choice-line">{line}</span>{' '}
      {notes.map(({ label, text, colour }) => (
        <span key={label} class="choice-note" style={{ color: css(colour) }}>
          <b>{label}</b> {text}{' '}
        </span>
      ))}
    </span>
  );
}

interface CardButtonProps extends Pick<CardProps, 'number' | 'isPicked' | 'hasCursor' | 'children'> {
  look: { class: string; style: Record<string, string | number> };
  picker: Picker;
}

function CardButton({ look, number, picker, isPicked, hasCursor, children }: CardButtonProps): VNode {
  const { control, seatIndex, isEnabled, movesFocus } = picker;
  const button = useRef<HTMLButtonElement>(null);
  /** A press that began too early picks nothing, however long it is held. */
  const isStray = useRef(false);
  useLayoutEffect(() => {
    if (hasCursor && movesFocus && !document.querySelector('dialog[open]'))
      button.current?.focus({ preventScroll: true });
  }, [hasCursor, movesFocus]);
  return (
    <button
      ref={button}
      type="button"
      {...look}
      aria-pressed={isPicked}
      aria-disabled={!isEnabled}
      onFocus={() => control.pointAt(seatIndex, number)}
      onPointerMove={({ pointerType }) => pointerType === 'mouse' && control.pointAt(seatIndex, number)}
      onPointerDown={(event) => {
        isStray.current = control.absorbPress(seatIndex);
        // A button that took the focus would also take another player's Space or Enter.
        if (!movesFocus) event.preventDefault();
      }}
      onClick={({ detail: clicks }) => {
        if (clicks === 0 || !isStray.current) control.press(seatIndex, number);
      }}
    >
      {children}
    </button>
  );
}
