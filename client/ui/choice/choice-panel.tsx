import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isolated, t } from '../../i18n/index.ts';
import { device } from '../../input/device.ts';
import { artUrl } from '../../render/art-url.ts';
import { css, playerColour } from '../../render/colours.ts';
import { Badge } from '../parts/badge.tsx';
import { Icon } from '../parts/icon.tsx';
import { Card, type Picker } from './card.tsx';
import { type ChoiceControl, HURRY_SECONDS, type ShownChoice, type ShownOffer } from './choice-control.ts';
import { useFit } from './fit.ts';

export interface ChoicePanelProps {
  control: ChoiceControl;
  /** The seat of whoever has the mouse or the touch screen. A replay and a spectator have none. */
  pointerSeat?: number | undefined;
  /** The key or button that picks for a seat, if its player uses one. */
  confirmName?(seatIndex: number): string | undefined;
}

interface OpenProps extends ChoicePanelProps {
  choice: ShownChoice;
}

const MAX_VOTERS_IN_ROW = 4;
const MAX_NAMES_IN_ROW = 3;

/** Covers its positioned parent while a choice is open. */
export function ChoicePanel(props: ChoicePanelProps): VNode | null {
  const choice = props.control.shown.value;
  return choice ? <OpenPanel {...props} choice={choice} /> : null;
}

function OpenPanel(props: OpenProps): VNode {
  const { control, choice, pointerSeat } = props;
  const { id, title, note, offers, isVote, isClosed, isShared, isAside } = choice;
  const panel = useRef<HTMLElement>(null);
  const own = offers.filter(({ isOwn }) => isOwn);
  const others = offers.filter(({ isOwn }) => !isOwn);
  const dealt = own.length > 0 ? own : others;
  useFit(panel, [id, title, isAside, ...offers.map(({ seat, serial }) => `${seat.index} ${serial}`)].join());
  // Space and Enter go back to the ship.
  useLayoutEffect(
    () => () => {
      if (panel.current?.contains(document.activeElement))
        panel.current.closest('main')?.focus({ preventScroll: true });
    },
    [],
  );
  const absorbPress = (): void => void (pointerSeat !== undefined && control.absorbPress(pointerSeat));
  return (
    <section ref={panel} class={isAside ? 'choice aside' : 'choice'} aria-label={title} onPointerDown={absorbPress}>
      <header>
        <Timer control={control} isClosed={isClosed} />
        <div>
          <h2>{title}</h2>
          {note && <p>{note}</p>}
        </div>
      </header>
      {isVote ? (
        <Ballot key={id} {...props} />
      ) : (
        <div class={`choice-offers of-${dealt.length}${own.length === 0 && dealt.length > 1 ? ' watched' : ''}`}>
          {dealt.map((offer) => (
            <OfferCards
              key={`${id} ${offer.seat.index} ${offer.serial}`}
              {...props}
              offer={offer}
              isNamed={dealt.length > 1 || isShared || !offer.isOwn || pointerSeat === undefined}
            />
          ))}
        </div>
      )}
      <footer>
        {!isVote && own.length > 0 && others.length > 0 && <Teammates offers={others} />}
        {isVote && offers.length > 1 && <Undecided offers={offers} isClosed={isClosed} />}
        {own.length > 0 && pointerSeat !== undefined && <Hint {...props} own={own} />}
      </footer>
    </section>
  );
}

function Timer({ control, isClosed }: { control: ChoiceControl; isClosed: boolean }): VNode {
  const seconds = control.secondsLeft.value;
  return (
    <div
      class={!isClosed && seconds <= HURRY_SECONDS ? 'choice-timer hurry' : 'choice-timer'}
      style={{ '--left': isClosed ? 1 : control.shareLeft.value }}
      role="timer"
      aria-label={t('choice.time')}
    >
      <span>{isClosed ? <Icon name="check" /> : seconds}</span>
    </div>
  );
}

function pickerOf({ control, choice, pointerSeat }: OpenProps, offer: ShownOffer | undefined): Picker | undefined {
  if (!offer?.isOwn || pointerSeat === undefined) return undefined;
  const movesFocus = !choice.isShared;
  return { control, seatIndex: offer.seat.index, isEnabled: offer.cursor > 0 && !offer.isGuarded, movesFocus };
}

/** One seat's own cards. */
function OfferCards({ offer, isNamed, ...props }: OpenProps & { offer: ShownOffer; isNamed: boolean }): VNode {
  const { seat, cards, pick, cursor, note, isGuarded } = offer;
  const key = cursor > 0 && props.confirmName?.(seat.index);
  return (
    <fieldset
      class={isGuarded ? 'choice-offer guarded' : 'choice-offer'}
      style={{ '--player': css(playerColour(seat.colour)) }}
      aria-label={t('choice.cards', { name: isolated(seat.name) })}
    >
      {(isNamed || note) && (
        <p class="choice-player">
          {isNamed && <Name offer={offer} />}
          {note && <span class="choice-count">{note}</span>}
          {isNamed && key && <kbd>{key}</kbd>}
        </p>
      )}
      <div class="choice-cards">
        {cards.map((card, index) => (
          <Card
            key={card.name}
            card={card}
            number={index + 1}
            isPicked={pick === index + 1}
            isPassed={pick > 0 && pick !== index + 1}
            hasCursor={cursor === index + 1}
            picker={pickerOf(props, offer)}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The cards of a vote, each with its voters, and the cursors of this browser's players if it has several. */
function Ballot(props: OpenProps): VNode {
  const { offers, winner = 0 } = props.choice;
  const own = offers.filter(({ isOwn }) => isOwn);
  const tapper = own.find(({ seat }) => seat.index === props.pointerSeat) ?? own[0];
  const alone = own.length === 1 ? own[0] : undefined;
  const rows = Math.ceil(offers.length / MAX_VOTERS_IN_ROW);
  return (
    <div class="choice-offers of-1 vote">
      <div
        class={own.length > 0 && own.every(({ isGuarded }) => isGuarded) ? 'choice-offer guarded' : 'choice-offer'}
        style={alone && { '--player': css(playerColour(alone.seat.colour)) }}
      >
        <div class="choice-cards">
          {offers[0]?.cards.map((card, index) => {
            const number = index + 1;
            const voters = offers.filter(({ pick }) => pick === number);
            const pointing = alone ? [] : own.filter(({ cursor, pick }) => cursor === number && pick !== number);
            const across = Math.max(1, Math.ceil((voters.length + pointing.length) / rows));
            return (
              <Card
                key={number}
                card={card}
                number={number}
                isPicked={(winner || alone?.pick) === number}
                isPassed={winner > 0 && winner !== number}
                hasCursor={alone?.cursor === number}
                picker={pickerOf(props, tapper)}
              >
                <span class="choice-voters" style={{ '--across': across, '--rows': rows }}>
                  <span class="visually-hidden">{t('choice.votes', { count: voters.length })} </span>
                  {voters.map((offer) => (
                    <span key={offer.seat.index} class="choice-voter">
                      <Name offer={offer} />
                    </span>
                  ))}
                  {pointing.map((offer) => (
                    <span key={offer.seat.index} class="choice-voter pointing" aria-hidden="true">
                      <Badge colour={offer.seat.colour} />
                      <kbd>{props.confirmName?.(offer.seat.index) || '?'}</kbd>
                    </span>
                  ))}
                </span>
              </Card>
            );
          })}
        </div>
      </div>
    </div>
  );
}

function Name({ offer: { seat } }: { offer: Pick<ShownOffer, 'seat'> }): VNode {
  return (
    <>
      <Badge colour={seat.colour} />
      <bdi>{seat.name}</bdi>{' '}
    </>
  );
}

/** What each of the others has picked, or that they are still choosing. */
function Teammates({ offers }: { offers: readonly ShownOffer[] }): VNode {
  return (
    <ul class={offers.length > MAX_NAMES_IN_ROW ? 'choice-team many' : 'choice-team'} aria-label={t('choice.team')}>
      {offers.map((offer) => {
        const card = offer.cards[offer.pick - 1];
        return (
          <li key={offer.seat.index} class={card && 'done'}>
            <Name offer={offer} />
            {card ? (
              <img src={artUrl(card.icon)} alt={card.name} title={card.name} />
            ) : (
              <span class="spinner" role="img" aria-label={t('choice.choosing')} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Undecided({ offers, isClosed }: { offers: readonly ShownOffer[]; isClosed: boolean }): VNode {
  const waitedFor = isClosed ? [] : offers.filter(({ pick }) => pick === 0);
  return (
    <p class="choice-undecided">
      {waitedFor.length > 0 && t('choice.choosing')}
      {waitedFor.map(({ seat }) => (
        <span key={seat.index} role="img" aria-label={seat.name}>
          <Badge colour={seat.colour} />
        </span>
      ))}
    </p>
  );
}

function Hint({ own, choice, confirmName }: OpenProps & { own: readonly ShownOffer[] }): VNode {
  const hint = (): string => {
    const [first] = own;
    if (choice.isClosed || !first) return '';
    if (own.every(({ pick }) => pick > 0)) return t(choice.isVote ? 'choice.change' : 'choice.waiting');
    if (own.length > 1) return t('choice.how.each');
    const key = (choice.isShared || device.value !== 'mouse') && confirmName?.(first.seat.index);
    return key ? t('choice.how.keys', { key }) : t('choice.how.pointer');
  };
  return <p class="choice-hint">{hint()}</p>;
}
