import './player-cards.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { css, playerColour, playerNumber } from '../../render/colours.ts';
import { Icon } from '../parts/icon.tsx';
import { emotes } from '../state/emotes.ts';
import type { MemberView, RoomView } from '../state/room-view.ts';
import { cardGrid } from './card-grid.ts';
import { type CardView, describeCard } from './card-view.ts';
import { usePolled, useSize } from './hooks.ts';

/** More than this many are shown as one and a figure. */
const MAX_ICONS = 5;
const SHAPES = {
  lives: 'M12 22C-8 9 5-4 12 6c7-10 20 3 0 16z',
  bombs: 'M10 6a8.5 8.5 0 1 0 .01 0M14 5l2-2 5 5-2 2zM19 3l2-3 3 3-3 2z',
} as const;

interface PlayerCardsProps {
  room: RoomView;
  game: GamePresentation;
  view: WorldView;
  seats: readonly Seat[];
  /** How many cards to leave room for, so that two lists have cards of one size. */
  places?: number;
  minTextPixels: number;
}

/** A card for each of these seats, as large and as full as the space allows. */
export function PlayerCards({
  room,
  game,
  view,
  seats,
  places = seats.length,
  minTextPixels,
}: PlayerCardsProps): VNode {
  const list = useRef<HTMLUListElement>(null);
  const grid = cardGrid(useSize(list), places, minTextPixels);
  const { kind = 'chip', columns = 1, textPixels = minTextPixels } = grid ?? {};
  const cards = usePolled(() =>
    seats.map((seat) => ({ index: seat.index, ...describeCard(game, view, seat, room.cupRounds.length > 0) })),
  );
  const style = { fontSize: `${textPixels}px`, '--columns': columns, '--rows': Math.ceil(places / columns) };
  const maxIcons = kind === 'large' ? MAX_ICONS : 1;
  return (
    <ul ref={list} class={`player-cards ${kind}`} style={style} aria-label={t('card.list')}>
      {grid &&
        cards.map((card) => (
          <Card
            key={card.index}
            {...card}
            member={room.members.find(({ seat }) => seat === card.index)}
            maxIcons={maxIcons}
          />
        ))}
    </ul>
  );
}

function Card({ member, maxIcons, ...card }: CardView & { member: MemberView | undefined; maxIcons: number }): VNode {
  const emote = emotes.value.find(({ memberId }) => memberId === member?.id)?.emote;
  const doing = emote ? t(`emote.${emote}`) : card.doing;
  const state = emote ? 'speaking' : card.isInPlay ? 'in-play' : 'fallen';
  const classes = [
    'player-card',
    state,
    member?.isYou && 'own',
    card.lives !== undefined && 'has-lives',
    card.bombs !== undefined && 'has-bombs',
  ];
  const colour = playerColour(card.colour);
  const style = { '--colour': css(colour), '--tint': css(colour, 0.24) };
  return (
    <li class={classes.filter(Boolean).join(' ')} style={style}>
      <b class="number">{playerNumber(card.colour)}</b>
      <span class="name">
        <bdi translate={false}>{card.name}</bdi>
        {card.isLeading && <Icon name="crown" />}
      </span>
      <span class="stocks">
        <Stock of="lives" count={card.lives} maxIcons={maxIcons} />
        <Stock of="bombs" count={card.bombs} maxIcons={maxIcons} />
      </span>
      <span class="score">{card.score}</span>
      <span class="doing">{doing}</span>
      {card.bar !== undefined && <span class="bar" style={{ '--share': Math.min(1, card.bar) }} />}
    </li>
  );
}

interface StockProps {
  of: keyof typeof SHAPES;
  count: number | undefined;
  maxIcons: number;
}

function Stock({ of, count, maxIcons }: StockProps): VNode | null {
  if (count === undefined) return null;
  const isFigure = count < 1 || count > maxIcons || maxIcons === 1;
  return (
    <span class={`stock ${of}${count < 1 ? ' empty' : ''}`} role="img" aria-label={t(`card.${of}`, { count })}>
      {Array.from({ length: isFigure ? 1 : count }, (_, index) => (
        <svg key={index} viewBox="0 0 24 24" aria-hidden="true">
          <path d={SHAPES[of]} />
        </svg>
      ))}
      {isFigure && count}
    </span>
  );
}
