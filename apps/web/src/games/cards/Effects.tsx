import type { Event } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { vars } from '../../ui/motion.ts';
import type { Posed } from './arrange.ts';
import type { Stamp } from './deck.ts';
import css from './Effects.module.css';
import type { Layout } from './layout.ts';
import type { Box } from './seat-box.ts';
import { boxStyle, clamp } from './seat-box.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Who did what to whom, as a line that can be read in a single frame. */
function Arrow({
  from,
  to,
  short,
  weight,
}: {
  readonly from: Point;
  readonly to: Point;
  readonly short: number;
  readonly weight: number;
}): ReactNode {
  // It bows to the right, away from the characters, and upward.
  const bend = {
    x: (from.x + to.x) / 2 + Math.abs(to.y - from.y) * 0.12,
    y: (from.y + to.y) / 2 - Math.abs(to.x - from.x) * 0.1,
  };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const back = Math.min(short, Math.hypot(to.x - bend.x, to.y - bend.y) * 0.7);
  const tip = { x: to.x - Math.cos(angle) * back, y: to.y - Math.sin(angle) * back };
  const barb = (side: number): string =>
    `${tip.x - Math.cos(angle + side) * weight * 3.2} ${tip.y - Math.sin(angle + side) * weight * 3.2}`;
  const path = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}M${barb(0.6)}L${tip.x} ${tip.y} ${barb(-0.6)}`;
  return (
    <>
      <path d={path} stroke="#000a" strokeWidth={weight * 1.7} />
      <path d={path} stroke="#ffe066" strokeWidth={weight} />
    </>
  );
}

interface EffectsProps {
  readonly event: Event;
  readonly stamps: readonly Stamp[];
  readonly layout: Layout;
  readonly cards: readonly Posed[];
  readonly least: number;
  /** How long until the event's card has landed, in milliseconds. */
  readonly lands: number;
}

/** What is drawn over the table for the beat of an event. */
export function Effects({ event, stamps, layout: { seats, middle }, cards, least, lands }: EffectsProps): ReactNode {
  const handOf = (seat: Seat): Point | undefined => {
    const box = seats.get(seat);
    return box && centreOf(box.cards);
  };
  const figureOf = (seat: Seat): Point | undefined => {
    const box = seats.get(seat);
    return box && { x: box.x + box.pad + box.figure * 0.6, y: box.y + box.pad + box.figure * 0.95 };
  };
  const moves =
    'transfers' in event
      ? event.transfers
      : 'target' in event && event.target !== event.seat
        ? [{ from: event.seat, to: event.target, card: 'card' in event ? event.card : '' }]
        : [];
  const arrows = moves.flatMap(({ from: giver, to: taker, card }) => {
    const landed = cards.findLast((each) => each.place === (taker ?? 'discards') && each.card === card)?.pose;
    const [from, to] = [figureOf(giver), landed ?? (taker === null ? middle?.discards : handOf(taker))];
    return from && to ? [{ giver, from, to, short: (landed?.width ?? least) * 0.8 }] : [];
  });
  return (
    <div className={css.effects} style={vars({ lands: `${lands}ms` })} data-passing aria-hidden="true">
      {arrows.length > 0 && (
        <svg className={css.arrows} aria-hidden="true">
          {arrows.map(({ giver, ...ends }) => (
            <Arrow key={giver} {...ends} weight={least * 0.42} />
          ))}
        </svg>
      )}
      {stamps.map(({ seat, look, spark, text }) => {
        const box = seats.get(seat);
        if (!box) return null;
        const fontSize = clamp(least, Math.min(box.height * 0.2, box.width / Math.max(7, text.length)), least * 3.2);
        // It keeps clear of the card that it is about.
        const area = box.shape === 'beside' ? { ...box, x: box.cards.x, width: box.cards.width } : box;
        const held = cards.filter(({ place }) => place === seat);
        const isLeft = ((held.find(({ twin }) => twin === 'second') ?? held.at(-1))?.pose.x ?? 0) > centreOf(area).x;
        return (
          <span
            key={seat}
            data-left={isLeft}
            className={css.stamped}
            data-look={look}
            style={{ ...boxStyle(area), fontSize }}
          >
            {range(8).map((ray) => (
              <i key={ray} data-spark={spark} style={vars({ ray })} />
            ))}
            <b data-text={text} />
          </span>
        );
      })}
    </div>
  );
}

/** The rest of the table goes dark, round the last one in the chase or the winner. */
export function Spotlight({ on, isWon }: { readonly on: Box; readonly isWon: boolean }): ReactNode {
  return (
    <>
      <span className={css.dark} data-won={isWon} data-passing />
      {isWon && <span className={css.rays} data-passing style={{ left: centreOf(on).x, top: centreOf(on).y }} />}
    </>
  );
}

export function Headline({ box, text }: { readonly box: Box; readonly text: string }): ReactNode {
  const fontSize = Math.min(box.height / 2.4, Math.sqrt((box.width * box.height) / text.length) * 0.88);
  return (
    <p
      className={css.headline}
      data-passing
      data-text={text}
      aria-hidden="true"
      style={{ ...boxStyle(box), fontSize }}
    />
  );
}
