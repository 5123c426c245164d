import type { VNode } from 'preact';
import { css, darken, lighten, playerColour, playerNumber } from '../../render/colours.ts';

/** A player's plane, with the number that their ship carries. */
export function Badge({ colour }: { colour: number }): VNode {
  return (
    <span class="badge" aria-hidden="true" style={{ '--colour': css(playerColour(colour)) }}>
      <Plane colour={colour} />
      <span class="ship-number" data-number={playerNumber(colour)} />
    </span>
  );
}

function Plane({ colour }: { colour: number }): VNode {
  const paint = playerColour(colour);
  return (
    <svg class="plane" viewBox="0 0 32 32" aria-hidden="true" style={{ color: css(paint, 0.55) }}>
      <path d="M16 1l3.5 10L31 21v5l-11.5-4-.5 4 4 4.5-7-2z" fill={css(darken(paint, 0.25))} />
      <path d="M16 1l-3.5 10L1 21v5l11.5-4 .5 4-4 4.5 7-2z" fill={css(lighten(paint, 0.15))} />
      <path d="M16 9l2 6-2 3-2-3z" fill="#0a1029" />
    </svg>
  );
}

export function Logo(): VNode {
  return (
    <span class="logo" translate={false}>
      <span class="logo-wing">
        <Plane colour={1} />
        <Plane colour={0} />
        <Plane colour={3} />
      </span>
      <span class="logo-word">Wingmates</span>
    </span>
  );
}
